import "./log.css";
import { useState } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { pointsAt } from "../board/spotlight";
import type { RemarkJson } from "../protocol";
import { rich, seatName, t } from "../texts";
import { Button } from "../ui/Button";
import { useOneStop } from "../ui/focus";
import { Icon } from "../ui/Icon";
import { Disease } from "../ui/pieces";
import { type History, type Line, linesOf, type Words } from "./lines";
import { Remark } from "./Remark";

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

/** A remark stands between two facts. */
type Entry = Line | { index: number; remark: RemarkJson };

function entriesOf(history: History, remarks: RemarkJson[]): Entry[] {
  const said = remarks
    .filter(({ at }) => at <= history.facts.length)
    .map((remark, number) => ({ index: remark.at - 1 / (number + 2), remark }));
  return [...linesOf(history), ...said].sort((one, other) => one.index - other.index);
}

function Turn({ heading, lines, side }: { heading?: Line; lines: Entry[]; side?: string }) {
  const { seat = "", count = 0 } = heading?.fact ?? {};
  const called = seatName(String(heading?.words.details.seat));
  const who = seat === "bt" && side === "terrorist" ? t("log.you") : called;
  return (
    <>
      {!heading && lines.length > 0 && <li class="log-turn caps">{t("page.start-badge")}</li>}
      {heading && <li class={`log-turn caps ${seat}`}>{t("log.heading", { turn: count, who })}</li>}
      {seat === "bt" && !lines.some((line) => "fact" in line) && (
        <li class="log-line muted">
          <Icon name="unseen" size={16} /> {t("log.nothing")}
        </li>
      )}
      {[...lines].reverse().map((line) => (
        <li key={line.index}>
          {"remark" in line ? (
            <Remark remark={line.remark} />
          ) : (
            <button
              type="button"
              onClick={() => openAid(topicOf.fact(line.fact))}
              {...pointsAt(line.cities)}
            >
              <LineText line={line} />
            </button>
          )}
        </li>
      ))}
    </>
  );
}

/** What has happened, newest first. A line rings its cities, and opens the play aid. */
export function Log(props: {
  history: History;
  remarks?: RemarkJson[];
  side?: string;
  since?: number;
}) {
  const { history, remarks = [], side, since = -Infinity } = props;
  const [limit, setLimit] = useState(LINES_AT_FIRST);
  const oneStop = useOneStop();
  const turns: { heading?: Line; lines: Entry[] }[] = [{ lines: [] }];
  for (const line of entriesOf(history, remarks).filter(({ index }) => index >= since)) {
    if ("fact" in line && line.fact.kind === "turn") turns.unshift({ heading: line, lines: [] });
    else turns[0]?.lines.push(line);
  }
  let count = 0;
  const shown = turns.filter(({ lines }) => {
    count += lines.length;
    return count - lines.length < limit;
  });
  return (
    <ol class="log plain" {...oneStop}>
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
