import type { ComponentChild } from "preact";
import { mentions } from "./search";

const LIST_MARK = /^(-|\d+\.) /;

/** A text with the words that a search found marked. */
export function marked(text: string, words: string[]): ComponentChild {
  if (words.length === 0) return text;
  return text
    .split(/([\p{L}\p{N}’-]+)/u)
    .map((piece) => (words.some((word) => mentions(piece, word)) ? <mark>{piece}</mark> : piece));
}

function inline(line: string, words: string[]): ComponentChild[] {
  return line
    .replace(LIST_MARK, "")
    .split("**")
    .map((piece, index) => (index % 2 ? <b>{marked(piece, words)}</b> : marked(piece, words)));
}

/** Lines of the catalogue as paragraphs and lists. It knows `**bold**`, `- ` and `1. `. */
export function Prose({ lines, words }: { lines: string[]; words: string[] }) {
  const blocks: { Tag: "p" | "ul" | "ol"; lines: string[] }[] = [];
  for (const line of lines) {
    const Tag = line.startsWith("- ") ? "ul" : LIST_MARK.test(line) ? "ol" : "p";
    const last = blocks.at(-1);
    if (Tag !== "p" && last?.Tag === Tag) last.lines.push(line);
    else blocks.push({ Tag, lines: [line] });
  }
  return blocks.map(({ Tag, lines }) => (
    <Tag key={lines[0]}>
      {lines.map((line) =>
        Tag === "p" ? inline(line, words) : <li key={line}>{inline(line, words)}</li>,
      )}
    </Tag>
  ));
}
