/** Brings an element into view in its own pane. `scrollIntoView` would move the page too, away from the verdict. */
export function scrollWithin(pane: HTMLElement, element: Element, margin: number): void {
  const [frame, box] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  // Part of the pane may lie below the window's edge.
  const bottom = frame.top + 2 * margin < innerHeight ? Math.min(frame.bottom, innerHeight) : frame.bottom;
  if (box.top < frame.top + Math.min(margin, 48) || box.bottom > bottom)
    pane.scrollTop += box.top - frame.top - margin;
}
