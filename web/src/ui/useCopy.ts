import { useRef, useState } from "preact/hooks";

/** For a field that shows this text. */
export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(text: string) {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    field.current?.select();
    // The clipboard API does not exist on plain HTTP. Failing this too, the text stays selected.
    if (document.execCommand("copy")) setCopied(text);
  };
  return { field, isCopied: copied === text, copy };
}
