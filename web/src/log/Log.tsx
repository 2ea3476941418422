import "./log.css";
import { useState } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { pointsAt } from "../board/spotlight";
import type { FactJson } from "../protocol";
import { rich, seatName, t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Disease } from "../ui/pieces";
import { type Line, linesOf, type Words } from "./lines";

const LINES_AT_FIRST = 40;

function Dressed({ words }: { words: Words }) {
  const dress = (detail: string, text: string) => {
    if (detail === "colour") return <Disease colour={String(words.details.colour)} named />;
    return detail === "city" || detail === "card" ? <b>{text}</b> : text;
  };
  return <>{rich(words.key, words.details, dress)}</>;
}

export function LineText({ line }: { line: Line }) {
  return (
    <span class={`log-line ${line.tone} ${line.fact.colour === "purple" ? "of-purple" : ""}`}>
      <Icon name={line.icon} size={16} />
      <span>
        <span class="headline">
          <Dressed words={line.words} />
        </span>
        {line.notes.map((note, index) => (
          <small key={index}>
            <Dressed words={note} />
          </small>
        ))}
      </span>
    </span>
  );
}

function Turn({ heading, lines, side }: { heading?: Line; lines: Line[]; side?: string }) {
  const { seat = "", count = 0 } = heading?.fact ?? {};
  const who = seat === "bt" && side === "terrorist" ? t("log.you") : seatName(seat);
  return (
    <>
      {!heading && lines.length > 0 && <li class="log-turn caps bt">{t("page.start-badge")}</li>}
      {heading && <li class={`log-turn caps ${seat}`}>{t("log.heading", { turn: count, who })}</li>}
      {seat === "bt" && !lines.length && (
        <li class="log-line muted">
          <Icon name="unseen" size={16} /> {t("log.nothing")}
        </li>
      )}
      {[...lines].reverse().map((line) => (
        <li key={line.index}>
          <button
            type="button"
            onClick={() => openAid(topicOf.fact(line.fact))}
            {...pointsAt(line.cities)}
          >
            <LineText line={line} />
          </button>
        </li>
      ))}
    </>
  );
}

/** What has happened, newest first. A line rings its cities, and opens the play aid. */
export function Log({ facts, side }: { facts: FactJson[]; side?: string }) {
  const [limit, setLimit] = useState(LINES_AT_FIRST);
  const turns: { heading?: Line; lines: Line[] }[] = [{ lines: [] }];
  for (const line of linesOf(facts)) {
    if (line.fact.kind === "turn") turns.unshift({ heading: line, lines: [] });
    else turns[0]?.lines.push(line);
  }
  let count = 0;
  const shown = turns.filter(({ lines }) => {
    count += lines.length;
    return count - lines.length < limit;
  });
  return (
    <ol class="log plain">
      {shown.map((turn) => (
        <Turn key={turn.heading?.index ?? -1} {...turn} side={side} />
      ))}
      {shown.length < turns.length && (
        <li>
          <Button class="quiet" icon="down" onClick={() => setLimit(3 * limit)}>
            {t("log.earlier")}
          </Button>
        </li>
      )}
    </ol>
  );
}
