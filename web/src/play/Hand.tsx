import "./hand.css";
import { topicOf } from "../aid";
import { Ask } from "../aid/Ask";
import { pointsAt } from "../board/spotlight";
import { playerOf } from "../model/board";
import { isCity, sortCards } from "../model/world";
import { Face } from "../panels/Card";
import { handOf, SeatHead, type SeatProps } from "../panels/Seat";
import { HAND_LIMITS } from "../protocol";
import { isPlayingOut } from "../session/playback";
import { hasText, t } from "../texts";
import { legalFor, mover, pickCard, question } from "./picker";

/** A seat with its cards laid out. A card offers its uses, or says what it is. */
export function Hand(props: SeatProps) {
  const { board, seat, foot } = props;
  const { hand, hand_size } = handOf(board, seat);
  const player = playerOf(board, seat);
  const asked = question.value;
  const cards = [...sortCards(hand ?? []), ...(player?.stored ? [player.stored] : [])];
  const playable = isPlayingOut.value ? [] : legalFor(seat).map(({ event }) => event);
  const ability = `aid.${player?.role}`;
  const free = Math.max(0, (player?.hand_limit ?? HAND_LIMITS.bt) - (hand?.length ?? 0));
  return (
    <section
      class={`seat hand panel ${seat} ${board.to_move === seat ? "to-move" : ""}`}
      aria-label={t("play.hand", { seat })}
    >
      <SeatHead {...props}>
        {mover.value === seat && <span class="badge caps">{t("play.your-turn")}</span>}
        {hasText(`${ability}.short`) && (
          <span class="ability" title={t(`${ability}.text`)}>
            {t(`${ability}.short`)}
          </span>
        )}
      </SeatHead>
      <div class="cards">
        {cards.map((card) => (
          <button
            key={card}
            type="button"
            class={`card ${playable.some((event) => event === card) ? "playable" : ""}`}
            data-card={card}
            aria-pressed={asked?.kind === "pick" && asked.card === card}
            onClick={() => pickCard(seat, card)}
            {...pointsAt(isCity(card) ? [card] : [])}
          >
            <Face card={card} />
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
