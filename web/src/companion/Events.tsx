import { useState } from "preact/hooks";
import { CITIES } from "../model/world";
import { Suit } from "../panels/Card";
import type { ActionJson, BoardJson, EventId, SeatId } from "../protocol";
import { cardName, cityName, roleName, seatName, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { allLike, askCity, build, close, open, question, report } from "./reports";

const DECK_EVENTS: EventId[] = [
  "forecast",
  "one-quiet-night",
  "resilient-population",
  "commercial-travel-ban",
];

function play(event: EventId, uses: ActionJson[]): void {
  close();
  if (event === "new-assignment") open("roles")();
  else if (event === "resilient-population") askCity(cardName(event), uses);
  else report(...uses);
}

/** Nothing, unless the event can be played now. */
function EventButton({ event }: { event: EventId }) {
  const uses = allLike({ event });
  return uses.length ? (
    <Button class="event-card" icon="event" verb={event} onClick={() => play(event, uses)}>
      {cardName(event)}
    </Button>
  ) : null;
}

export const DeckEvents = () =>
  DECK_EVENTS.map((event) => <EventButton key={event} event={event} />);

export function Events({ board }: { board: BoardJson }) {
  const grant = () => {
    close();
    const cities = CITIES.map(({ id }) => id).filter((id) => !board.stations.includes(id));
    question.value = { title: cardName("government-grant"), cities, onChoose: build };
  };
  const cubes = allLike({ verb: "remove" });
  const remove = () => {
    close();
    askCity(t("companion.remove-where"), cubes);
  };
  return (
    <Dialog title={t("companion.events")} class="companion-sheet" onClose={close}>
      <div class="pairs">
        <DeckEvents />
        <EventButton event="new-assignment" />
        <Button class="event-card" icon="event" verb="government-grant" onClick={grant}>
          {cardName("government-grant")}
        </Button>
      </div>
      {cubes.length > 0 && (
        <Button icon="treat" verb="remove" note={t("companion.remove-note")} onClick={remove}>
          {t("companion.remove")}
        </Button>
      )}
      <p class="muted">{t("companion.other-events")}</p>
    </Dialog>
  );
}

export function NewAssignment({ board }: { board: BoardJson }) {
  const [seat, setSeat] = useState<SeatId>(board.active);
  const assign = (action: ActionJson) => () => {
    close();
    report(action);
  };
  return (
    <Dialog title={cardName("new-assignment")} class="companion-sheet" onClose={close}>
      <h3 class="caps">{t("companion.who")}</h3>
      <div class="choice">
        {board.team.map((player) => (
          <Button
            key={player.seat}
            verb={`seat-${player.seat}`}
            pressed={player.seat === seat}
            onClick={() => setSeat(player.seat)}
          >
            {seatName(player.seat)}
          </Button>
        ))}
      </div>
      <h3 class="caps">{t("companion.becomes")}</h3>
      <div class="pairs">
        {allLike({ event: "new-assignment", seat }).map((action) => (
          <Button key={action.role} verb={action.role} onClick={assign(action)}>
            {roleName(action.role ?? "")}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The cards that are still to be put back. The last one needs no choice, and so no tap. */
export function Forecast() {
  const cards = allLike({ verb: "stack" });
  const stack = (chosen: ActionJson) => () =>
    report(chosen, ...(cards.length === 2 ? cards.filter((other) => other !== chosen) : []));
  return (
    <>
      <p class="ask-table">{t("companion.stack-next")}</p>
      <div class="towns">
        {cards.map((action) => (
          <Button key={action.card} class="town" verb={action.card} onClick={stack(action)}>
            <Suit card={action.card ?? ""} size={16} /> {cityName(action.card ?? "")}
          </Button>
        ))}
      </div>
    </>
  );
}
