import { Frame } from "../play/Frame";
import { Cancel } from "../play/Prompt";
import { Events } from "../play/Waiting";
import type { GameJson, ProposalJson, WishJson } from "../protocol";
import { isPlayingOut } from "../session/playback";
import { me, nameOf, sendChange } from "../session/session";
import { listOf, say, t } from "../texts";
import { Button } from "../ui/Button";
import { make, talk, unplaced, wishers, wishesTo, withdraw, wordsOf } from "./wishing";

/** The bar while the city of a wish is being pointed at. */
function Where({ wish }: { wish: WishJson }) {
  const cancel = () => {
    unplaced.value = null;
  };
  return (
    <Frame
      title={t(`wish.point.${wish.kind}`, { seat: wish.bot })}
      note={t("wish.point-note")}
      tools={<Cancel onClick={cancel} />}
    >
      {wish.city && (
        <Button class="primary" verb="wish" onClick={() => make(wish)}>
          {wordsOf(wish)}
        </Button>
      )}
    </Frame>
  );
}

/** The bar while a bot waits for a go-ahead. */
function Proposal({ proposal, game }: { proposal: ProposalJson; game: GameJson }) {
  const { id, bot, warning, waiting } = proposal;
  const plan = game.plans[bot];
  const isAsked = waiting.includes(me.value ?? "") && wishers.value.length > 0;
  const words = [
    warning && say(warning),
    plan ? `${say(plan)}.` : !warning && t("wish.unsaid"),
    !isAsked && t("play.waiting", { who: listOf(waiting.map(nameOf)) }),
  ];
  const wishes = isAsked && warning ? wishesTo(bot) : [];
  return (
    <Frame
      title={t(warning ? "wish.said.cost" : "wish.asks", { seat: bot })}
      note={words.filter(Boolean).join(" ")}
    >
      {isAsked && (
        <Button
          class="primary"
          icon="arrow"
          verb="agree"
          onClick={() => sendChange({ type: "agree", question: id })}
        >
          {t(warning ? "wish.anyway" : "wish.go-ahead")}
        </Button>
      )}
      {wishes.length === 1 && (
        <Button verb="unwish" onClick={() => wishes.map(withdraw)}>
          {t("wish.withdraw-it")}
        </Button>
      )}
      {wishers.value.length > 0 && (
        <Button icon="chat" verb="wishes" onClick={() => talk(bot)}>
          {t("wish.make")}
        </Button>
      )}
      <Events game={game} />
    </Frame>
  );
}

export function promptOfTalk(game: GameJson) {
  const proposal = game.waiting_for === "answer" && !game.consent && game.mates?.proposal;
  if (unplaced.value) return <Where key="where" wish={unplaced.value} />;
  if (!proposal || isPlayingOut.value) return undefined;
  return <Proposal key={proposal.id} proposal={proposal} game={game} />;
}
