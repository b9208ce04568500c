/** Long enough for a screen reader to notice a region that has just been added. */
const SETTLE_MS = 100;
const KEEP_MS = 10_000;

let region: HTMLElement | undefined;

/** Has screen readers say `text`, without moving the focus. */
export function announce(text: string): void {
  region ??= Object.assign(document.createElement("div"), { className: "sr-only", id: "announcements" });
  region.setAttribute("aria-live", "polite");
  // Everything outside an open dialog is inert, and so silent.
  const home = document.querySelector("dialog:modal.tool-dialog") ?? document.body;
  if (region.parentNode !== home) home.append(region);
  const line = Object.assign(document.createElement("p"), { textContent: text });
  setTimeout(() => region?.append(line), SETTLE_MS);
  setTimeout(() => line.remove(), KEEP_MS);
}
