import "./talk.css";
import type { GameJson, SeatId } from "../protocol";
import { say, t } from "../texts";
import { Icon } from "../ui/Icon";
import { talk, wishers, wishesTo, wordsOf } from "./wishing";

/** The foot of a bot's seat: its last plan, and its wishes. If it `invites`, a press talks to it. */
export function Mind({ game, seat, invites }: { game: GameJson; seat: string; invites: boolean }) {
  const listens = game.mates?.seats.some((mate) => mate === seat);
  if (!listens && !game.plans[seat]) return null;
  const plan = game.plans[seat] && say(game.plans[seat]);
  const isButton = invites && listens && wishers.value.length > 0;
  const wishes =
    wishesTo(seat).map(wordsOf).join(" · ") || (isButton && t("wish.title-to", { seat }));
  const lines = (
    <>
      {wishes && (
        <span class="wished" title={wishes}>
          <Icon name="chat" size={13} /> {wishes}
        </span>
      )}
      {plan && <span title={plan}>{plan}</span>}
    </>
  );
  return isButton ? (
    <button type="button" class="mind" data-verb="talk" onClick={() => talk(seat as SeatId)}>
      {lines}
    </button>
  ) : (
    <span class="mind">{lines}</span>
  );
}
