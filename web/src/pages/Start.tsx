import { useEffect, useRef } from "preact/hooks";
import { DISCS } from "../board/Ground";
import { edgeOf, HEIGHT, LAND, LINKS, pathOf, WIDTH } from "../board/geometry";
import { api, complain, enter } from "../net/api";
import type { Key, NewTable } from "../protocol";
import { openRecord } from "../replay/dropped";
import { Link } from "../router";
import { ownName, speed } from "../settings";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Pawn } from "../ui/pieces";
import { OwnGames } from "./OwnGames";
import { Shell } from "./Shell";

const SEATS: Record<string, NewTable["seats"]> = {
  team: { p1: "me", p2: "me", bt: "easy" },
  terrorist: { p1: "standard", p2: "standard", bt: "me" },
};

let isLaying = false;

/** Ask for a new table and go there. A double click lays one table, not two. */
export async function lay(route: "tables" | "guides", request: object): Promise<void> {
  if (isLaying) return;
  isLaying = true;
  await api<Key>(route, { name: ownName.value.trim() || null, ...request }).then(enter, complain);
  isLaying = false;
}

function Side({ side }: { side: string }) {
  const playNow = () => lay("tables", { seats: SEATS[side], options: { pace: speed.value } });
  return (
    <section class={`side panel ${side === "terrorist" ? "secret bt" : "p1"}`}>
      <h2 class="row">
        <span>
          {Object.keys(SEATS[side] ?? {})
            .filter((seat) => SEATS[side]?.[seat] === "me")
            .map((seat) => (
              <Pawn key={seat} seat={seat} size={48} />
            ))}
        </span>
        {t(`page.side.${side}`)}
      </h2>
      <p class="muted">{t(`page.pitch.${side}`)}</p>
      <Button class="primary" icon="play" verb={`play-${side}`} onClick={playNow}>
        {t(`page.play-now.${side}`)}
      </Button>
      <Button
        icon="bulb"
        verb={`guide-${side}`}
        onClick={() => lay("guides", { guide: side, options: { pace: speed.value } })}
      >
        {t("page.guided")}
      </Button>
    </section>
  );
}

function useDroppedRecords(): void {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent) => {
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) openRecord(file);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, listening);
    return () => listening.abort();
  }, []);
}

export function Start() {
  const chooser = useRef<HTMLInputElement>(null);
  useDroppedRecords();
  const take = () => chooser.current?.files?.[0] && openRecord(chooser.current.files[0]);
  return (
    <Shell>
      <svg class="backdrop" viewBox={`0 60 ${WIDTH} ${HEIGHT - 60}`} aria-hidden="true">
        <path d={LAND} fill="#1b374a" fill-rule="evenodd" />
        <path d={pathOf(LINKS.filter((link) => !edgeOf(...link)))} stroke="#86aac2" />
        {DISCS}
      </svg>
      <div class="hero">
        <h1>{t("page.headline")}</h1>
        <p class="muted">{t("page.about")}</p>
      </div>
      <div class="sides">
        <Side side="team" />
        <Side side="terrorist" />
      </div>
      <nav class="ways">
        <Link href="/new" class="button">
          <Icon name="people" size={22} />
          <span>
            {t("page.new")} <small>{t("page.new-note")}</small>
          </span>
        </Link>
        <Link href="/aid" class="button">
          <Icon name="help" size={22} />
          <span>
            {t("page.aid")} <small>{t("page.aid-note")}</small>
          </span>
        </Link>
        <Button icon="eye" note={t("page.record-note")} onClick={() => chooser.current?.click()}>
          {t("page.record")}
        </Button>
        <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={take} />
      </nav>
      <OwnGames />
      <p class="muted small-print">{t("page.unofficial")}</p>
    </Shell>
  );
}
