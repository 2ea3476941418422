import { useEffect } from "preact/hooks";
import type { RoomJson, YouJson } from "../protocol";
import { send, wonder } from "../session/session";
import { usualStops } from "../settings";
import { t } from "../texts";
import { Choice } from "../ui/Button";

const STOPS = ["all", "urgent", "epidemics"] as const;

/** A table stops at every pause, as programs expect, until the page brings its person's choice. */
export function useUsualStops({ you, guide, stage }: RoomJson, isOfTeam: boolean): void {
  const isOpen = isOfTeam && you?.stops_unchosen && !guide && stage === "playing";
  useEffect(() => {
    if (isOpen) wonder({ type: "prefer", stops: usualStops.value });
  }, [isOpen]);
}

export function StopsChoice({ you }: { you: YouJson }) {
  const choose = (stops: YouJson["stops"]) => {
    usualStops.value = stops;
    send({ type: "prefer", stops });
  };
  return (
    <>
      <Choice
        label={t("map.stops")}
        value={you.stops}
        options={STOPS.map((one): [typeof one, string] => [one, t(`map.stops-at.${one}`)])}
        onChange={choose}
      />
      <p class="muted">{t(`map.stops-note.${you.stops}`)}</p>
    </>
  );
}
