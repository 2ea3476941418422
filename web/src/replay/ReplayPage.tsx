import "./replay.css";
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadTexts, t } from "../texts";
import { explain } from "../ui/complain";
import { Logo } from "../ui/pieces";
import { ToStart } from "../ui/ToStart";
import { dropped, keepRecord, openRecord, useDroppedRecords } from "./dropped";
import { replayOf, type Source } from "./source";
import { stepsOf } from "./story";
import { Viewer } from "./Viewer";

await loadTexts("replay", "review");

type Loaded = ComponentProps<typeof Viewer> | { source: Source; problem: () => string };

async function load(source: Source): Promise<Loaded> {
  try {
    const replay = await replayOf(source);
    if (source instanceof File) await keepRecord(source);
    try {
      return { source, replay, steps: stepsOf(replay) };
    } catch {
      return { source, problem: () => t("replay.damaged") };
    }
  } catch (error) {
    return { source, problem: () => explain(error) };
  }
}

/** A shared game by its `id`, or else the record that was dropped or picked. */
export default function ReplayPage({ id }: { id?: string }) {
  const source = id || dropped.value;
  const [loaded, setLoaded] = useState<Loaded>();
  useDroppedRecords();
  useEffect(() => {
    let isWanted = true;
    if (source) load(source).then((result) => isWanted && setLoaded(result));
    return () => {
      isWanted = false;
    };
  }, [source]);

  const result = loaded?.source === source ? loaded : undefined;
  if (result && "steps" in result) return <Viewer {...result} />;
  return (
    <main class="page column replay-door">
      <Logo />
      <h1>{t("replay.title")}</h1>
      <p role="status" class={result ? "warning" : ""}>
        {result?.problem() ?? t(source ? "replay.loading" : "replay.pick-text")}
      </p>
      <div class="row wrap">
        <label class="button primary">
          {t("replay.pick")}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: { files } }) => files?.[0] && openRecord(files[0])}
          />
        </label>
        <ToStart />
      </div>
    </main>
  );
}
