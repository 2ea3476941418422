import type { SentenceJson, StoryJson } from "../../protocol";
import { say, t } from "../../texts";
import { Button } from "../../ui/Button";

/** How the game ended for the reader's side. It stands above all controls. */
export function Headline({ verdict: [result, ...more] }: { verdict: SentenceJson[] }) {
  return (
    <p class="review-headline panel" role="status">
      <b>{result && say(result)}</b> {more.map(say).join(" ")}
    </p>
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
