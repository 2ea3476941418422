import { useState } from "preact/hooks";
import { tokens } from "../net/api";
import { botName, info } from "../net/info";
import type { PersonJson, RoomJson, SeatJson } from "../protocol";
import { ownName } from "../settings";
import { seatName, seatRoles, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LinkToShare } from "../ui/LinkToShare";
import { Pawn } from "../ui/pieces";
import { hasCompany, holderOf, isHost, join, me, nameOf, personOf, send, tableId } from "./session";

/** Whether the page was opened by an address that only this computer knows. */
const IS_LOCAL = /^(localhost|127\.|\[::1\])/.test(location.hostname);

function Presence({ person }: { person: PersonJson }) {
  const words = t(person.connected ? "page.connected" : "page.away");
  return (
    <>
      <i
        class={`presence ${person.connected ? "on" : ""}`}
        role="img"
        title={words}
        aria-label={words}
      />{" "}
      {person.name}
    </>
  );
}

/** Who plays a seat, and whether they are there. */
export function Holder({ seat }: { seat: string }) {
  const { person, bot } = holderOf(seat) ?? {};
  const holder = personOf(person);
  if (!holder) return t(bot ? "page.bot" : "page.open-seat");
  return hasCompany.value || holder.id !== me.value ? <Presence person={holder} /> : null;
}

/** The address by which other devices reach this table. */
function addressesOfTable(): string[] {
  const origins =
    IS_LOCAL && info.value?.addresses.length ? info.value.addresses : [location.origin];
  return origins.map((origin) => `${origin.replace(/\/$/, "")}/t/${tableId.value}`);
}

export function Invitation() {
  const links = addressesOfTable();
  const [chosen, setChosen] = useState(0);
  return (
    <>
      <LinkToShare label={t("page.invitation")} link={links[chosen] ?? ""} qr />
      {links.length > 1 && (
        <Button class="quiet" onClick={() => setChosen((chosen + 1) % links.length)}>
          {t("page.other-address")}
        </Button>
      )}
      {info.value?.loopback_only && IS_LOCAL && (
        <p class="warning">
          {t("page.loopback")} <code>fifthstrain serve --host 0.0.0.0</code>
        </p>
      )}
    </>
  );
}

export function NameForm() {
  const [name, setName] = useState(personOf(me.value)?.name ?? ownName.value);
  const submit = (event: Event) => {
    event.preventDefault();
    join(name.trim());
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="grow"
        required
        aria-label={t("page.your-name")}
        placeholder={t("page.your-name")}
        autocomplete="nickname"
        maxLength={info.value?.name_length}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button submit verb="join" class={me.value ? "" : "primary"}>
        {t(me.value ? "page.rename" : "page.join")}
      </Button>
    </form>
  );
}

function HandOver({ seat, room }: { seat: string; room: RoomJson }) {
  const assign = (event: Event) => {
    const list = event.currentTarget as HTMLSelectElement;
    send({ type: "assign", seat, ...JSON.parse(list.value) });
    list.value = "";
  };
  return (
    <select
      class="hand-over"
      aria-label={t("page.hand-over-seat", { seat })}
      value=""
      onChange={assign}
    >
      <option value="" disabled>
        {t("page.hand-over")}
      </option>
      {room.people.map(({ id, name }) => (
        <option key={id} value={JSON.stringify({ person: id })}>
          {name}
        </option>
      ))}
      {info.value?.bots.map((bot) => (
        <option key={bot} value={JSON.stringify({ bot })}>
          {botName(bot)}
        </option>
      ))}
      <option value="{}">{t("page.open-seat")}</option>
    </select>
  );
}

function SeatLine({ held: { seat, person, bot }, room }: { held: SeatJson; room: RoomJson }) {
  const holder = personOf(person);
  const isOwn = !!person && person === me.value;
  return (
    <li class="row wrap" data-seat={seat}>
      <Pawn seat={seat} role={seatRoles.value[seat]} size={30} />
      <span class="grow">
        <b>{seatName(seat)}</b>
        <small class="muted">
          {holder ? <Presence person={holder} /> : bot ? botName(bot) : t("page.open-seat")}
        </small>
      </span>
      {me.value && !person && room.stage === "lobby" && (
        <Button class={bot ? "" : "on"} verb="sit" onClick={() => send({ type: "sit", seat })}>
          {t("page.sit")}
        </Button>
      )}
      {isOwn && room.stage !== "over" && (
        <Button onClick={() => send({ type: "stand", seat })}>{t("page.stand")}</Button>
      )}
      {isHost.value && !holder?.connected && room.stage !== "over" && (
        <HandOver seat={seat} room={room} />
      )}
    </li>
  );
}

export function SeatList({ room }: { room: RoomJson }) {
  return (
    <ul class="plain roster">
      {room.seats.map((held) => (
        <SeatLine key={held.seat} held={held} room={room} />
      ))}
    </ul>
  );
}

export function PersonList({ room }: { room: RoomJson }) {
  const [leaving, setLeaving] = useState<string>();
  const remove = (person: string) => {
    setLeaving(undefined);
    send({ type: "remove", person });
  };
  return (
    <>
      <ul class="plain roster">
        {room.people.map((person) => (
          <li key={person.id} class="row">
            <span class="grow">
              <Presence person={person} />
            </span>
            {person.id === room.host && <span class="caps">{t("page.host")}</span>}
            {isHost.value && person.id !== me.value && (
              <Button
                class="quiet"
                icon="close"
                label={t("page.remove", { name: person.name })}
                onClick={() => setLeaving(person.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {leaving && (
        <Dialog
          title={t("page.remove", { name: nameOf(leaving) })}
          onClose={() => setLeaving(undefined)}
        >
          <p>{t("page.remove-note")}</p>
          <Button class="danger" verb="send-away" onClick={() => remove(leaving)}>
            {t("page.remove", { name: nameOf(leaving) })}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** It is the key to one's seats, so it is shown only on request. */
export function PersonalLink() {
  const [isShown, setShown] = useState(false);
  const token = tokens.value[tableId.value];
  if (!me.value || !token) return null;
  return (
    <>
      <Button icon="lock" verb="personal-link" pressed={isShown} onClick={() => setShown(!isShown)}>
        {t("page.personal-link")}
      </Button>
      {isShown && (
        <>
          <p class="warning">{t("page.personal-link-note")}</p>
          <LinkToShare
            label={t("page.personal-link")}
            link={`${addressesOfTable()[0]}#${token}`}
            qr
          />
        </>
      )}
    </>
  );
}

export function People({ room, onClose }: { room: RoomJson; onClose: () => void }) {
  const isSeatless = me.value && !room.seats.some(({ person }) => person === me.value);
  return (
    <Dialog title={t("page.people")} onClose={onClose}>
      <NameForm />
      {isSeatless && <p>{t("page.seatless")}</p>}
      <SeatList room={room} />
      <h3 class="caps">{t("page.present")}</h3>
      <PersonList room={room} />
      <h3 class="caps">{t("page.invitation")}</h3>
      <Invitation />
      <PersonalLink />
    </Dialog>
  );
}
