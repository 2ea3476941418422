/**
 * When the focused element leaves the page, the focus would fall back to the top of the document.
 * This puts it on the open dialog instead, or on the page's `data-focus-home`, or on the page.
 */
export function keepFocus(root: HTMLElement): void {
  let last: Element | null = null;
  root.addEventListener("focusin", (event) => {
    last = event.target as Element;
  });
  new MutationObserver(() => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const home = ["dialog[open] .dialog-body", "[data-focus-home]", "main"]
      .map((selector) => [...root.querySelectorAll<HTMLElement>(selector)].at(-1))
      .find(Boolean);
    if (!home?.hasAttribute("tabindex")) home?.setAttribute("tabindex", "-1");
    home?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
