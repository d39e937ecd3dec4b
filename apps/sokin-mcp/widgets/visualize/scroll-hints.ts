/** Says so above whatever is wider than the card, since many systems show no scroll bar until it moves. */
export function showScrollHints(root: HTMLElement): void {
  for (const hint of root.querySelectorAll(".scroll-hint")) hint.remove();
  const wide = [...root.querySelectorAll("pre, table, .diagram")].filter((each) => each.scrollWidth > each.clientWidth);
  for (const each of wide) {
    const textContent = "Scroll sideways for more →";
    each.before(Object.assign(document.createElement("p"), { className: "scroll-hint", textContent }));
  }
}
