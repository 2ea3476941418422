import { topicOf } from "../aid";
import { contentsOf, linksOf } from "../board/contents";
import { isAmong, isCity, sortCards } from "../model/world";
import type { ActionJson, CityId, GameJson, RouteJson } from "../protocol";
import { isNarrow } from "../screen";
import { changeGame, hasCompany, me, send } from "../session/session";
import { canMark, suspects, toggleSuspect } from "../session/suspects";
import { cardName, cityName, hasText, say, t } from "../texts";
import { Button } from "../ui/Button";
import { Cities, Confirm, CureCards, costOf, Value, Wholes } from "./Answers";
import { Frame } from "./Frame";
import { Hold } from "./Hold";
import { legalWith, mover, moves, pawn, pawns, steer, treatmentsIn } from "./mover";
import { cardsAskedBy } from "./onCards";
import { chooseCity } from "./onMap";
import { openPart, type Part, valuesOf } from "./options";
import { answer, play, walk } from "./picker";
import { isSecret, mayMoveOn, open, optionsOf, type Pick, type Question } from "./questions";

/** So few actions are offered whole, which saves asking for them part by part. */
const FEW = 3;

export function Cancel({ onClick = () => open(null) }: { onClick?: () => void }) {
  return (
    <Button class="quiet" icon="close" verb="cancel" label={t("play.cancel")} onClick={onClick} />
  );
}

export function Undo({ game }: { game: GameJson }) {
  const undo = () => {
    if (game.can_undo) changeGame({ type: "undo" });
    else open({ kind: "undo" });
  };
  return (
    <Button icon="undo" verb="undo" label={t("play.undo")} off={!game.can_undo} onClick={undo} />
  );
}

export const undoIfAny = (game: GameJson) =>
  (game.can_undo || game.can_take_back) && <Undo game={game} />;

function PickAnswers({ pick, game }: { pick: Pick; game: GameJson }) {
  const { seat } = pick;
  const { table: board } = game;
  const options = optionsOf(pick);
  const part = openPart(options);
  const choose = (part: Part, value: string) => answer(pick, [...pick.answers, [part, value]]);
  const isShort = pick.forced && part === "card";
  if (part === "cards") return <CureCards pick={pick} />;
  if (cardsAskedBy(pick).length && (isShort || options.length > FEW)) return null;
  if (!part || (options.length <= FEW && !isShort)) return <Wholes seat={seat} options={options} />;
  const values = valuesOf(options, part);
  if (part === "city" || part === "origin") {
    return <Cities cities={values} board={board} onCity={(city) => choose(part, city)} />;
  }
  const isStacking = options[0]?.verb === "stack";
  return (part === "card" && !isStacking ? sortCards(values) : values).map((value) => {
    const own = options.filter((action) => action.verb === value);
    if (part === "verb" && own.length === 1)
      return <Wholes key={value} seat={seat} options={own} lead={false} />;
    // A move that names no seat is the mover's own.
    const shown = part === "seat" ? value || seat : value;
    return (
      <Value
        key={value}
        part={isStacking && isCity(value) ? "city" : part}
        value={shown}
        board={board}
        onClick={() => choose(part, value)}
      />
    );
  });
}

function noteOf(pick: Pick, options: ActionJson[], game: GameJson): string {
  const { card, verbs, seat } = pick;
  const rule =
    card && !pick.answers.length && hasText(`aid.${card}.text`) ? t(`aid.${card}.text`) : "";
  const part = openPart(options);
  if (part && !pick.forced) {
    const asked = t(`play.ask.${part}`);
    // A city card has several uses, so the one that is under way is named.
    return card && isCity(card) && part !== "verb"
      ? `${t(`play.verb.${options[0]?.verb}`)}: ${asked}`
      : `${asked} ${rule}`;
  }
  if (pick.forced) {
    const { event = "", left = 0 } = game.table.open_event ?? {};
    const demand = t(`play.forced.${verbs[0]}`, { seat, card: event, count: left });
    const { done, collect } = game.choices[seat]?.why_not ?? {};
    if (done) return say(done);
    const later = collect?.key === "refusal.collect-later" && say(collect);
    const mayPlay = legalWith(seat, "event");
    const how = cardsAskedBy(pick).length > 0 && t("map.tap-card");
    return [demand, how, mayPlay && t("play.or-event"), later].filter(Boolean).join(" ");
  }
  if (options.length) return rule;
  const reason = game.choices[seat]?.why_not[card ?? verbs[0] ?? ""];
  if (reason) return `${say(reason)} ${rule}`;
  return card && isCity(card) ? t("play.card-idle") : rule;
}

function PickPrompt({ pick, game }: { pick: Pick; game: GameJson }) {
  const {
    seat,
    card,
    forced,
    verbs: [verb = ""],
  } = pick;
  const done = forced && legalWith(seat, "done");
  const isStart = forced && !pick.answers.length;
  return (
    <Frame
      title={card ? cardName(card) : t(`play.verb.${pick.verbs.length > 1 ? "share" : verb}`)}
      note={noteOf(pick, optionsOf(pick), game)}
      topic={card ? topicOf.card(card) : topicOf.verb(verb, seat)}
      tools={isStart ? undoIfAny(game) : <Cancel />}
    >
      <PickAnswers pick={pick} game={game} />
      {isSecret(pick) && (mayMoveOn.value || game.pause) && <Hold game={game} />}
      {done && (
        <Button icon="check" verb="done" onClick={() => play(seat, done)}>
          {t("play.do.done")}
        </Button>
      )}
    </Frame>
  );
}

function MovePrompt({ game }: { game: GameJson }) {
  const seat = mover.value ?? "";
  const reason =
    game.choices[seat]?.why_not[
      game.table.terrorist?.status === "captured" && seat === "bt" ? "escape" : "drive"
    ];
  const hasChoice = pawns.value.some((other) => other !== seat);
  return (
    <Frame
      title={t("play.verb.move")}
      note={
        moves.value.length || !reason
          ? t(hasChoice ? "play.ask.pawn" : "play.ask.destination")
          : say(reason)
      }
      topic={topicOf.verb("drive", seat)}
      tools={<Cancel />}
    >
      {hasChoice &&
        pawns.value.map((other) => (
          <Value
            key={other}
            part="seat"
            value={other}
            board={game.table}
            pressed={other === pawn.value}
            onClick={() => steer(other)}
          />
        ))}
      <Cities
        cities={valuesOf(moves.value, "city")}
        board={game.table}
        onCity={(city) => chooseCity(city, true)}
      />
    </Frame>
  );
}

function Route({ seat, route, primary }: { seat: string; route: RouteJson; primary: boolean }) {
  const { steps, cards, now } = route;
  const via = steps.slice(0, -1).map(({ city = "" }) => cityName(city));
  const stop = now < steps.length && steps[now - 1]?.city;
  const reach = stop ? ` · ${t("play.route-until", { city: stop })}` : "";
  return (
    <Confirm
      steps={steps}
      words={t("play.route", { count: steps.length, via: via.join(", ") })}
      note={costOf(cards) + reach}
      primary={primary}
      onClick={() => walk(seat, route)}
    />
  );
}

function CityPrompt({
  city,
  routes = [],
  game,
}: {
  city: string;
  routes?: RouteJson[];
  game: GameJson;
}) {
  const seat = mover.value ?? "";
  const { table: board } = game;
  const ways = moves.value.filter((move) => move.city === city);
  const flights = ways.filter(({ verb }) => verb === "ops-flight");
  const single = flights.length > 1 ? ways.filter((move) => !flights.includes(move)) : ways;
  const options = [...single, ...treatmentsIn(city)];
  // A phone's list must leave the map in view. It keeps the shortest, and the last: no card.
  const room = isNarrow.value ? FEW - options.length : Infinity;
  const walks = routes
    .filter(({ steps, now }) => steps.length > 1 && now > 0)
    .filter((_, index, all) => index < room - 1 || index === all.length - 1);
  const flyFromStation = () =>
    open({ kind: "pick", seat, verbs: ["ops-flight"], answers: [["city", city]] });
  const point = () => send({ type: "point", city });
  return (
    <Frame
      title={cityName(city)}
      note={contentsOf(board, city).join(", ") || linksOf(city)}
      tools={
        <>
          {canMark.value && (
            <Button
              class="quiet"
              icon="unseen"
              verb="suspect"
              label={t("map.suspect")}
              pressed={isAmong(suspects.value, city)}
              onClick={() => toggleSuspect(city as CityId)}
            />
          )}
          {hasCompany.value && me.value && (
            <Button class="quiet" icon="pin" verb="point" label={t("play.point")} onClick={point} />
          )}
          <Cancel />
        </>
      }
    >
      <Wholes seat={seat} options={options} lead />
      {flights.length > 1 && (
        <Value part="verb" value="ops-flight" board={board} onClick={flyFromStation} />
      )}
      {walks.map((route, index) => (
        <Route key={index} seat={seat} route={route} primary={!index && !options.length} />
      ))}
    </Frame>
  );
}

export function Prompt({ question, game }: { question: Question; game: GameJson }) {
  const seat = mover.value ?? "";
  switch (question.kind) {
    case "pick":
      return <PickPrompt pick={question} game={game} />;
    case "move":
      return <MovePrompt game={game} />;
    case "city":
      return <CityPrompt {...question} game={game} />;
    case "end":
      return (
        <Frame
          title={t("play.actions-left", { count: game.table.actions_left ?? 0 })}
          note={t("play.ask.end")}
          tools={<Cancel />}
        >
          <Button
            class="primary"
            verb="end"
            onClick={() => play(seat, { text: "end", verb: "end" })}
          >
            {t("play.do.end")}
          </Button>
        </Frame>
      );
    case "suspects":
      return <Frame title={t("map.mark-suspects")} note={t("map.mark-note")} tools={<Cancel />} />;
    case "last-key":
      return (
        <Frame title={t("map.last-key")} note={t("map.last-key-note")} tools={<Cancel />}>
          <Button class="danger" verb="anyway" onClick={question.goOn}>
            {t("map.anyway")}
          </Button>
        </Frame>
      );
    case "undo":
      return (
        <Frame
          title={t("play.undo")}
          note={t(game.can_take_back ? "play.revealed" : "play.nothing-to-undo")}
          tools={<Cancel />}
        >
          {game.can_take_back && (
            <Button
              icon="undo"
              verb="take-back"
              note={t(hasCompany.value ? "play.take-back-vote" : "play.take-back-marked")}
              onClick={takeBack}
            >
              {t("play.take-back")}
            </Button>
          )}
        </Frame>
      );
  }
}

async function takeBack(): Promise<void> {
  if (await changeGame({ type: "propose", motion: "take-back" })) open(null);
}
