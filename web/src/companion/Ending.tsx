import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { lookAt } from "../board/spotlight";
import { routeOf } from "../model/route";
import type { BoardJson, FactJson, OutcomeJson, RoomJson } from "../protocol";
import { replayOf } from "../replay/source";
import { Link } from "../router";
import { HisStyle } from "../session/opponent";
import { endingInWords, Rematch, Winners } from "../table/Ending";
import { cityName, say, t, tell } from "../texts";
import { Button } from "../ui/Button";
import { complain } from "../ui/complain";
import { Icon } from "../ui/Icon";
import { ToStart } from "../ui/ToStart";
import { Undo } from "./Controls";

const DEEDS: FactJson["kind"][] = ["infect", "sabotage", "capture"];

/** His moves and deeds, and his capture, from one turn of his to the next. */
function turnsOf(facts: FactJson[]): { turn: number; facts: FactJson[] }[] {
  const turns = [{ turn: 0, facts: [] as FactJson[] }];
  for (const fact of facts) {
    if (fact.kind === "turn" && fact.seat === "bt") turns.push({ turn: fact.count, facts: [] });
    else if (fact.kind === "sneak" || DEEDS.includes(fact.kind)) turns.at(-1)?.facts.push(fact);
  }
  return turns.filter((turn) => turn.facts.length);
}

function Deed({ fact }: { fact: FactJson }) {
  const { kind, cause, city } = fact;
  if (kind !== "sneak") return <small>{tell(`companion.deed.${kind}`, { city })}</small>;
  const icon = cause === "start" ? "unseen" : cause.endsWith("drive") ? "arrow" : "flight";
  return (
    <b title={t(`log.sneak.${cause}`, { city })}>
      <Icon name={icon} size={16} /> {cityName(city)}{" "}
    </b>
  );
}

/** Every move of his, now that nothing is secret. */
function Route({ board, facts }: { board: BoardJson; facts: FactJson[] }) {
  const route = routeOf(facts);
  useEffect(() => {
    const last = route.at(-1);
    if (last) lookAt(last.city);
  }, []);
  return (
    <>
      <div class="companion-map">
        <Board board={board} marks={{ route }} />
      </div>
      <ol class="plain his-route" aria-label={t("companion.route")}>
        {turnsOf(facts).map(({ turn, facts }) => (
          <li key={turn} class="row">
            <span class="violet">{t(turn ? "page.turn-badge" : "page.start-badge", { turn })}</span>
            <span class="grow">
              {facts.map((fact, index) => (
                <Deed key={index} fact={fact} />
              ))}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** His route waits for a tap, since an end that came of a wrong one can still be undone. */
export function Ending(props: {
  room: RoomJson;
  board: BoardJson;
  outcome: OutcomeJson;
  canUndo: boolean;
}) {
  const { room, board, outcome } = props;
  const [truth, setTruth] = useState<FactJson[]>();
  const reveal = () =>
    replayOf(room.share ?? "").then(
      ({ facts, moves }) => setTruth([...facts, ...moves.flatMap((move) => move.facts)]),
      complain,
    );
  return (
    <section class="the-end column">
      <h2>
        <Winners board={board} winner={outcome.winner} size={56} />
        <br />
        {t(`page.winner.${outcome.winner}`)}
      </h2>
      <p>{endingInWords(outcome, board)}</p>
      {truth ? (
        <>
          <HisStyle room={room} />
          <Route board={board} facts={truth} />
        </>
      ) : (
        <Button class="primary" icon="eye" verb="route" onClick={reveal}>
          {t("page.watch-him")}
        </Button>
      )}
      {room.taken_back && (
        <div class="taken-back">
          <h3 class="caps">{t("companion.taken-back")}</h3>
          <ul>
            {room.taken_back.map((phrase, index) => (
              <li key={index}>{say(phrase)}</li>
            ))}
          </ul>
        </div>
      )}
      <div class="pairs">
        <Rematch next={room.rematch} />
        <Link href={`/r/${room.share}#route`} class="button">
          {t("page.watch")}
        </Link>
        <ToStart />
        {props.canUndo && !truth && <Undo isPossible />}
      </div>
    </section>
  );
}
