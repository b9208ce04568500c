import { useEffect, useRef } from "preact/hooks";
import type { CardView } from "../../../document/tree.ts";
import { faceUrl } from "../../components/parts/CardImage.tsx";

/** Holds on to the deck's pictures. A browser drops one that leaves the page, and would read it afresh at each play. */
export function useReadyFaces(cards: () => readonly CardView[]): void {
  const held = useRef<HTMLImageElement[]>();
  useEffect(() => {
    held.current = [...new Set(cards().map(faceUrl))].map((src) => Object.assign(new Image(), { src }));
  }, []);
}
