import "./hands.css";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { lookAt } from "../board/spotlight";
import { cityOfSeat, playerOf } from "../model/board";
import { isAmong } from "../model/world";
import { Seat } from "../panels/Seat";
import { Hand } from "../play/Hand";
import { question } from "../play/questions";
import type { BoardJson, ConsentJson, GameJson } from "../protocol";
import { isCompact } from "../screen";
import { ownSeats } from "../session/session";
import { closeWindow, show } from "../session/windows";
import { Mind } from "../talk/Mind";
import { abilityOf, seatName } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Holder } from "./People";

/** The seat whose cards are laid out. */
const chosenSeat = signal("");

function turnTo(seat: string, board: BoardJson): void {
  chosenSeat.value = seat;
  const city = cityOfSeat(board, seat);
  if (city) lookAt(city);
}

interface Props {
  board: BoardJson;
  game: GameJson;
}

/** All that a small screen leaves out of a seat. */
export function SeatWindow({ board, game }: Props) {
  const seat = chosenSeat.value;
  const role = playerOf(board, seat)?.role;
  return (
    <Dialog title={seatName(seat)} onClose={closeWindow}>
      <Seat board={board} seat={seat} holder={<Holder seat={seat} />} />
      <Mind game={game} seat={seat} invites />
      {role && abilityOf(role) && (
        <Button icon="help" onClick={() => openAid(topicOf.role(role))}>
          {abilityOf(role)}
        </Button>
      )}
    </Dialog>
  );
}

/** One hand is laid out, and the others lie beside it. A small screen lays out both of two. */
export function Hands({ board, game, consent }: Props & { consent: ConsentJson | null }) {
  // On cardboard the team's cards lie on the real table.
  const team = board.cardboard ? [] : board.team.map(({ seat }) => seat);
  const seats = [...(game.side === "terrorist" ? ["bt"] : []), ...team];
  const own = seats.filter((seat) => isAmong(ownSeats.value, seat));
  const due = (own.length ? own : seats).find((seat) => seat === board.to_move);
  const asked = question.value?.kind === "pick" ? question.value.seat : consent?.asked;

  // A seat's cards and its pawn come into view when it is to move, or is asked something.
  useLayoutEffect(() => {
    const seat = asked ?? due;
    if (seat) turnTo(seat, board);
  }, [due, asked, board.turn]);

  const shown = [chosenSeat.value, due, own[0], board.active].find((seat) => isAmong(seats, seat));
  const isLaidOut = (seat: string) => seat === shown || (isCompact.value && seats.length <= 2);
  const partsOf = (seat: string) => ({
    ...{ board, seat, holder: <Holder seat={seat} /> },
    foot: !isCompact.value && <Mind game={game} seat={seat} invites={false} />,
  });
  const openSeat = (seat: string) => (event: MouseEvent) => {
    const cards = (event.currentTarget as Element).nextElementSibling;
    chosenSeat.value = seat;
    if (cards?.clientWidth) show("seat");
  };
  return (
    <div class="hands">
      <div class={`seats of-${seats.length}`}>
        {seats.map((seat) =>
          isLaidOut(seat) ? (
            <Hand
              key={seat}
              {...partsOf(seat)}
              isAside={seat !== shown}
              onHead={isCompact.value ? openSeat(seat) : undefined}
            />
          ) : (
            <button key={seat} type="button" data-panel={seat} onClick={() => turnTo(seat, board)}>
              <Seat {...partsOf(seat)} />
            </button>
          ),
        )}
      </div>
    </div>
  );
}
