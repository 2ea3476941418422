import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SentenceJson, StoryJson } from "../../protocol";
import { say, t } from "../../texts";
import { Button } from "../../ui/Button";

/** How the game ended for the reader's side. It stands above all controls. */
export function Headline(props: { verdict: SentenceJson[]; children: ComponentChildren }) {
  const [result, ...more] = props.verdict;
  const panel = useRef<HTMLDivElement>(null);
  // On a phone the buttons that lead here lie below the map.
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [result?.key]);
  return (
    <div class="review-headline panel" ref={panel}>
      <p role="status">
        <b>{result && say(result)}</b> {more.map(say).join(" ")}
      </p>
      {props.children}
    </div>
  );
}

export function Story({ story, onGo }: { story: StoryJson; onGo: (moves: number) => void }) {
  const { turning_moves: moves } = story;
  return (
    <dl class="review-story">
      {(["accuracy", "turning_point", "habit"] as const).map((part) => {
        const sentence = story[part];
        return (
          sentence && (
            <div key={part}>
              <dt class="caps">{t(`review.story.${part}`)}</dt>
              <dd class="row">
                <span class="grow">{say(sentence)}</span>
                {part === "turning_point" && moves !== null && (
                  <Button icon="pin" label={t("review.story.go")} onClick={() => onGo(moves)} />
                )}
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
