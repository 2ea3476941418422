import "./companion.css";
import "./news.css";
import "./controls.css";
import "./sheets.css";
import { signal } from "@preact/signals";
import { Advanced } from "../pages/Advanced";
import { LevelChoice } from "../pages/LevelChoice";
import { Shell } from "../pages/Shell";
import {
  type HouseRuleId,
  ROLES,
  type RoleId,
  SCRIPTED_BOTS,
  TEAM_SEATS,
  TEAM_SIZES_AGAINST_HIM,
} from "../protocol";
import { botName, info } from "../session/info";
import { lay } from "../session/lay";
import { levelAndStyle, StyleChoice, withStyle } from "../session/opponent";
import { stored } from "../storage";
import { breakableRole, language, roleName, t } from "../texts";
import { Button, Choice, Switch } from "../ui/Button";
import { Pawn } from "../ui/pieces";
import { toast } from "../ui/Toasts";
import { toggled } from "../ui/toggled";

// The other two are about cards and stations, which the table sees to itself.
const HOUSE_RULES: HouseRuleId[] = ["one-cube-per-chain", "infect-after-epidemic"];
const [FEWEST, MOST] = [Math.min(...TEAM_SIZES_AGAINST_HIM), Math.max(...TEAM_SIZES_AGAINST_HIM)];

/** Roles are dealt anew each evening. The rest is a group's habit. */
const habits = stored("companion-habits", {
  epidemics: 4,
  bt: "easy",
  house_rules: [] as HouseRuleId[],
});

const picked = signal<RoleId[]>([]);

type Option = [value: string, words: string, note: string];

function Roles({ roles, onChange }: { roles: RoleId[]; onChange: (roles: RoleId[]) => void }) {
  const sorted = [...ROLES].sort((one, other) =>
    roleName(one).localeCompare(roleName(other), language.value),
  );
  return (
    <fieldset class="pairs roles box-colours">
      <legend class="caps">{t("companion.roles")}</legend>
      {sorted.map((role) => {
        const place = roles.indexOf(role);
        const isOff = place < 0 && roles.length === MOST;
        const choose = () =>
          isOff
            ? toast(t("companion.most-roles", { count: MOST }))
            : onChange(toggled(roles, role));
        return (
          <Button key={role} verb={role} pressed={place >= 0} off={isOff} onClick={choose}>
            <Pawn seat={TEAM_SEATS[place] ?? ""} role={role} /> {place >= 0 && `${place + 1}. `}
            {breakableRole(role)}
          </Button>
        );
      })}
    </fieldset>
  );
}

export default function NewEvening() {
  const roles = picked.value;
  const setRoles = (chosen: RoleId[]) => {
    picked.value = chosen;
  };
  const { epidemics, bt, house_rules } = habits.value;
  const change = (changes: Partial<typeof habits.value>) => {
    habits.value = { ...habits.value, ...changes };
  };
  const bots = SCRIPTED_BOTS.filter((bot) => info.value?.bots.includes(bot) ?? true);
  const [level, style] = levelAndStyle(bt);
  const isReady = roles.length >= FEWEST;
  const pick = t("companion.pick-roles", { count: FEWEST });
  const begin = () =>
    lay("tables", {
      setup: { cardboard: true, team: roles.length, roles, epidemics, house_rules },
      seats: { ...Object.fromEntries(roles.map((_, place) => [TEAM_SEATS[place], "me"])), bt },
      options: { pace: "instant", hints: false, counter: false },
    });
  return (
    <Shell>
      <h1>{t("page.cardboard")}</h1>
      <p class="muted">{t("companion.about")}</p>
      <section class="panel column">
        <Roles roles={roles} onChange={setRoles} />
      </section>
      <section class="panel column">
        <LevelChoice value={epidemics} onChange={(epidemics) => change({ epidemics })} />
        <Choice
          label={t("companion.opponent")}
          value={level}
          options={[
            ...bots.map((bot): Option => [bot, botName(bot), t(`companion.bot.${bot}`)]),
            ["me", t("companion.person"), t("companion.behind-curtain")],
            ["open", t("companion.person"), t("companion.own-phone")],
          ]}
          onChange={(level) => change({ bt: withStyle(level, style) })}
        />
        <StyleChoice bot={bt} onChange={(bt) => change({ bt })} />
      </section>
      <Advanced class="panel" open={house_rules.length > 0}>
        <p class="caps">{t("page.house-rules")}</p>
        {HOUSE_RULES.map((rule) => (
          <Switch
            key={rule}
            on={house_rules.includes(rule)}
            note={t(`page.rule-note.${rule}`)}
            onChange={() => change({ house_rules: toggled(house_rules, rule) })}
          >
            {t(`page.rule.${rule}`)}
          </Switch>
        ))}
      </Advanced>
      <div class="launch panel row">
        <span class="grow box-colours">
          {isReady
            ? roles.map((role, place) => (
                <Pawn key={role} seat={TEAM_SEATS[place] ?? ""} role={role} size={28} />
              ))
            : pick}
          <small class="muted">
            {t(`page.level.${epidemics}`)} ·{" "}
            {bots.includes(level) ? botName(bt) : t("companion.person")}
          </small>
        </span>
        <Button
          class="primary"
          icon="arrow"
          verb="lay"
          off={!isReady}
          onClick={isReady ? begin : () => toast(pick)}
        >
          {t("companion.begin")}
        </Button>
      </div>
    </Shell>
  );
}
