import { signal } from "@preact/signals";
import { navigate } from "../router";

/** The record that the viewer shows at `/replay`. */
export const dropped = signal<File | null>(null);

export function openRecord(file: File): void {
  dropped.value = file;
  if (location.pathname !== "/replay") navigate("/replay");
}
