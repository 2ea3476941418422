/** Two presses that come sooner than this, in milliseconds, are one gesture. */
const ONE_GESTURE = 400;
/** How far a finger strays between two such presses, in pixels. */
const STRAY = 30;

interface Press {
  time: number;
  /** Where it was. A key has no place: it presses whatever has the focus. */
  place: DOMRect | null;
  control?: Element | null;
}

let pressed: Press | undefined;
let vanished: Press | undefined;
let isKeyHeld = false;

function isEchoOf(earlier: Press | undefined, { time, place, control }: Press): boolean {
  if (!earlier || time - earlier.time >= ONE_GESTURE) return false;
  if (!place || !earlier.place) return place === earlier.place;
  const { left, right, top, bottom } = earlier.place;
  const isThere = place.x >= left && place.x <= right && place.y >= top && place.y <= bottom;
  return isThere || (!!control && control === earlier.control);
}

function judge(event: MouseEvent): void {
  const target = event.target as Element;
  // A field has its own use for a double click, and a label passes its click on to one.
  if (!event.isTrusted || target.closest("input, select, textarea, label")) return;
  const control = target.closest("button, a");
  const place = event.detail ? new DOMRect(event.clientX, event.clientY) : null;
  const press = { time: event.timeStamp, place, control };
  const repeats = control === pressed?.control && control?.hasAttribute("data-repeats");
  const isEcho = isEchoOf(pressed, press) || isEchoOf(vanished, press) || (!place && isKeyHeld);
  if (isEcho && !repeats) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const around = place && new DOMRect(place.x - STRAY, place.y - STRAY, 2 * STRAY, 2 * STRAY);
  pressed = { ...press, place: around };
}

/**
 * One gesture, one move. The second half of a double click, of a double tap or of a bouncing or
 * held Enter reaches no control, whatever has come under the finger since the first. A press
 * elsewhere, or after another key, counts at once. So a control needs nothing but `onClick`.
 *
 * A control with `data-repeats` may be pressed again at any speed, as one that zooms.
 */
export function watchGestures(): void {
  addEventListener("click", judge, { capture: true });
  const noteKey = ({ key, type, repeat }: KeyboardEvent) => {
    isKeyHeld = repeat;
    if (type === "keydown" && key !== "Enter" && key !== " ") pressed = undefined;
  };
  addEventListener("keydown", noteKey, { capture: true });
  addEventListener("keyup", noteKey, { capture: true });
}

/** The `ref` of a control that goes away by itself: a press that just misses it hits no other. */
export function fleeting(control: Element | null) {
  return () => {
    if (control) vanished = { time: performance.now(), place: control.getBoundingClientRect() };
  };
}
