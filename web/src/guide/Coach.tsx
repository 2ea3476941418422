import "./coach.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { coached, lookAt } from "../board/spotlight";
import { api, complain, enter } from "../net/api";
import type { Command, GuideJson, Key } from "../protocol";
import { Link } from "../router";
import { game } from "../table/session";
import { loadTexts, t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type Step, stepsOf } from "./lessons";

await loadTexts("guide");

/** Ring the cities that a step is about, and let its control pulse (see coach.css). */
function usePointer(step?: Step): void {
  const { verb, card, city, show = [] } = step ?? {};
  useEffect(() => {
    if (!verb) return;
    coached.value = city ? [city] : show;
    lookAt(...coached.value);
    const sheet = new CSSStyleSheet();
    const controls = [`[data-verb="${verb}"]`, ...(card ? [`[data-card="${card}"]`] : [])];
    sheet.replaceSync(`${controls} { outline: var(--coach-ring); animation: coach 1s infinite }`);
    document.adoptedStyleSheets = [sheet];
    return () => {
      coached.value = [];
      document.adoptedStyleSheets = [];
    };
  }, [verb, card, city, step?.lesson]);
}

interface NoteProps {
  /** The start of the keys of its title and text. */
  about: string;
  step?: Step;
  task?: string;
  children?: ComponentChildren;
}

function Note({ about, step, task, children }: NoteProps) {
  const [foldedAway, setFoldedAway] = useState("");
  const folded = foldedAway === about;
  return (
    <aside class="coach panel" aria-label={t("guide.name")}>
      <div class="coach-words" aria-live="polite">
        <h2 hidden={folded && !!task}>
          {t(`${about}.title`)}{" "}
          {step && (
            <span class="caps">
              {t("guide.progress", { number: step.number, count: step.count })}
            </span>
          )}
        </h2>
        <p hidden={folded}>{t(`${about}.text`)}</p>
        {task && (
          <p class="coach-task">
            <Icon name="arrow" /> {task}
          </p>
        )}
      </div>
      <div class="coach-tools">
        <Button
          class="quiet"
          icon={folded ? "down" : "up"}
          label={t(folded ? "guide.unfold" : "guide.fold")}
          onClick={() => setFoldedAway(folded ? "" : about)}
        />
        {step && !folded && (
          <Button
            class="quiet"
            icon="help"
            label={t("guide.rule")}
            onClick={() => openAid(topicOf.verb(step.verb, step.seat))}
          />
        )}
      </div>
      {children && !folded && <div class="row wrap">{children}</div>}
    </aside>
  );
}

/** Talks a newcomer through a guided game. All that it says follows from the server's state. */
export default function Coach(props: { guide: GuideJson; send: (command: Command) => unknown }) {
  const { name, played, strayed } = props.guide;
  const outcome = game.value?.table.outcome;
  const isPaused = !!game.value?.pause;
  const steps = stepsOf(name);
  // A pause belongs to the lesson whose last move led to it.
  const step = strayed || outcome ? undefined : steps[isPaused ? played - 1 : played];
  const wanted = step && isPaused ? { ...step, verb: "continue", isMine: true } : step;
  usePointer(wanted?.isMine ? wanted : undefined);

  if (outcome?.winner === name) {
    const other = name === "team" ? "terrorist" : "team";
    const learnOther = () => api<Key>("guides", { guide: other }).then(enter, complain);
    return (
      <Note about={`guide.${name}.won`}>
        <Button class="primary" onClick={learnOther}>
          {t(`guide.other-side.${name}`)}
        </Button>
        <Link class="button" href="/">
          {t("guide.real-game")}
        </Link>
      </Note>
    );
  }
  if (!wanted) {
    return (
      <Note about={outcome ? "guide.lost" : "guide.strayed"}>
        <Button class="primary" icon="undo" onClick={() => props.send({ type: "guide-back" })}>
          {t("guide.back")}
        </Button>
      </Note>
    );
  }
  const { verb, city, card, colour, isMine, lesson } = wanted;
  const task = isMine ? t(`guide.do.${verb}`, { city, card, colour }) : t("guide.wait");
  return <Note about={`guide.${name}.${lesson}`} step={wanted} task={task} />;
}
