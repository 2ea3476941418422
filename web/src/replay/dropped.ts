import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { amend, navigate, path } from "../router";

const kept = (): File | null =>
  typeof history.state?.record === "string" ? new File([history.state.record], "") : null;

/** The record that the viewer shows at `/replay`. */
export const dropped = signal(kept());

export function openRecord(file: File): void {
  navigate("/replay", { replace: path.peek() === "/replay" });
  dropped.value = file;
}

/** A file is gone after a reload, so the page keeps its text. */
export async function keepRecord(file: File): Promise<void> {
  const record = await file.text();
  if (file === dropped.peek() && path.peek() === "/replay") amend({ kept: { record } });
}

/** While this page is on show, a file that is dropped on it is opened as a record. */
export function useDroppedRecords(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent) => {
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) openRecord(file);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, listening);
    return () => listening.abort();
  }, []);
}
