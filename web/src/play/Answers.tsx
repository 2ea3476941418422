import type { ComponentChildren } from "preact";
import { pointsAt } from "../board/spotlight";
import { byColour, playerOf } from "../model/board";
import { isCity } from "../model/world";
import { CardName, Suit } from "../panels/Card";
import type { ActionJson, BoardJson } from "../protocol";
import { isNarrow } from "../screen";
import { show } from "../session/windows";
import { abilityOf, cardName, colourName, listOf, roleName, seatName, t } from "../texts";
import { Button, Wording } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Disease, Pawn } from "../ui/pieces";
import { describe, iconOf } from "./describe";
import { previewed } from "./marks";
import { cureCardsOf } from "./onCards";
import { type Part, WAYS } from "./options";
import { play } from "./picker";
import { optionsOf, type Pick } from "./questions";

/** The button that names an action, or the first of several steps, and plays it. */
export function Confirm(props: {
  steps: ActionJson[];
  words: string;
  note?: string;
  primary: boolean;
  onClick: () => void;
}) {
  const { steps, words, note, primary } = props;
  const preview = (shown: ActionJson[] | null) => () => {
    previewed.value = shown;
  };
  const [first] = steps;
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      data-action={steps.map(({ text }) => text).join(", ")}
      onClick={props.onClick}
      onPointerEnter={preview(steps)}
      onFocus={preview(steps)}
      onPointerLeave={preview(null)}
      onBlur={preview(null)}
    >
      {first?.colour ? (
        <Disease colour={first.colour} size={18} />
      ) : (
        <Icon name={iconOf(first?.verb ?? "")} />
      )}
      <Wording note={note}>{words}</Wording>
    </button>
  );
}

export const costOf = (cards: string[]): string =>
  cards.length
    ? t("play.with-cards", { count: cards.length, list: listOf(cards.map(cardName)) })
    : t("play.no-card");

/** What a move costs. A card that is only shown is named too. */
const fareOf = ({ uses = [], spends = [] }: ActionJson): string =>
  uses.length && !spends.length
    ? t("play.keeps-card", { list: listOf(uses.map(cardName)) })
    : costOf(spends);

/** Whole actions to choose from. With `lead`, the first stands out. */
export function Wholes(props: { seat: string; options: ActionJson[]; lead?: boolean }) {
  const { seat, options, lead = options.length === 1 } = props;
  return options.map((action, index) => (
    <Confirm
      key={action.text}
      steps={[action]}
      words={describe(action)}
      note={action.verb in WAYS ? fareOf(action) : undefined}
      primary={lead && index === 0}
      onClick={() => play(seat, action)}
    />
  ));
}

export function Value(props: {
  part: Part;
  value: string;
  board: BoardJson;
  pressed?: boolean;
  onClick: () => void;
}) {
  const { part, value, board } = props;
  let picture: ComponentChildren = <Suit card={value} size={16} />;
  let words: ComponentChildren = <CardName card={value} />;
  let note: string | undefined;
  if (part === "verb") {
    [picture, words] = [<Icon key="icon" name={iconOf(value)} />, t(`play.verb.${value}`)];
  } else if (part === "seat") {
    const role = playerOf(board, value)?.role;
    [picture, words] = [<Pawn key="pawn" seat={value} role={role} />, seatName(value)];
  } else if (part === "colour") {
    [picture, words] = [<Disease key="shape" colour={value} size={18} />, colourName(value)];
  } else if (part === "role") {
    [picture, words] = [null, roleName(value)];
    note = abilityOf(value);
  } else if (!value) {
    [picture, words] = [<Icon key="icon" name="build" />, t("play.new-station")];
  } else if (part === "city") {
    note = byColour(board.cubes[value])
      .map(([colour, count]) => t("page.cubes", { colour, count }))
      .join(", ");
  }
  return (
    <button
      type="button"
      class="button"
      data-value={value}
      aria-pressed={props.pressed}
      onClick={props.onClick}
      {...pointsAt(isCity(value) ? [value] : [])}
    >
      {picture}
      <Wording note={note}>{words}</Wording>
    </button>
  );
}

/** Cities are chosen on the map; a few also get buttons, and the list of cities has them all. */
export function Cities(props: {
  cities: string[];
  board: BoardJson;
  onCity: (city: string) => void;
}) {
  const { cities, board, onCity } = props;
  const fit = cities.length <= (isNarrow.value ? 3 : 7) ? cities : cities.filter((city) => !city);
  return (
    <>
      {fit.map((city) => (
        <Value key={city} part="city" value={city} board={board} onClick={() => onCity(city)} />
      ))}
      {fit.length < cities.length && (
        <Button icon="list" verb="cities" onClick={() => show("cities")}>
          {t("page.cities")}
        </Button>
      )}
    </>
  );
}

/** Pays a cure with the cards that are chosen in the hand. */
export function CureCards({ pick }: { pick: Pick }) {
  const [options, chosen] = [optionsOf(pick), cureCardsOf(pick)];
  const match = options.find(
    ({ cards = [] }) => String([...cards].sort()) === String([...chosen].sort()),
  );
  const sizes = [...new Set(options.map(({ cards = [] }) => cards.length))];
  const isPurple = options[0]?.colour === "purple";
  const notes = [
    !match && isPurple && sizes.includes(chosen.length)
      ? t("play.cure-key")
      : t("play.cure-count", { chosen: chosen.length, needed: sizes.join("/") }),
  ];
  if (match?.samples) {
    notes.push(t("play.spends-samples", { samples: t("play.samples", { count: match.samples }) }));
  }
  return (
    <Button
      class="primary"
      icon="cure"
      verb="cure"
      off={!match}
      note={notes.join(" · ")}
      onClick={() => match && play(pick.seat, match)}
    >
      {t("play.verb.cure")}
    </Button>
  );
}
