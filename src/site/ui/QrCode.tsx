import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Past this, the squares are too fine for a camera to read off a phone's screen. */
const LONGEST_TEXT = 1500;
const QUIET_ZONE = 4;

type Squares = readonly (readonly boolean[])[];

function outline(squares: Squares): string {
  return squares.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
}

export function QrCode({
  text,
  label,
}: {
  readonly text: string;
  readonly label: string;
}): JSX.Element | null {
  const [squares, setSquares] = useState<Squares | "failed">();
  const fits = text.length <= LONGEST_TEXT;
  useEffect(() => {
    if (!fits) return;
    import("uqr").then(
      ({ encode }) => setSquares(encode(text, { border: QUIET_ZONE }).data),
      () => setSquares("failed"),
    );
  }, [text]);
  if (!fits)
    return <p class="dp-hint">That is too much for a QR code. Send the link, or shorten the notes.</p>;
  if (squares === "failed") return <p class="dp-hint">The QR code could not be loaded. Send the link.</p>;
  if (!squares) return null;
  const size = squares.length;
  return (
    <svg
      class="tool-qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={outline(squares)} fill="#000" />
    </svg>
  );
}
