import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PersonJson, RoomJson, SeatJson } from "../protocol";
import { botName, botsFor, info, openToNetwork } from "../session/info";
import {
  hasCompany,
  holderOf,
  isHost,
  join,
  me,
  nameOf,
  personOf,
  send,
  tableId,
  token,
} from "../session/session";
import { ownName } from "../settings";
import { personName, seatName, seatRoles, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LinkToShare } from "../ui/LinkToShare";
import { Pawn } from "../ui/pieces";
import { Sure } from "../ui/Sure";

/** Whether the page was opened by an address that only this computer knows. */
const IS_LOCAL = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** A camera takes whichever QR code it sees first, so there is never more than one. */
const isPersonalLinkShown = signal(false);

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
      {personName(person.name)}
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

function InvitationToServer() {
  const links = addressesOfTable();
  const [chosen, setChosen] = useState(0);
  // Until then the link would lead a friend to their own phone.
  if (info.value?.can_open) {
    return (
      <>
        <p>{t("table.open-network-note")}</p>
        <Button class="primary" icon="people" verb="open-network" onClick={openToNetwork}>
          {t("table.open-network")}
        </Button>
      </>
    );
  }
  return (
    <>
      <LinkToShare
        label={t("page.invitation")}
        link={links[chosen] ?? ""}
        qr={!isPersonalLinkShown.value}
      />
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

export let Invitation: ComponentType = InvitationToServer;

/** Once, before the first page is drawn. */
export function setInvitation(chosen: ComponentType): void {
  Invitation = chosen;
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

function HandOver({ seat, room }: { seat: SeatJson["seat"]; room: RoomJson }) {
  const [isOpen, setOpen] = useState(false);
  const offer = (words: string, to: { person?: string; bot?: string }) => {
    const assign = () => {
      setOpen(false);
      send({ type: "assign", seat, ...to });
    };
    return (
      <Button key={JSON.stringify(to)} onClick={assign}>
        {words}
      </Button>
    );
  };
  return (
    <>
      <Button
        class="hand-over"
        verb="hand-over"
        label={t("page.hand-over-seat", { seat })}
        onClick={() => setOpen(true)}
      >
        {t("page.hand-over")}
      </Button>
      {isOpen && (
        <Dialog title={t("page.hand-over-seat", { seat })} onClose={() => setOpen(false)}>
          <div class="tiles">
            {room.people.map(({ id, name }) => offer(name, { person: id }))}
            {botsFor(seat).map((bot) => offer(botName(bot), { bot }))}
            {offer(t("page.open-seat"), {})}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** In the lobby one can simply sit down again, so only a game under way asks. */
function Stand({ seat, room }: { seat: SeatJson["seat"]; room: RoomJson }) {
  const [isAsking, setAsking] = useState(false);
  const stand = () => send({ type: "stand", seat });
  return (
    <>
      <Button verb="stand" onClick={room.stage === "lobby" ? stand : () => setAsking(true)}>
        {t("page.stand")}
      </Button>
      {isAsking && (
        <Sure deed={t("page.stand")} verb="stand" onYes={stand} onClose={() => setAsking(false)}>
          {t("page.sure.stand", { seat })}
        </Sure>
      )}
    </>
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
      {isOwn && room.stage !== "over" && <Stand seat={seat} room={room} />}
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
        <Sure
          deed={t("page.remove", { name: nameOf(leaving) })}
          verb="send-away"
          onYes={() => send({ type: "remove", person: leaving })}
          onClose={() => setLeaving(undefined)}
        >
          {t("page.remove-note")}
        </Sure>
      )}
    </>
  );
}

/** It is the key to one's seats, so it is shown only on request. */
export function PersonalLink() {
  const show = (isShown: boolean) => () => {
    isPersonalLinkShown.value = isShown;
  };
  useEffect(() => show(false), []);
  if (IS_SITE || !me.value || !token.value) return null;
  return (
    <>
      <Button icon="lock" verb="personal-link" onClick={show(true)}>
        {t("page.personal-link")}
      </Button>
      {isPersonalLinkShown.value && (
        <Dialog title={t("page.personal-link")} onClose={show(false)}>
          <p class="warning">{t("page.personal-link-note")}</p>
          <LinkToShare
            label={t("page.personal-link")}
            link={`${addressesOfTable()[0]}#${token.value}`}
            qr
          />
        </Dialog>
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
      <PersonalLink />
      <h3 class="caps">{t("page.present")}</h3>
      <PersonList room={room} />
      <h3 class="caps">{t("page.invitation")}</h3>
      <Invitation />
    </Dialog>
  );
}
