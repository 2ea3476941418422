import { useEffect } from "preact/hooks";
import type { RoomJson, YouJson } from "../protocol";
import { game, send, sendQuietly } from "../session/session";
import { usualStops } from "../settings";
import { t } from "../texts";
import { Choice } from "../ui/Button";

const STOPS = ["all", "urgent", "epidemics"] as const;

/** A table stops at every pause, as programs expect, until the page brings its person's choice. */
export function useUsualStops({ you, guide, puzzle, stage }: RoomJson, isOfTeam: boolean): void {
  const isOpen = isOfTeam && you?.stops_unchosen && !guide && !puzzle && stage === "playing";
  useEffect(() => {
    if (isOpen) sendQuietly({ type: "prefer", stops: usualStops.value });
  }, [isOpen]);
}

/** Somebody could have something to play at a pause. */
export function canPause({ setup }: RoomJson): boolean {
  const roles = game.value?.table.team.map(({ role }) => role);
  const hasAbility = roles?.some((role) => ["epidemiologist", "field-operative"].includes(role));
  return (
    !setup?.cardboard &&
    (setup?.events?.length !== 0 || !!setup.closed_hands || hasAbility !== false)
  );
}

/** Nobody else waits at a pause, or could learn anything from it. */
export const isAlone = ({ seats, setup }: RoomJson): boolean =>
  new Set(seats.flatMap(({ person }) => person ?? [])).size < 2 && !setup?.closed_hands;

export function StopsChoice({ room, you }: { room: RoomJson; you: YouJson }) {
  const choose = (stops: YouJson["stops"]) => {
    usualStops.value = stops;
    send({ type: "prefer", stops });
  };
  // In company `urgent` stops for every event, as `all` does, so one button stands for both.
  const twin = you.stops === "all" ? "urgent" : "all";
  const offered = STOPS.filter((one) => isAlone(room) || one !== twin);
  const nameOf = (stops: YouJson["stops"]) =>
    stops === "urgent" && !isAlone(room) ? "all" : stops;
  return (
    <>
      <Choice
        label={t("map.stops")}
        value={you.stops}
        options={offered.map((one): [typeof one, string] => [
          one,
          t(`map.stops-at.${nameOf(one)}`),
        ])}
        onChange={choose}
      />
      <p class="muted">{t(`map.stops-note.${nameOf(you.stops)}`)}</p>
    </>
  );
}
