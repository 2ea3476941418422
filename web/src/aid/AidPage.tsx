import { useEffect } from "preact/hooks";
import { isAmong } from "../model/world";
import { CHALLENGES, HOUSE_RULES, RIVAL_CHALLENGES } from "../protocol";
import { Link } from "../router";
import { stored } from "../storage";
import { listOf, loadTexts, t } from "../texts";
import { Button } from "../ui/Button";
import { LanguageChoice } from "../ui/LanguageChoice";
import { Logo } from "../ui/pieces";
import { Aid } from "./Aid";
import { titleOf } from "./contents";
import { Pad } from "./Pad";
import { printAid } from "./printing";

await loadTexts("aid", "synonyms");

const chosen = stored<string[]>("aid", ["bio-terrorist"]);
const isChosen = (id: string) => chosen.value.includes(id);

function Option({ id, name = titleOf(id) }: { id: string; name?: string }) {
  const toggle = () => {
    const dropped: string[] = isAmong(RIVAL_CHALLENGES, id) ? RIVAL_CHALLENGES : [id];
    const others = chosen.value.filter((other) => !dropped.includes(other));
    chosen.value = isChosen(id) ? others : [...others, id];
  };
  return (
    <Button pressed={isChosen(id)} icon={isChosen(id) ? "check" : "plus"} onClick={toggle}>
      {name}
    </Button>
  );
}

/** The aid by itself, for a group with the cardboard game. `/aid#outbreak` opens on a topic. */
export default function AidPage() {
  const title = t("aid.title");
  useEffect(() => {
    const before = document.title;
    document.title = `${title} · Fifth Strain`;
    return () => {
      document.title = before;
    };
  }, [title]);
  const scope = {
    challenges: CHALLENGES.filter(isChosen),
    house_rules: HOUSE_RULES.filter(isChosen),
    setup: { box: isChosen("base") ? "base" : "brink" },
  };
  return (
    <main class="page aid-page">
      <header class="row wrap">
        <Link href="/">
          <Logo />
        </Link>
        <LanguageChoice />
        <Button onClick={printAid}>{t("aid.print")}</Button>
      </header>
      <h1>{title}</h1>
      <p class="muted">
        {t("aid.about")} <span class="aid-unprinted">{t("aid.printed")}</span>
      </p>
      <details class="aid-options panel">
        <summary>
          <b>{t("aid.choose")}</b>{" "}
          <span class="muted">
            {listOf([...scope.challenges, ...scope.house_rules].map(titleOf))}
          </span>
        </summary>
        <fieldset class="choice">
          <legend class="caps">{t("aid.challenges")}</legend>
          {CHALLENGES.map((id) => (
            <Option key={id} id={id} />
          ))}
          <Option id="base" name={t("aid.choose-base")} />
        </fieldset>
        <fieldset class="choice">
          <legend class="caps">{t("aid.chapter.house-rules")}</legend>
          {HOUSE_RULES.map((id) => (
            <Option key={id} id={id} />
          ))}
        </fieldset>
      </details>
      <Aid scope={scope} topic={location.hash.slice(1)} />
      {isChosen("bio-terrorist") && <Pad />}
    </main>
  );
}
