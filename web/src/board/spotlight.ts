import { signal } from "@preact/signals";

/** Cities that are ringed because the reader points at a line about them. */
export const spotlight = signal<string[]>([]);

/** Cities that a guided game draws attention to. */
export const coached = signal<string[]>([]);

export const wantedInView = signal<string[]>([]);

/** Pan the board so that these cities are in view, unless they are already. */
export function lookAt(...cities: string[]): void {
  wantedInView.value = cities;
}

/** Handlers for an element that puts cities in the spotlight while it is pointed at. */
export function pointsAt(cities: string[]) {
  const show = () => {
    spotlight.value = cities;
  };
  const hide = () => {
    spotlight.value = [];
  };
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide };
}
