import "./dock.css";
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lookAt } from "../board/spotlight";
import { cityOfSeat, playerOf } from "../model/table";
import { handOf, Seat } from "../panels/Seat";
import { Bar } from "../play/Bar";
import { Hand } from "../play/Hand";
import type { GameJson, TableJson } from "../protocol";
import { hasTabs } from "../screen";
import { say, seatName, t } from "../texts";
import { Icon } from "../ui/Icon";
import { Pawn } from "../ui/pieces";
import { Hunt } from "./Hunt";
import { hasUnread, Journal } from "./Journal";
import { Holder } from "./People";
import type { Scene } from "./playback";
import { holderOf, ownSeats, personOf } from "./session";

/** The seat whose cards are laid out; with tabs, also `hunt` or `journal`. */
export const shownPanel = signal("");

function turnTo(panel: string, table: TableJson): void {
  shownPanel.value = panel;
  const city = cityOfSeat(table, panel);
  if (city) lookAt(city);
}

function Tabs({
  table,
  seats,
  shown,
  side,
}: {
  table: TableJson;
  seats: string[];
  shown: string;
  side: string;
}) {
  const tab = (panel: string, picture: ComponentChild, name: string, extra = "") => (
    <button
      key={panel}
      type="button"
      class={extra}
      data-panel={panel}
      aria-pressed={panel === shown}
      onClick={() => turnTo(panel, table)}
    >
      <span>{picture}</span>
      <span class="name">{name}</span>
    </button>
  );
  const pictureOf = (seat: string) => (
    <>
      <Pawn seat={seat} role={playerOf(table, seat)?.role} /> {handOf(table, seat).hand_size}
      {personOf(holderOf(seat)?.person)?.connected === false && (
        <i class="presence" role="img" aria-label={t("page.away")} />
      )}
    </>
  );
  return (
    <nav class="tabs" aria-label={t("page.panels")}>
      {seats.map((seat) => tab(seat, pictureOf(seat), seatName(seat), seat))}
      {table.terrorist &&
        (side === "terrorist"
          ? tab("hunt", <Icon name="move" size={22} />, t("page.your-route"), "bt")
          : tab("hunt", pictureOf("bt"), seatName("bt"), "bt"))}
      {tab(
        "journal",
        <Icon name="list" size={22} />,
        t("page.log"),
        hasUnread.value ? "unread" : "",
      )}
    </nav>
  );
}

/** Everything below the map. Wide screens show all panels at once, others one at a time. */
export function Dock({ scene, game }: { scene: Scene; game: GameJson }) {
  const { table } = scene;
  const { side } = game;
  const seats = [...(side === "terrorist" ? ["bt"] : []), ...table.team.map(({ seat }) => seat)];
  const own = seats.filter((seat) => ownSeats.value.includes(seat));
  const due = (own.length ? own : seats).find((seat) => seat === table.to_move);
  const first = due ?? own[0] ?? table.active;

  // When one of this player's seats comes to move, its cards and its pawn come into view.
  useLayoutEffect(() => {
    if (due) turnTo(due, table);
  }, [due, table.turn]);

  const panels = hasTabs.value ? [...seats, "hunt", "journal"] : seats;
  const shown = panels.includes(shownPanel.value) ? shownPanel.value : first;
  const planOf = (seat: string) => game.plans[seat] && say(game.plans[seat]);
  const hand = (
    <Hand
      key="hand"
      table={table}
      seat={shown}
      holder={<Holder seat={shown} />}
      plan={planOf(shown)}
    />
  );
  const hunt = <Hunt scene={scene} side={side} />;
  const journal = <Journal scene={scene} side={side} />;

  if (hasTabs.value) {
    return (
      <div class="dock tabbed">
        <Bar game={game} />
        {{ hunt, journal }[shown] ?? hand}
        <Tabs table={table} seats={seats} shown={shown} side={side} />
      </div>
    );
  }
  return (
    <div class="dock spread">
      <div class="middle">
        <Bar game={game} />
        <div class={`seats of-${seats.length}`}>
          {seats.map((seat) =>
            seat === shown ? (
              hand
            ) : (
              <button
                key={seat}
                type="button"
                data-panel={seat}
                title={planOf(seat)}
                onClick={() => turnTo(seat, table)}
              >
                <Seat table={table} seat={seat} holder={<Holder seat={seat} />} />
              </button>
            ),
          )}
        </div>
      </div>
      {hunt}
      {journal}
    </div>
  );
}
