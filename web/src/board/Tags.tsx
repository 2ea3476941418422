import { isCity } from "../model/world";
import type { BoardJson } from "../protocol";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { arrowsOf } from "./arrows";
import { inHundredths } from "./chance";
import { type Point, place, useLayout } from "./layout";
import type { Marks, Tag } from "./marks";
import { type Box, LETTER, Space } from "./space";
import { isLive } from "./Threats";

/** A line from the city to the near end of its tag, so that no neighbour seems to be meant. */
function leader(city: Point, box: Box) {
  const reach = box.width / 2 - 12;
  const dx = Math.max(box.x - reach, Math.min(box.x + reach, city.x)) - city.x;
  const dy = box.y - city.y;
  return { ...place(city), width: `${Math.hypot(dx, dy)}px`, rotate: `${Math.atan2(dy, dx)}rad` };
}

/** At most one for each city. */
function tagsOfHim({ terrorist: him }: BoardJson, { sightings = [], own }: Marks): Tag[] {
  if (him?.city && him.spotted) {
    return [{ city: him.city, kind: "loud", icon: "eye", words: t("page.tag.spotted"), brief: "" }];
  }
  const tags = sightings.map(
    ({ kind, city, turn }): Tag => ({
      ...{ city, kind: "clue", icon: kind === "sighted" ? "eye" : "drop" },
      ...{ words: t(`page.tag.${kind}`, { turn }), brief: t("page.turn-badge", { turn }) },
    }),
  );
  if (him?.city && own) {
    tags.unshift({
      city: him.city,
      kind: "loud",
      icon: "unseen",
      words: t("page.tag.you"),
      brief: "",
    });
  }
  return tags.filter((tag) => tag === tags.find(({ city }) => city === tag.city));
}

/** Each card's chance to be drawn, on a label that touches its city. */
function odds(space: Space, { odds = {}, threats = [] }: Marks) {
  return Object.entries(odds).map(([card, chance]) => {
    if (!isCity(card)) return null;
    const breaksOut = threats.some((threat) => threat.city === card && isLive(threat));
    const figure = Math.round(100 * inHundredths(chance));
    return (
      <b
        key={card}
        class={`odds ${breaksOut ? "hot" : figure < 15 ? "slight" : ""}`}
        data-of={card}
        style={place(space.touching(card))}
      >
        {figure}
        <small>%</small>
      </b>
    );
  });
}

function badges(space: Space, marks: Marks) {
  return (["route", "played", "plan"] as const).flatMap((kind) =>
    arrowsOf(space.layout, kind, marks[kind]).map(({ along, badge }, index) => {
      if (!badge) return null;
      const spot = space.on(along, 8 + LETTER * badge.length);
      return (
        <b key={kind + index} class={`trail-badge ${kind}`} style={place(spot)}>
          {badge}
        </b>
      );
    }),
  );
}

function remarks(space: Space, board: BoardJson, marks: Marks) {
  const { layout } = space;
  const ofHim = tagsOfHim(board, { ...marks, own: marks.own && layout.kind === "atlas" });
  return [...(marks.tags ?? []), ...ofHim].map(({ city, kind, icon, ...said }, index) => {
    const words = layout.kind === "atlas" ? said.words : said.brief;
    const width = 16 + (icon ? 19 : 0) + 1.1 * LETTER * words.length;
    const spot = space.beside(city, width);
    return (
      <div key={index} class={`tag ${kind}`}>
        <i style={leader(layout.city(city), spot)} />
        <span style={place(spot)}>
          {icon && <Icon name={icon} size={15} />}
          {words}
        </span>
      </div>
    );
  });
}

/**
 * All words on the map but the cities' names. Those with the least choice get their place first.
 * The names, the panels and the log tell a screen reader the same.
 */
export function Tags({ board, marks }: { board: BoardJson; marks: Marks }) {
  const space = new Space(useLayout(), board, marks.couldBe);
  return (
    <div class="tags" aria-hidden="true">
      {odds(space, marks)}
      {badges(space, marks)}
      {remarks(space, board, marks)}
    </div>
  );
}
