import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { isAmong } from "../model/world";
import {
  BASE_ROLES,
  CHALLENGES,
  type ChallengeId,
  HOUSE_RULES,
  type HouseRuleId,
  type OptionsJson,
  RIVAL_CHALLENGES,
  ROLES,
  type RoleId,
  TEAM_SEATS,
  TEAM_SIZES,
  TEAM_SIZES_AGAINST_HIM,
} from "../protocol";
import { botName, botsFor, info } from "../session/info";
import { lay } from "../session/lay";
import { levelAndStyle, StyleChoice, withStyle } from "../session/opponent";
import { ownName, speed } from "../settings";
import { roleName, t } from "../texts";
import { Button, Choice, Switch } from "../ui/Button";
import { Pawn } from "../ui/pieces";
import { toggled } from "../ui/toggled";
import { Advanced } from "./Advanced";
import { Chance } from "./Chance";
import { HelpSwitches } from "./HelpSwitches";
import { LevelChoice } from "./LevelChoice";
import { Shell } from "./Shell";

const FIRST_DRAFT = {
  team: 2,
  epidemics: 4,
  challenges: ["bio-terrorist"] as ChallengeId[],
  house_rules: [] as HouseRuleId[],
  box: "brink",
  closed_hands: false,
  hasEvents: true,
  holders: { p1: "me", bt: "easy" } as Record<string, string>,
  roles: {} as Record<string, RoleId | "">,
  options: { overlay: true, counter: true, hints: true } as OptionsJson,
  seed: "",
};
type Draft = typeof FIRST_DRAFT;
/** It outlasts the page, for whoever comes Back to it. */
const lastDraft = signal(FIRST_DRAFT);

/** A bot takes any open seat that nobody comes for. */
export function seatFriends(): void {
  const holders = Object.fromEntries([...TEAM_SEATS, "bt"].map((seat) => [seat, "open"]));
  lastDraft.value = { ...lastDraft.value, holders: { ...holders, p1: "me" } };
}

interface Part {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

const hasTerrorist = (draft: Draft) => draft.challenges.includes("bio-terrorist");
const sizesFor = (draft: Draft) => (hasTerrorist(draft) ? TEAM_SIZES_AGAINST_HIM : TEAM_SIZES);
const teamOf = (draft: Draft) => TEAM_SEATS.slice(0, draft.team);
const seatsOf = (draft: Draft) => [...teamOf(draft), ...(hasTerrorist(draft) ? ["bt"] : [])];
const holderIn = (draft: Draft, seat: string) => draft.holders[seat] ?? "standard";

const rolesIn = (draft: Draft): readonly RoleId[] => (draft.box === "base" ? BASE_ROLES : ROLES);

/** Drops what a change has ruled out. A role is free again once its seat or its box is gone. */
function tidied(draft: Draft): Draft {
  const team = Math.min(draft.team, Math.max(...sizesFor(draft)));
  const seats = TEAM_SEATS.slice(0, team);
  const kept = Object.entries(draft.roles).filter(
    ([seat, role]) => isAmong(seats, seat) && isAmong(rolesIn(draft), role),
  );
  const closed_hands = draft.closed_hands && hasTerrorist(draft);
  return { ...draft, team, closed_hands, roles: Object.fromEntries(kept) };
}

function SeatRow({ draft, change, seat }: Part & { seat: string }) {
  const name = seat === "bt" ? t("page.terrorist") : t("page.seat", { number: seat.slice(1) });
  const taken = teamOf(draft).map((other) => other !== seat && draft.roles[other]);
  const [level, style] = levelAndStyle(holderIn(draft, seat));
  const hand = (holder: string) => change({ holders: { ...draft.holders, [seat]: holder } });
  return (
    <div class="seat-row">
      <b class="row">
        <Pawn seat={seat} role={draft.roles[seat]} size={30} /> {name}
      </b>
      <select
        aria-label={t("page.holder-of", { name })}
        value={level}
        onChange={(event) => hand(withStyle(event.currentTarget.value, style))}
      >
        <option value="me">{t("page.holder.me")}</option>
        <option value="open">{t("page.holder.open")}</option>
        {botsFor(seat).map((bot) => (
          <option key={bot} value={bot}>
            {botName(bot)}
          </option>
        ))}
      </select>
      {seat === "bt" && <StyleChoice bot={holderIn(draft, seat)} onChange={hand} />}
      {seat !== "bt" && (
        <select
          aria-label={t("page.role-of", { name })}
          value={draft.roles[seat] ?? ""}
          onChange={(event) =>
            change({ roles: { ...draft.roles, [seat]: event.currentTarget.value as RoleId } })
          }
        >
          <option value="">{t("page.role-dealt")}</option>
          {rolesIn(draft).map((role) => (
            <option key={role} value={role} disabled={taken.includes(role)}>
              {roleName(role)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function Seats({ draft, change }: Part) {
  const here = seatsOf(draft).filter((seat) => holderIn(draft, seat) === "me");
  return (
    <section class="panel column">
      <h2>{t("page.seats")}</h2>
      <Choice
        label={t("page.team-size")}
        value={draft.team}
        options={sizesFor(draft).map((size) => [size, String(size)])}
        onChange={(team) => change({ team })}
      />
      {seatsOf(draft).map((seat) => (
        <SeatRow key={seat} draft={draft} change={change} seat={seat} />
      ))}
      {here.includes("bt") && here.length > 1 && (
        <p class="muted small-print">{t("page.seats-note")}</p>
      )}
      <label class="field">
        <span class="caps">{t("page.your-name")}</span>
        <input
          value={ownName.value}
          maxLength={info.value?.name_length}
          autocomplete="nickname"
          onInput={(event) => {
            ownName.value = event.currentTarget.value;
          }}
        />
      </label>
    </section>
  );
}

function Rules({ draft, change }: Part) {
  const choose = (challenge: ChallengeId, on: boolean) => {
    const rivals = on && RIVAL_CHALLENGES.includes(challenge) ? RIVAL_CHALLENGES : [];
    const others = draft.challenges.filter((other) => !rivals.includes(other));
    change({ challenges: toggled(others, challenge, on) });
  };
  return (
    <section class="panel column">
      <h2>{t("page.game")}</h2>
      <LevelChoice value={draft.epidemics} onChange={(epidemics) => change({ epidemics })} />
      <fieldset>
        <legend class="caps">{t("page.challenges")}</legend>
        {CHALLENGES.map((challenge) => (
          <Switch
            key={challenge}
            on={draft.challenges.includes(challenge)}
            note={t(`page.rule-note.${challenge}`)}
            onChange={(on) => choose(challenge, on)}
          >
            {t(`page.rule.${challenge}`)}
          </Switch>
        ))}
      </fieldset>
    </section>
  );
}

const EXTRAS = ["house_rules", "box", "hasEvents", "closed_hands", "options", "seed"] as const;

function Extras({ draft, change }: Part) {
  const isPreset = draft.house_rules.length === HOUSE_RULES.length;
  // What was chosen on an earlier visit must not be folded away.
  const [wasChanged] = useState(() =>
    EXTRAS.some((name) => JSON.stringify(draft[name]) !== JSON.stringify(FIRST_DRAFT[name])),
  );
  return (
    <Advanced class="panel" open={wasChanged}>
      <div class="sides">
        <fieldset>
          <legend class="caps">{t("page.house-rules")}</legend>
          <Switch
            on={isPreset}
            note={t("page.preset-note")}
            onChange={(on) => change({ house_rules: on ? [...HOUSE_RULES] : [] })}
          >
            <b>{t("page.preset")}</b>
          </Switch>
          {HOUSE_RULES.map((rule) => (
            <Switch
              key={rule}
              on={draft.house_rules.includes(rule)}
              note={t(`page.rule-note.${rule}`)}
              onChange={(on) => change({ house_rules: toggled(draft.house_rules, rule, on) })}
            >
              {t(`page.rule.${rule}`)}
            </Switch>
          ))}
        </fieldset>
        <fieldset>
          <legend class="caps">{t("page.cards-and-help")}</legend>
          <Switch
            on={draft.box === "base"}
            onChange={(on) => change({ box: on ? "base" : "brink" })}
          >
            {t("page.base-box")}
          </Switch>
          <Switch on={draft.hasEvents} onChange={(hasEvents) => change({ hasEvents })}>
            {t("page.with-events")}
          </Switch>
          {hasTerrorist(draft) && (
            <Switch on={draft.closed_hands} onChange={(closed_hands) => change({ closed_hands })}>
              {t("page.closed-hands")}
            </Switch>
          )}
          <HelpSwitches
            options={draft.options}
            hasTerrorist={hasTerrorist(draft)}
            costly={hasTerrorist(draft) ? ["chance"] : []}
            onChange={(options) => change({ options: { ...draft.options, ...options } })}
          />
          <label class="field">
            {t("page.seed")}
            <input
              value={draft.seed}
              onInput={(event) => change({ seed: event.currentTarget.value })}
            />
          </label>
        </fieldset>
      </div>
    </Advanced>
  );
}

export function NewTable() {
  const draft = lastDraft.value;
  const change = (changes: Partial<Draft>) => {
    lastDraft.value = tidied({ ...draft, ...changes });
  };
  const part = { draft, change };
  const { team, epidemics, challenges, house_rules, box, closed_hands } = draft;
  const chosen = teamOf(draft).map((seat) => draft.roles[seat] || null);
  const setup = {
    ...{ team, epidemics, challenges, house_rules, box, closed_hands },
    roles: chosen.some(Boolean) ? chosen : null,
    events: draft.hasEvents ? null : [],
  };
  const seats = Object.fromEntries(seatsOf(draft).map((seat) => [seat, holderIn(draft, seat)]));
  const options = { ...draft.options, pace: speed.value };
  return (
    <Shell>
      <h1>{t("page.new")}</h1>
      <div class="sides">
        <Seats {...part} />
        <Rules {...part} />
      </div>
      <Extras {...part} />
      <div class="launch panel row">
        <Chance setup={setup} seats={seats} />
        <Button
          class="primary"
          icon="arrow"
          verb="lay"
          onClick={() => lay("tables", { setup, seats, options, seed: draft.seed.trim() || null })}
        >
          {t(Object.values(seats).includes("open") ? "page.to-lobby" : "page.start")}
        </Button>
      </div>
    </Shell>
  );
}
