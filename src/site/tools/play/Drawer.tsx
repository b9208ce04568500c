import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface DrawerProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** Its contents are made when it is first opened, so that a move does not pay for forms that nobody sees. */
export function Drawer({ title, children }: DrawerProps): JSX.Element {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details class="dp-panel play-more" onToggle={() => setOpened(true)}>
      <summary onClick={() => setOpened(true)}>{title}</summary>
      {wasOpened && <div class="dp-stack">{children}</div>}
    </details>
  );
}
