import { cityOfSeat, seatsOf } from "../model/board";
import { CITIES, cityOf } from "../model/world";
import type { BoardJson } from "../protocol";
import { cityName, t } from "../texts";
import { Icon, type IconName } from "../ui/Icon";
import { type Point, pawnSpot, type StackSpot, stationSpot, WIDTH } from "./geometry";
import type { Marks } from "./marks";
import { place } from "./Names";

interface Tag {
  city: string;
  kind: "note" | "loud" | "clue";
  icon?: IconName;
  words: string;
}

/** A box by its centre. The greater its `weight`, the worse it is to hide it. */
type Box = Point & { width: number; height: number; weight?: number };

const LETTER = 6.6;
const square = (centre: Point): Box => ({
  x: centre.x,
  y: centre.y,
  width: 32,
  height: 32,
  weight: 4,
});

function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return Math.max(0, across) * Math.max(0, down) * (other.weight ?? 1);
}

/** Roughly what cities, names and pieces take up. */
function taken(board: BoardJson, stacks: StackSpot[]): Box[] {
  const names = CITIES.map(({ id, x, y, label }) => {
    const width = 20 + LETTER * cityName(id).length;
    const aside = { left: -1, right: 1, top: 0, bottom: 0 }[label] * (20 + width / 2);
    const below = { left: 0, right: 0, top: -29, bottom: 29 }[label];
    return { x: x + aside, y: y + below, width, height: 19 };
  });
  const pawns = seatsOf(board).flatMap((seat) => cityOfSeat(board, seat) ?? []);
  const spots = [...pawns.map((city) => pawnSpot(city, 1, 2)), ...board.stations.map(stationSpot)];
  return [...names, ...[...CITIES, ...stacks, ...spots].map(square)];
}

/** The place around its city where a tag hides least, without straying far. */
function freeSpot({ city, words }: Tag, boxes: Box[]): Box {
  const { x, y } = cityOf(city);
  const width = 34 + LETTER * words.length;
  const spots = [
    [22, -28],
    [22, 28],
    [24, 0],
    [62, 0],
    [-width / 2, -54],
    [-width / 2, 54],
  ] as const;
  const choices = [1, -1]
    .flatMap((side) =>
      spots.map(([gap, dy]) => ({ x: x + side * (gap + width / 2), y: y + dy, width, height: 23 })),
    )
    .filter((box) => box.x > width / 2 && box.x < WIDTH - width / 2 && box.y > 96 && box.y < 804);
  const hidden = (box: Box) =>
    boxes.reduce((sum, other) => sum + overlap(box, other), 6 * Math.abs(box.y - y));
  return choices.reduce((best, box) => (hidden(box) < hidden(best) ? box : best));
}

/** A line from the city to the near end of its tag, so that no neighbour seems to be meant. */
function leader(city: Point, box: Box) {
  const reach = box.width / 2 - 12;
  const dx = Math.max(box.x - reach, Math.min(box.x + reach, city.x)) - city.x;
  const dy = box.y - city.y;
  return { ...place(city), width: `${Math.hypot(dx, dy)}px`, rotate: `${Math.atan2(dy, dx)}rad` };
}

function tagsOf({ terrorist: him }: BoardJson, marks: Marks): Tag[] {
  const notes = Object.entries(marks.notes ?? {}).map(
    ([city, words]): Tag => ({ city, kind: "note", words }),
  );
  if (him?.city && him.spotted) {
    return [...notes, { city: him.city, kind: "loud", icon: "eye", words: t("page.tag.spotted") }];
  }
  const clues = (marks.sightings ?? []).map(({ kind, city, turn }): Tag => {
    return {
      city,
      kind: "clue",
      icon: kind === "sighted" ? "eye" : "drop",
      words: t(`page.tag.${kind}`, { turn }),
    };
  });
  const own: Tag[] =
    him?.city && marks.own
      ? [{ city: him.city, kind: "loud", icon: "unseen", words: t("page.tag.you") }]
      : [];
  return [...notes, ...own, ...clues];
}

/** Short remarks beside cities, one each. The panels and the log tell a screen reader the same. */
export function Tags(props: { board: BoardJson; marks: Marks; stacks: StackSpot[] }) {
  const tags = tagsOf(props.board, props.marks);
  const boxes = tags.length ? taken(props.board, props.stacks) : [];
  return (
    <div aria-hidden="true">
      {tags
        .filter((tag) => tag === tags.find(({ city }) => city === tag.city))
        .map((tag) => {
          const spot = freeSpot(tag, boxes);
          boxes.push(spot);
          return (
            <div key={tag.city} class={`tag ${tag.kind}`}>
              <i style={leader(cityOf(tag.city), spot)} />
              <span style={place(spot)}>
                {tag.icon && <Icon name={tag.icon} size={15} />}
                {tag.words}
              </span>
            </div>
          );
        })}
    </div>
  );
}
