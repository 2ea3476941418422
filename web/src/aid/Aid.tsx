import "./aid.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { Button, Switch } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type Chapter, chapters, searched } from "./contents";
import { Dealing } from "./Dealing";
import { marked, Prose } from "./Prose";
import { isPrinting } from "./printing";
import { inPlay, type Scope } from "./scope";
import { wordsOf } from "./search";

const countTopics = (list: Chapter[]): number => list.flatMap(({ topics }) => topics).length;

const Unused = () => <span class="aid-unused caps">{t("aid.unused")}</span>;

/** The rules that a scope uses, with a list of chapters and a search. Children go beside that. */
export function Aid(props: { scope: Scope | null; topic?: string; children?: ComponentChildren }) {
  const { scope, topic, children } = props;
  const [search, setSearch] = useState("");
  const [everything, setEverything] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const words = isPrinting.value ? [] : wordsOf(search);
  const [used, all] = [inPlay(scope), inPlay(null)];
  const shown = searched(chapters(everything ? all : used, used, topic), words);
  const found = countTopics(shown);
  const elsewhere = countTopics(searched(chapters(all, used), words)) - found;

  const goTo = (selector: string) => {
    const target = root.current?.querySelector<HTMLElement>(selector);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView();
  };
  useLayoutEffect(() => {
    // A dialog round the aid opens, and takes the focus, only after this effect.
    if (topic) queueMicrotask(() => goTo(`[data-topic="${CSS.escape(topic)}"]`));
  }, [topic]);

  return (
    <div class="aid" ref={root}>
      <search class="aid-search">
        <Icon name="search" />
        <input
          type="search"
          aria-label={t("aid.search")}
          placeholder={t("aid.search")}
          value={search}
          onInput={(event) => {
            setSearch(event.currentTarget.value);
            root.current?.scrollIntoView();
          }}
        />
        {children}
      </search>
      <nav class="aid-contents" aria-label={t("aid.contents")} hidden={words.length > 0}>
        {shown.map(({ id }) => (
          <Button key={id} class="quiet" onClick={() => goTo(`[data-chapter="${id}"]`)}>
            {t(`aid.chapter.${id}`)}
          </Button>
        ))}
      </nav>
      <div class="aid-text">
        <p class="aid-found muted" role="status">
          {words.length > 0 &&
            (found ? t("aid.found", { count: found }) : t("aid.nothing-found", { words: search }))}
        </p>
        {shown.map((chapter) => (
          <section key={chapter.id} class={`aid-chapter aid-on-${chapter.id}`}>
            <h2 data-chapter={chapter.id} tabIndex={-1}>
              {t(`aid.chapter.${chapter.id}`)}
            </h2>
            {chapter.topics.map(({ id, icon, title, inForce, passages }) => (
              <article key={id} data-topic={id} aria-current={id === topic} tabIndex={-1}>
                <h3>
                  {icon && <Icon name={icon} />}
                  <span>{marked(title, words)}</span>
                  {!inForce && <Unused />}
                </h3>
                {passages.map((passage, index) =>
                  passage.inForce || !inForce ? (
                    <Prose key={index} lines={passage.lines} words={words} />
                  ) : (
                    <div key={index} class="aid-aside">
                      <Unused />
                      <Prose lines={passage.lines} words={words} />
                    </div>
                  ),
                )}
                {id === "players" && <Dealing scope={scope} />}
              </article>
            ))}
          </section>
        ))}
        {(everything || elsewhere > 0) && (
          <Switch
            on={everything}
            onChange={setEverything}
            note={everything ? undefined : t("aid.found-elsewhere", { count: elsewhere })}
          >
            {t("aid.everything")}
          </Switch>
        )}
      </div>
    </div>
  );
}
