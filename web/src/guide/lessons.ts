import team from "../../../src/fifthstrain/table/guides/team.json";
import terrorist from "../../../src/fifthstrain/table/guides/terrorist.json";
import { isAmong, isCity } from "../model/world";
import { COLOURS } from "../protocol";

interface Guide {
  /** The learner's seats. */
  seats: string[];
  /** Each move is a seat and an action. `show` names more cities that the lesson speaks of. */
  lessons: { id: string; moves: string[]; show?: string[] }[];
}

const GUIDES: Record<string, Guide> = { team, terrorist };

/** A move of a guide's line, with the lesson that it belongs to. */
export interface Step {
  lesson: string;
  number: number;
  count: number;
  show: string[];
  isMine: boolean;
  seat: string;
  action: string;
  verb: string;
  city?: string;
  card?: string;
  colour?: string;
}

const NAMES_A_CARD = ["direct", "take", "event", "sabotage", "infect-remote", "escape"];

export function stepsOf(name: string): Step[] {
  const { seats, lessons } = GUIDES[name] ?? { seats: [], lessons: [] };
  return lessons.flatMap(({ id, moves, show = [] }, index) =>
    moves.map((move) => {
      const [seat = "", verb = "", first = ""] = move.split(" ");
      return {
        lesson: id,
        number: index + 1,
        count: lessons.length,
        show,
        isMine: seats.includes(seat),
        seat,
        action: move.slice(seat.length + 1),
        verb,
        city: isCity(first) && verb !== "sabotage" && verb !== "take" ? first : undefined,
        card: NAMES_A_CARD.includes(verb) ? first : undefined,
        colour: isAmong(COLOURS, first) ? first : undefined,
      };
    }),
  );
}
