"""The one exit: everything that a connection learns of a table is built here, from a view.

A screen is sent only what differs from what it has. So a change that its side cannot see sends it
nothing at all, and no other code has to remember to keep quiet.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import cast

from pydantic_core import from_json, to_json

from fifthstrain.analysis.verdict import verdict_of
from fifthstrain.game.describe import board_json, fact_json
from fifthstrain.game.notation import read_action
from fifthstrain.live.choices import action_json, choices
from fifthstrain.live.offers import box, offers
from fifthstrain.live.side_cache import SideCache
from fifthstrain.protocol.patches import difference
from fifthstrain.protocol.replies import ServerMessage
from fifthstrain.protocol.updates import (
    ConsentJson,
    CurtainJson,
    LogJson,
    MatesJson,
    OwnJson,
    PuzzleJson,
    RoomJson,
    UnplayedJson,
    WishJson,
    YouJson,
)
from fifthstrain.rules.facts import Fact, common_length
from fifthstrain.table import companion, guide, moves, pauses, talk, votes, waiting
from fifthstrain.table.parts import Posed
from fifthstrain.table.refusal import Refusal, phrase_json
from fifthstrain.table.results import open_terms_of, result_of
from fifthstrain.table.room import Person, Room, side_of
from fifthstrain.table.schema import PauseJson, PhraseJson, Side
from fifthstrain.table.table import Table


@dataclass(eq=False)
class Screen:
    """One connection, and what it has been told so far."""

    send: Callable[[str], None]
    dismiss: Callable[[Refusal], None]
    person: str | None = None
    side: Side | None = None
    takes_patches: bool = False
    parts: dict[str, bytes] = field(default_factory=dict)
    last_choices: bytes = b"{}"
    facts: tuple[Fact, ...] = ()
    lines: int = 0
    more_parts: Callable[[Table, Person | None], dict[str, bytes]] = lambda *_: {}
    """Those that its home adds to each update. They too must rest on this side's view alone."""
    has_lifted: bool = False
    """A curtain is lifted only for the screen that asked, so it drops when that one is left."""

    def tell(self, message: ServerMessage) -> None:
        self.send(to_json(message).decode())

    def side_shown(self, room: Room, person: Person | None) -> Side:
        if person and room.has_curtain(person) and not self.has_lifted:
            return "public"
        return room.side_shown(person)

    def refresh(
        self,
        table: Table,
        cache: SideCache,
        pause: PauseJson | None,
        connected: Collection[str],
        trouble: PhraseJson | None,
    ) -> None:
        """Sends an `Update`, put together from the texts of its parts."""
        person, news = table.room.person(self.person), {}
        room = room_json(table.room, person, connected, trouble)
        if verdict := verdict_for(table, person):
            room["verdict"] = verdict
        parts = {"room": to_json(room)}
        if table.room.game.stage != "lobby":
            if log := self.news(cache):
                news["log"] = to_json(log)
            own = to_json(own_json(table, person, cache, pause))
            parts["game"] = extended(own, table=cache.board, knowledge=cache.help)
            if cache.remarks != b"[]" or "remarks" in self.parts:
                parts["remarks"] = cache.remarks
        if chat := table.lines_since(self.lines):
            news["chat"], self.lines = to_json(chat), table.lines_said
        self.update(parts | self.more_parts(table, person), news)

    def update(self, parts: dict[str, bytes], news: dict[str, bytes]) -> None:
        """With those of the parts that have changed, unless there is nothing to tell."""
        changed = {name: text for name, text in parts.items() if text != self.parts.get(name)}
        whole, patch = {}, {}
        for name, text in changed.items():
            if self.takes_patches and name in self.parts:
                patch[name] = self.patch_for(name, text)
            else:
                whole[name] = text
        self.parts |= changed
        if members := whole | news | ({"patch": to_json(patch)} if patch else {}):
            self.send(extended(b'{"type":"update"}', **members).decode())

    def patch_for(self, name: str, text: bytes) -> object:
        old = from_json(self.parts[name])
        if name == "game":
            # Choices go while another seat moves, and come back much the same.
            if old["choices"]:
                self.last_choices = to_json(old["choices"])
            old["choices"] = from_json(self.last_choices)
        return difference(old, from_json(text))

    def news(self, cache: SideCache) -> LogJson | None:
        old, new = self.facts, cache.view.facts
        live = self.side == cache.side
        keep = common_length(old, new) if live else 0
        self.facts, self.side = new, cache.side
        if live and keep == len(old) == len(new):
            return None
        log: LogJson = {"keep": keep, "facts": [fact_json(f) for f in new[keep:]], "live": live}
        if not live:
            log["opening"] = board_json(cache.view.opening)
        return log


def extended(json_object: bytes, **members: bytes) -> bytes:
    """The text of an object that is not empty, with more members, whose values are texts too."""
    more = [b',"%b":%b' % (name.encode(), value) for name, value in members.items()]
    return b"".join([json_object[:-1], *more, b"}"])


def room_json(
    room: Room, you: Person | None, connected: Collection[str], trouble: PhraseJson | None
) -> RoomJson:
    vote = room.asking.vote
    shown: RoomJson = {
        "stage": room.game.stage,
        "setup": room.origin.setup,
        "options": room.options,
        "known_deal": room.origin.known_deal,
        "guide": room.origin.guide,
        "host": room.host,
        "people": [
            {"id": p.id, "name": p.name, "connected": p.id in connected} for p in room.people
        ],
        "seats": [
            {"seat": name, "person": s.person, "bot": s.bot} for name, s in room.seats.items()
        ],
        "you": you_json(you) if you else None,
        "vote": (
            {"id": vote.id, "motion": vote.motion, "person": vote.person, "waiting": vote.waiting}
            if vote
            else None
        ),
        "outcome": room.game.outcome,
        "share": room.game.share,
        "rematch": room.game.rematch,
        "trouble": trouble,
    }
    if room.origin.retry:
        shown["retry"] = room.origin.retry
    if room.game.taken_back:
        shown["taken_back"] = room.game.taken_back
    if room.game.style and room.game.stage == "over" and room.seats["bt"].bot:
        shown["style"] = room.game.style
    if room.origin.daily:
        shown["daily"] = room.origin.daily
    if room.origin.puzzle:
        shown["puzzle"] = puzzle_json(room, room.origin.puzzle)
    if you and room.game.outcome and (result := result_of(room, you)):
        shown["result"] = result
    if you and (terms := open_terms_of(room, you)):
        shown["terms"] = terms
    return shown


def puzzle_json(room: Room, posed: Posed) -> PuzzleJson:
    game, steps = room.game, [step.split(maxsplit=1) for step in posed.answer]
    return {
        "date": posed.date,
        "goal": posed.goal,
        "tries": game.tries,
        "ruling": game.ruling,
        "solved": game.is_solved,
        "answer": [action_json(read_action(action)) for _, action in steps if game.advised],
    }


def verdict_for(table: Table, person: Person | None) -> list[PhraseJson]:
    """Once the game is over, for whoever has played one side of it."""
    if not person or not table.room.game.outcome or table.game.view(None).scene.variant.cardboard:
        return []
    sides = {side_of(name) for name, seat in table.room.seats.items() if seat.person == person.id}
    return list(map(phrase_json, verdict_of(table.game, *sides))) if len(sides) == 1 else []


def you_json(you: Person) -> YouJson:
    shown: YouJson = {
        "id": you.id,
        "always_allow": you.always_allow,
        "stops": you.stops,
        "lost_seats": list(you.lost_seats),
        "ask_first": you.ask_first,
    }
    if you.stops == "all" and not you.has_chosen_stops:
        shown["stops_unchosen"] = True
    return shown


def own_json(
    table: Table, you: Person | None, cache: SideCache, pause: PauseJson | None
) -> OwnJson:
    room, side = table.room, cache.side
    seats = room.seats_of(you, side) if you and room.is_playing else []
    reports = you is not None and side == "team" and companion.reports(table, you)
    if reports and seats:
        seats = [room.now.to_move] if room.now.to_move and room.now.to_move != "bt" else []
    holders = pauses.holders(table, cache.view)
    waiting_for, awaited = waiting.awaited(table, pause, side)
    game: OwnJson = {
        "side": side,
        "state": room.game.counters[side],
        "choices": {seat: choices(table.view_of(seat), seat) for seat in seats},
        "waiting": awaited,
        "waiting_for": waiting_for,
        "pause": pause,
        "holds": [person for person in room.asking.holding if person in holders],
        "can_hold": False,
        "can_undo": False,
        "can_take_back": False,
        "consent": consent_json(room, seats),
        "unplayed": unplayed_json(room, seats),
        "curtain": curtain_json(room, you, side) if you and room.has_curtain(you) else None,
        "guide": guide.progress(table),
        "plans": room.talk.plans,
    }
    if mates := mates_json(room):
        game["mates"] = mates
    if you and table.on_cardboard and side != "terrorist" and room.seats_of(you, "team"):
        game["can_undo"] = not room.asking.vote and companion.undo_point(table) is not None
    elif you and seats:
        game["can_hold"] = side == "team" and you.id in holders
        if not room.asking.vote:
            game["can_undo"] = moves.undoable(table, you) > 0
            game["can_take_back"] = votes.take_back_point(table, you) is not None
    if table.on_cardboard:
        game["news_from"] = len(cache.view.facts) - companion.count_news(table, side)
        if undone := companion.just_undone(room):
            game["undone"] = undone
        if reports and seats:
            game["offers"] = offers(table.view_of(seats[0]))
        if game["news_from"] == 0 and table.game.setup:
            game["box"] = box(table.game.setup)
    return game


def curtain_json(room: Room, you: Person, side: Side) -> CurtainJson:
    down, question = side == "public", room.question_in_the_way()
    due = side_of(room.now.to_move) if room.seats_of(you, "team") else "terrorist"
    curtain: CurtainJson = {"down": down, "side": due if down else side}
    if question and side != "team" and room.holder(question.asked) is you:
        curtain["hides_question"] = True
    return curtain


def unplayed_json(room: Room, seats: list[str]) -> UnplayedJson | None:
    if room.turn.unplayed is None:
        return None
    consent, why = room.turn.unplayed.consent, room.turn.unplayed.why
    both = {consent.asker, consent.asked}
    told = {"declined": {consent.asker}, "withdrawn": {consent.asked}}.get(why, both)
    if told.isdisjoint(seats):
        return None
    return {
        "id": consent.id,
        "asked": consent.asked,
        "name": room.turn.unplayed.name,
        "action": action_json(read_action(consent.steps[0])),
        "why": why,
    }


def consent_json(room: Room, seats: list[str]) -> ConsentJson | None:
    consent = room.asking.consent
    if consent is None or not {consent.asker, consent.asked} & set(seats):
        return None
    return {
        "id": consent.id,
        "asker": consent.asker,
        "asked": consent.asked,
        "action": action_json(read_action(consent.steps[0])),
        "yours": consent.asked in seats,
    }


def mates_json(room: Room) -> MatesJson | None:
    if not (seats := talk.mates(room)):
        return None
    wishes = [cast(WishJson, wish.details()) for wish in room.talk.wishes]
    shown: MatesJson = {"seats": seats, "wishes": wishes, "proposal": None}
    if proposal := room.now.proposal:
        shown["proposal"] = {
            "id": proposal.id,
            "bot": proposal.bot,
            "steps": [
                {"seat": seat, "action": action_json(read_action(action))}
                for seat, action in proposal.steps
            ],
            "warning": proposal.warning,
            "waiting": list(proposal.waiting),
        }
    return shown
