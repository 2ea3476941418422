import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { openAid, watched } from "../aid";
import { Board } from "../board/Board";
import type { Marks } from "../board/marks";
import { lookAt } from "../board/spotlight";
import { linesOf, sentenceOf } from "../log/lines";
import { rolesOf } from "../model/board";
import { fatesOf, purpleKeys } from "../model/cards";
import { routeOf, sightingsOf } from "../model/route";
import { InForce } from "../panels/InForce";
import { Status } from "../panels/Status";
import type { FactJson, ReplayJson } from "../protocol";
import { isNarrow } from "../screen";
import { seatRoles, t } from "../texts";
import { Button, Choice, Switch } from "../ui/Button";
import { LanguageChoice } from "../ui/LanguageChoice";
import { toast } from "../ui/Toasts";
import { ToStart } from "../ui/ToStart";
import { useAddress } from "./address";
import { Chart } from "./Chart";
import { Controls, TimeLine } from "./Controls";
import { Details } from "./Details";
import { momentsOf } from "./moments";
import { PlayOn } from "./PlayOn";
import { Curve } from "./review/Curve";
import { Legend, marksOfLesson, type Taught } from "./review/Lesson";
import { Review } from "./review/Review";
import { useReview } from "./review/reviewing";
import { Headline, Story } from "./review/Story";
import { Share } from "./Share";
import type { Source } from "./source";
import { factsUpTo, isToldIn, type Step, seenBy, stepAfter, type View } from "./story";

const VIEWS: View[] = ["truth", "team", "terrorist"];
/** For how many turns his route stays on the map, unless all of it is wanted. */
const FRESH_TURNS = 4;

function captionOf(replay: ReplayJson, steps: Step[], at: number): string {
  const { phase, turn, to_move, active } = (steps[at] as Step).board;
  const { winner = "unfinished", reason } = replay.outcome ?? {};
  const end = reason === "conceded" ? reason : winner;
  if (at === steps.length - 1) return t(`replay.end.${end}`);
  if (phase === "hide") return t("replay.at.opening");
  return t("replay.at.turn", { turn, seat: to_move ?? active });
}

/** The fact of a step that the board should draw the eye to. */
const highlight = (news: FactJson[]): FactJson | undefined =>
  news.find(({ kind }) => kind === "outbreak") ?? news.findLast(({ city }) => city);

interface Props {
  source: Source;
  replay: ReplayJson;
  steps: Step[];
}

/** A whole game, to be stepped through. */
export function Viewer({ source, replay, steps }: Props) {
  const last = steps.length - 1;
  const { at, setAt, wholeRoute, setWholeRoute, ...address } = useAddress(last);
  const hasReview = !!replay.outcome && !replay.opening.cardboard;
  const isReviewing = hasReview && address.reviewing;
  const reviewing = useReview(source, isReviewing);
  const made = isReviewing ? reviewing.made : undefined;
  const isHis = location.hash === "#review-bt" && !!replay.opening.terrorist;
  const [side, setSide] = useState(isHis ? "terrorist" : "team");
  const verdict = made?.review.verdicts[side];
  const [chosen, setChosen] = useState<Taught>();
  const taught =
    made && chosen && stepAfter(steps, chosen.lesson.moves) === at ? chosen : undefined;
  const map = useRef<HTMLDivElement>(null);
  const [playing, setPlaying] = useState(false);
  const [view, setView] = useState<View>("truth");
  const [dialog, setDialog] = useState<"play-on" | "share" | null>(null);
  const moments = useMemo(() => momentsOf(steps, replay.take_backs), [steps]);

  const step = steps[at] as Step;
  const board = seenBy(view, step.board);
  const him = board.terrorist;
  const facts = factsUpTo(steps, at, view);
  const history = { opening: replay.opening, facts };
  const news = step.facts.filter((fact) => isToldIn(view, fact));
  const roles = rolesOf(board);
  useLayoutEffect(() => {
    seatRoles.value = roles;
    watched.value = { ...board, setup: replay.setup };
    return () => {
      watched.value = null;
    };
  }, [Object.values(roles).join()]);

  const caption = captionOf(replay, steps, at);
  const possible = Object.keys(step.couldBe).length;
  const marks: Marks = {
    couldBe: him?.spotted ? {} : step.couldBe,
    route: routeOf(facts).filter(({ turn }) => wholeRoute || turn > board.turn - FRESH_TURNS),
    sightings: sightingsOf(facts),
    fates: fatesOf(board, purpleKeys(board)),
    ...(made && taught ? marksOfLesson(taught, made, board) : { fact: highlight(news) }),
  };
  useLayoutEffect(() => {
    const { plan = [], played = [], tags = [] } = marks;
    const ways = [...plan, ...played].flatMap(({ origin, city }) => [origin, city]);
    if (taught) lookAt(...ways, ...tags.map(({ city }) => city));
  }, [taught]);

  const stopAt = (to: number) => {
    setPlaying(false);
    setAt(to);
  };
  const showMap = () => map.current?.scrollIntoView();
  const goAfter = (moves: number) => {
    stopAt(stepAfter(steps, moves));
    showMap();
  };
  const told = made?.review.findings?.stories[side];
  const story = told && <Story story={told} onGo={goAfter} />;
  const teach = (chosen: Taught) => {
    goAfter(chosen.lesson.moves);
    setChosen(chosen);
    if (him) setView(chosen.turn.seat === "bt" ? "terrorist" : "team");
  };
  const open = (name: typeof dialog) => {
    setPlaying(false);
    if (name === "play-on" && board.phase === "over") toast(t("replay.play-on.over"));
    else setDialog(name);
  };

  return (
    <div class="replay">
      <Status board={board}>
        <Button class="quiet" icon="help" label={t("page.aid")} onClick={() => openAid()} />
      </Status>
      {verdict && <Headline verdict={verdict}>{isNarrow.value && story}</Headline>}
      <main style={{ "--now": `${(100 * at) / (last || 1)}%` }}>
        <h1 class="unseen">{t("replay.title")}</h1>
        <div class="replay-board" ref={map}>
          <Board board={board} marks={marks} />
          <InForce board={board} />
        </div>
        <div class="replay-player panel">
          <Controls steps={steps} at={at} onGo={setAt} playing={playing} onPlay={setPlaying} />
          <div class="replay-caption" aria-live={playing ? "off" : "polite"}>
            <p>
              <b>{caption}</b>{" "}
              {him?.status === "free" && (
                <span class="violet">
                  {him.city && t("replay.where.really", { city: him.city })}{" "}
                  {possible > 0 && t("replay.where.could-be", { count: possible })}
                </span>
              )}
            </p>
            {made && taught ? (
              <Legend taught={taught} made={made} />
            ) : (
              <p class="muted">
                {linesOf(history)
                  .filter(({ fact }) => fact.kind !== "turn" && news.includes(fact))
                  .map(sentenceOf)
                  .join(" · ")}
              </p>
            )}
          </div>
          <TimeLine steps={steps} at={at} onGo={stopAt} moments={moments} caption={caption} />
          {made ? (
            <Curve steps={steps} at={at} review={made.review} />
          ) : (
            <Chart steps={steps} at={at} />
          )}
        </div>
        <div class="replay-side panel">
          {him && (
            <div class="bt">
              <Choice
                label={t("replay.view")}
                value={view}
                options={VIEWS.map((id) => [id, t(`replay.view.${id}`)])}
                onChange={setView}
              />
              {view !== "team" && (
                <Switch on={wholeRoute} onChange={setWholeRoute}>
                  {t("replay.whole-route")}
                </Switch>
              )}
            </div>
          )}
          <Details
            steps={steps}
            at={at}
            onGo={(to) => {
              stopAt(to);
              showMap();
              const city = moments.find((moment) => moment.at === to)?.details.city;
              if (city) lookAt(city);
            }}
            moments={moments}
            board={board}
            history={history}
            players={replay.players}
            review={
              hasReview && (
                <Review
                  {...{ source, reviewing, side }}
                  shown={taught}
                  onSide={setSide}
                  story={!isNarrow.value && story}
                  onShow={teach}
                />
              )
            }
            isReviewing={isReviewing}
            onReview={address.setReviewing}
          />
          <div class="replay-leave">
            {!board.cardboard && (
              <Button icon="play" off={board.phase === "over"} onClick={() => open("play-on")}>
                {t("replay.play-on")}
              </Button>
            )}
            {typeof source === "string" && (
              <Button icon="link" onClick={() => open("share")}>
                {t("replay.share")}
              </Button>
            )}
            <LanguageChoice />
            <ToStart />
          </div>
        </div>
      </main>
      {dialog === "play-on" && (
        <PlayOn
          source={source}
          moves={step.moves}
          caption={caption}
          side={him && him.status !== "out" ? (view === "terrorist" ? view : "team") : null}
          onClose={() => open(null)}
        />
      )}
      {dialog === "share" && <Share id={String(source)} at={at} onClose={() => open(null)} />}
    </div>
  );
}
