import "./seats.css";
import type { ComponentChildren } from "preact";
import { byColour, cityOfSeat, playerOf } from "../model/table";
import { sortCards } from "../model/world";
import type { TableJson } from "../protocol";
import { cityName, seatName, t } from "../texts";
import { Disease, Pawn } from "../ui/pieces";
import { Chip } from "./Card";

export interface SeatProps {
  table: TableJson;
  seat: string;
  /** Who plays it. */
  holder?: ComponentChildren;
}

export const handOf = (table: TableJson, seat: string) =>
  (seat === "bt" ? table.terrorist : playerOf(table, seat)) ?? { hand: null, hand_size: 0 };

/** Pawn, role, holder, samples and city on one line. Children go before the city. */
export function SeatHead({
  table,
  seat,
  holder,
  children,
}: SeatProps & { children?: ComponentChildren }) {
  const player = playerOf(table, seat);
  const city = cityOfSeat(table, seat);
  return (
    <span class="seat-head">
      <span class="who">
        <Pawn seat={seat} role={player?.role} size={22} />
        <b>{seatName(seat)}</b>
        <span class="holder">{holder}</span>
      </span>
      {children}
      {byColour(player?.samples).map(([colour, count]) => (
        <span key={colour} class="samples" title={t("page.samples")}>
          <span class="unseen">{t("page.samples")}</span> {count} <Disease colour={colour} named />
        </span>
      ))}
      <span class="where">{city && cityName(city)}</span>
    </span>
  );
}

/** A seat with its hand in small. */
export function Seat(props: SeatProps) {
  const { table, seat } = props;
  const { hand, hand_size } = handOf(table, seat);
  const stored = playerOf(table, seat)?.stored;
  const cards = [...sortCards(hand ?? []), ...(stored ? [stored] : [])];
  return (
    <span class={`seat small panel ${seat} ${table.to_move === seat ? "to-move" : ""}`}>
      <SeatHead {...props} />
      <span class={`chips ${cards.length > 6 ? "many" : ""}`}>
        {cards.map((card) => (
          <Chip key={card} card={card} />
        ))}
        {!hand?.length && <span class="muted">{t("page.cards", { count: hand_size })}</span>}
      </span>
    </span>
  );
}
