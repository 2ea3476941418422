import { useLayoutEffect, useRef } from "preact/hooks";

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

/** Props for a long list of buttons. It is one stop for Tab, and the arrow keys lead through it. */
export function useOneStop() {
  const ref = useRef<HTMLOListElement>(null);
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  const markStop = () => {
    const all = buttons();
    const stop = all.find((button) => button === document.activeElement) ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  };
  useLayoutEffect(markStop);
  const onKeyDown = (event: KeyboardEvent) => {
    const all = buttons();
    const at = all.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: all.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  };
  return { ref, onKeyDown, onFocusIn: markStop };
}
