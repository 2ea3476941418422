import { useState } from "preact/hooks";
import { t } from "../texts";
import { Button, Choice } from "../ui/Button";
import { explain } from "../ui/complain";
import { Dialog } from "../ui/Dialog";
import { playOn, type Source } from "./source";

const SIDES = ["team", "terrorist"] as const;
type Side = (typeof SIDES)[number];

interface Props {
  source: Source;
  moves: number;
  /** Where in the game that is, in words. */
  caption: string;
  /** The side to offer first, or null if there is only the team. */
  side: Side | null;
  onClose: () => void;
}

/** Lays a new table at a step of the game, with bots on the other side. */
export function PlayOn({ source, moves, caption, side: offered, onClose }: Props) {
  const [side, setSide] = useState<Side>(offered ?? "team");
  const [cards, setCards] = useState("same");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function start() {
    if (busy) return;
    setBusy(true);
    try {
      await playOn(source, { moves, side, reshuffle: cards === "shuffled" });
    } catch (error) {
      setProblem(explain(error));
      setBusy(false);
    }
  }

  return (
    <Dialog title={t("replay.play-on")} onClose={onClose}>
      <p class="muted">{caption}</p>
      {offered && (
        <Choice
          label={t("replay.play-on.side")}
          value={side}
          options={SIDES.map((id) => [id, t(`replay.view.${id}`)])}
          onChange={setSide}
        />
      )}
      <Choice
        label={t("replay.play-on.cards")}
        value={cards}
        options={["same", "shuffled"].map((id) => [
          id,
          t(`replay.play-on.${id}`),
          t(`replay.play-on.${id}-note`),
        ])}
        onChange={setCards}
      />
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      <Button class="primary" icon="play" off={busy} onClick={start}>
        {t("replay.play-on.start")}
      </Button>
    </Dialog>
  );
}
