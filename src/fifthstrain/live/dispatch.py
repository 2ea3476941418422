"""Carries out a connection's commands."""

from typing import assert_never

from fifthstrain.aids.routes import routes
from fifthstrain.bots.team.wishes.wish import Wish
from fifthstrain.live import limits
from fifthstrain.live.choices import action_json
from fifthstrain.live.jobs import Advise
from fifthstrain.live.questions import comparison, note_advice, running_chance, terrorist_bot
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.screen import Screen
from fifthstrain.live.secrecy import to_next_beat
from fifthstrain.live.table import LiveTable
from fifthstrain.protocol import commands as c
from fifthstrain.protocol.replies import AdviceJson, Done, Pointed, RouteJson
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.table import (
    companion,
    guide,
    moves,
    opening,
    pauses,
    proposals,
    puzzle,
    seating,
    votes,
    wishes,
)
from fifthstrain.table.refusal import Refusal, refusing
from fifthstrain.table.room import Person, Seat
from fifthstrain.table.table import Table
from fifthstrain.table.talk import mates


async def carry_out(
    registry: TableRegistry, live: LiveTable, screen: Screen, command: c.Command, client: str
) -> Done:
    done: Done = {"type": "done", "id": command.id}
    match command:
        case c.Ping():
            pass
        case c.Join() if screen.person is None:
            async with live.change() as table:
                person, done["token"] = seating.join(table, command.name, live.connected)
            screen.person = person.id
            live.publish()
        case c.Point():
            person = sender(live.table, screen, command)
            if command.city not in CITY_IDS:
                raise Refusal("refusal.unknown-city", word=command.city)
            live.tell_all(Pointed(type="pointed", person=person.id, city=command.city))
        case c.Routes():
            moves.check_seat(live.table, sender(live.table, screen, command), command.seat)
            done["routes"] = routes_json(live.table, command)
        case c.Hint():
            done["advice"] = await hint(live, screen, command)
        case c.Chance():
            done["chance"] = await running_chance(live, screen)
        case c.Compare():
            done["comparison"] = await comparison(live, screen)
        case c.Curtain():
            await move_curtain(live, screen, command)
        case c.Remove():
            await registry.remove(live, sender(live.table, screen, command).id, command.person)
        case c.Rematch():
            async with live.change() as table:
                person = sender(table, screen, command)
                if not table.room.seats_of(person) and table.room.host != person.id:
                    raise Refusal("table.no-seat")
                if table.room.game.rematch is None:
                    registry.admit(client)
                    await registry.add(following := opening.rematch(table))
                    table.room.game.rematch = following.id
        case _:
            if isinstance(command, c.Assign):
                registry.check_bot(command.bot)
            async with live.change() as table:
                person = sender(table, screen, command)
                if isinstance(command, c.Move) and command.unseen is not None:
                    began = live.clock.monotonic()
                    moves.set_unseen_drives(table, person, command.unseen)
                    taken = live.clock.monotonic() - began
                    await live.clock.sleep(to_next_beat(taken, limits.UNSEEN_BEAT_SECONDS))
                if isinstance(command, c.GameCommand):
                    change_game(table, person, command)
                elif isinstance(command, c.TalkCommand):
                    talk_to_bot(table, person, command)
                else:
                    change_room(table, person, command, live.connected)
    return done


def sender(table: Table, screen: Screen, command: c.Command) -> Person:
    """Who has sent the command, if it is still meant for the game as it is."""
    person = table.room.person(screen.person)
    if person is None or not person.token_hash:
        raise Refusal("table.join-first")
    if isinstance(command, c.AtState):
        if not (isinstance(command, c.Undo) and companion.reports(table, person)):
            table.check_playing()
        moves.check_state(table, person, screen.side_shown(table.room, person), command.state)
    return person


async def move_curtain(live: LiveTable, screen: Screen, command: c.Curtain) -> None:
    """It is lifted for one screen only, and drops even if that cannot be stored."""
    for each in live.screens:
        if each.person == screen.person:
            each.has_lifted = False
    try:
        async with live.change() as table:
            moves.move_curtain(table, sender(table, screen, command), command.side)
        screen.has_lifted = True
    finally:
        live.publish()


def routes_json(table: Table, command: c.Routes) -> list[RouteJson]:
    with refusing():
        found = routes(table.game.view(command.seat), command.city, command.pawn)
    return [
        {"steps": list(map(action_json, route.steps)), "cards": route.cards, "now": route.now}
        for route in found
    ]


async def hint(live: LiveTable, screen: Screen, command: c.Hint) -> AdviceJson:
    table, room = live.table, live.table.room
    person = sender(table, screen, command)
    if not room.options["hints"] or table.on_cardboard:
        raise Refusal("table.hints-off")
    seats = [seat for seat in room.seats_shown(person) if table.game.legal_actions(seat)]
    if not seats:
        raise Refusal("table.nothing-to-do")
    is_quick = command.quick and room.side_shown(person) == "team"
    live.hints[room.side_shown(person)].use(limits.QUICK_HINT if is_quick else 1)
    view = table.game.view(room.now.to_move if room.now.to_move in seats else seats[0])
    level = "standard" if is_quick else "expert"
    job = Advise(table.id, view, terrorist_bot(room), level, mates(room))
    advised = await live.ports.workers.run(job)
    await note_advice(live)
    # The curtain may have dropped meanwhile, or the seat changed hands.
    moves.check_seat(live.table, sender(live.table, screen, command), str(view.seat))
    return advised


def change_room(table: Table, person: Person, command: c.RoomCommand, connected: set[str]) -> None:
    match command:
        case c.Join():
            seating.rename(table, person, command.name)
        case c.Sit():
            seating.sit(table, person, command.seat)
        case c.Stand():
            seating.stand(table, person, command.seat)
        case c.Assign():
            seating.assign(
                table, person, command.seat, Seat(command.person, command.bot), connected
            )
        case c.Configure():
            if puzzle.unsolved(table) and any(map(command.options.get, ("hints", "chance"))):
                raise Refusal("table.no-advice")
            seating.configure(table, person, command.options)
        case c.Start():
            seating.start(table, person)
        case c.Prefer():
            if command.stops:
                person.stops, person.has_chosen_stops = command.stops, True
            if command.always_allow is not None:
                person.always_allow = command.always_allow
            if command.ask_first is not None:
                proposals.set_ask_first(table.room, person, command.ask_first)
        case c.Say():
            table.say({"name": person.name, "text": command.text})
        case _:
            assert_never(command)


def talk_to_bot(table: Table, person: Person, command: c.TalkCommand) -> None:
    if isinstance(command, c.Agree):
        proposals.agree(table.room, person, command.question)
    else:
        wish = Wish(command.kind, command.seat, command.bot, command.city, command.colour)
        (wishes.make if command.on else wishes.withdraw)(table, person, wish)


def change_game(table: Table, person: Person, command: c.GameCommand) -> None:
    room = table.room
    match command:
        case c.Play() if companion.reports(table, person):
            companion.report(table, [command.action])
        case c.Walk() if companion.reports(table, person):
            companion.report(table, command.steps)
        case c.Undo() if companion.reports(table, person):
            companion.undo(table, person)
        case c.EndTurn():
            companion.end_turn(table, person, command.epidemics)
        case c.Correct():
            companion.correct(table, person, command.reports)
        case c.Lose():
            companion.lose(table, person, command.reason, command.facts)
        case c.Play():
            moves.play(table, person, command.seat, [command.action])
        case c.Walk():
            moves.play(table, person, command.seat, command.steps)
        case c.Undo():
            moves.undo(table, person)
        case c.StartOver():
            moves.check_seat(table, person, "p1")
            puzzle.start_over(table, with_answer=command.with_answer)
        case c.GuideBack():
            seating.check_host(room, person)
            guide.go_back(table)
        case c.Pass():
            pauses.let_pass(table, person, command.turn)
        case c.Hold():
            pauses.hold(table, person, command.on)
        case c.Propose():
            votes.propose(table, person, command.motion, room.side_shown(person))
        case c.Hurry():
            votes.hurry(table, person)
        case c.Answer():
            if room.asking.vote and room.asking.vote.id == command.question:
                votes.answer(table, person, room.asking.vote, command.yes)
            elif room.asking.consent and room.asking.consent.id == command.question:
                moves.answer(table, person, room.asking.consent, command.yes, command.always)
            else:
                raise Refusal("table.no-question")
        case _:
            assert_never(command)
