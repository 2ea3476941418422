import "./hand.css";
import { topicOf } from "../aid";
import { Ask } from "../aid/Ask";
import { pointsAt } from "../board/spotlight";
import { playerOf } from "../model/board";
import { fateOf, purpleKeys, seeksPurpleCure } from "../model/cards";
import { isCity, sortCards } from "../model/world";
import { Face, KeyMark } from "../panels/Card";
import { handOf, SeatHead, type SeatProps } from "../panels/Seat";
import { HAND_LIMITS } from "../protocol";
import { isNarrow } from "../screen";
import { isPlayingOut } from "../session/playback";
import { hasText, t, tell } from "../texts";
import { FateMark } from "../ui/pieces";
import { legalFor, mover } from "./mover";
import { cardsAskedBy, cureCardsOf, isChoosingCure, pressCard } from "./onCards";
import { question } from "./questions";

interface Props extends SeatProps {
  /** It is the first to go when room is short. */
  isAside: boolean;
  onHead?: (event: MouseEvent) => void;
}

/** A seat with its cards laid out. A card answers the question, or offers its uses. */
export function Hand({ isAside, onHead, ...props }: Props) {
  const { board, seat, foot } = props;
  const { hand, hand_size } = handOf(board, seat);
  const player = playerOf(board, seat);
  const asked = question.value?.kind === "pick" && question.value.seat === seat && question.value;
  const wanted = asked ? cardsAskedBy(asked) : [];
  const chosen = asked && (asked.card ? [asked.card] : isChoosingCure(asked) && cureCardsOf(asked));
  const cards = [...sortCards(hand ?? []), ...(player?.stored ? [player.stored] : [])];
  const playable = isPlayingOut.value ? [] : legalFor(seat).map(({ event }) => event);
  const keys = seat === "bt" ? [] : purpleKeys(board);
  const ability = `aid.${player?.role}`;
  const free = Math.max(0, (player?.hand_limit ?? HAND_LIMITS.bt) - (hand?.length ?? 0));
  const head = (
    <SeatHead {...props}>
      {mover.value === seat && <span class="badge caps">{t("play.your-turn")}</span>}
      {hasText(`${ability}.short`) && (
        <span class="ability" title={t(`${ability}.text`)}>
          {tell(`${ability}.short`)}
        </span>
      )}
    </SeatHead>
  );
  const stateOf = (card: string) =>
    wanted.includes(card) ? "asked-for" : wanted.length ? "passed-over" : "";
  return (
    <section
      class={`seat hand panel ${seat} ${board.to_move === seat ? "to-move" : ""} ${isAside ? "aside" : ""}`}
      aria-label={t("play.hand", { seat })}
    >
      {onHead ? (
        <button
          type="button"
          class="head"
          data-seat-of={seat}
          data-panel={isAside ? seat : undefined}
          onClick={onHead}
        >
          {head}
        </button>
      ) : (
        head
      )}
      <div class="cards">
        {cards.map((card) => (
          <button
            key={card}
            type="button"
            class={`card ${playable.some((event) => event === card) ? "playable" : ""} ${stateOf(card)}`}
            data-card={card}
            aria-pressed={!!chosen && chosen.includes(card)}
            onClick={() => pressCard(seat, card)}
            {...pointsAt(isCity(card) ? [card] : [])}
          >
            <Face card={card} isShort={isNarrow.value} />
            {keys.includes(card) && <KeyMark />}
            {seat === "bt" && seeksPurpleCure(board) && <FateMark fate={fateOf(board, card)} />}
            <Ask topic={topicOf.card(card)} />
            {card === player?.stored && <span class="stored">{t("play.stored")}</span>}
          </button>
        ))}
        {hand ? (
          <span class="slots" aria-hidden="true">
            {Array.from({ length: free }, (_, index) => (
              <i key={index} />
            ))}
          </span>
        ) : (
          <p class="muted">{t("play.hidden-hand", { count: hand_size })}</p>
        )}
      </div>
      {foot}
    </section>
  );
}
