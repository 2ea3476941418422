import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

const notice = signal<{ words: string } | null>(null);

/** Show a short message for a while, and read it out. */
export function toast(words: string): void {
  notice.value = { words };
}

export function Toasts() {
  const element = useRef<HTMLDivElement>(null);
  const shown = notice.value;
  useEffect(() => {
    if (!shown) return;
    // Only the top layer is above an open dialog.
    element.current?.showPopover?.();
    const hide = () => {
      notice.value = null;
    };
    const timer = setTimeout(hide, 2500 + 45 * shown.words.length);
    return () => {
      clearTimeout(timer);
      element.current?.hidePopover?.();
    };
  }, [shown]);
  return (
    <div role="alert">
      <div ref={element} class="toast" popover="manual">
        {shown?.words}
      </div>
    </div>
  );
}
