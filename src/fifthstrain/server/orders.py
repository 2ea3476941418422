"""Carries out a connection's commands."""

from functools import partial
from typing import assert_never

from fifthstrain.rules.board import CITY_IDS
from fifthstrain.server import commands as c
from fifthstrain.server.hall import Hall
from fifthstrain.server.protocol import Done
from fifthstrain.table import guide, moves, opening, pauses, seating, votes
from fifthstrain.table.live import LiveTable
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Person, Seat
from fifthstrain.table.routes import routes
from fifthstrain.table.screen import Screen
from fifthstrain.table.shapes import AdviceJson, Pointed
from fifthstrain.table.table import Table
from fifthstrain.table.thinking import advice


async def carry_out(hall: Hall, live: LiveTable, screen: Screen, command: c.Command) -> Done:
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
            done["routes"] = routes(live.table.game.view(command.seat), command.city, command.pawn)
        case c.Hint():
            done["advice"] = await hint(live, screen, command)
        case c.Remove():
            await hall.remove(live, sender(live.table, screen, command).id, command.person)
        case c.Rematch():
            async with live.change() as table:
                person = sender(table, screen, command)
                if not table.room.seats_of(person) and table.room.host != person.id:
                    raise Refusal("table.no-seat")
                if table.room.rematch is None:
                    await hall.add(following := opening.rematch(table))
                    table.room.rematch = following.id
        case _:
            if isinstance(command, c.Assign):
                hall.check_bot(command.bot)
            async with live.change() as table:
                person = sender(table, screen, command)
                if isinstance(command, c.GameCommand):
                    change_game(table, person, command)
                else:
                    change_room(table, person, command, live.connected)
    return done


def sender(table: Table, screen: Screen, command: c.Command) -> Person:
    """Who has sent the command, if it is still meant for the game as it is."""
    person = table.room.person(screen.person)
    if person is None or not person.token_hash:
        raise Refusal("table.join-first")
    if isinstance(command, c.AtState):
        moves.check_state(table, person, command.state)
    return person


async def hint(live: LiveTable, screen: Screen, command: c.Hint) -> AdviceJson:
    table, room = live.table, live.table.room
    person = sender(table, screen, command)
    if not room.options["hints"]:
        raise Refusal("table.hints-off")
    seats = [seat for seat in room.seats_shown(person) if table.game.legal_actions(seat)]
    if not seats:
        raise Refusal("table.nothing-to-do")
    if not live.hints[room.side_shown(person)].take():
        raise Refusal("table.too-many-hints")
    view = table.game.view(room.to_move if room.to_move in seats else seats[0])
    advised = await live.services.work(table.id, partial(advice, view))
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
            seating.configure(table, person, command.options)
        case c.Start():
            seating.start(table, person)
        case c.Prefer():
            person.stops = command.stops or person.stops
            if command.always_allow is not None:
                person.always_allow = command.always_allow
        case c.Say():
            table.say({"name": person.name, "text": command.text})
        case _:
            assert_never(command)


def change_game(table: Table, person: Person, command: c.GameCommand) -> None:
    room = table.room
    match command:
        case c.Play():
            moves.play(table, person, command.seat, [command.action])
        case c.Walk():
            moves.play(table, person, command.seat, command.steps)
        case c.Undo():
            moves.undo(table, person)
        case c.GuideBack():
            seating.check_host(room, person)
            guide.go_back(table)
        case c.Pass():
            pauses.let_pass(table, person, command.turn)
        case c.Hold():
            pauses.hold(table, person, command.on)
        case c.Propose():
            votes.propose(table, person, command.motion, room.side_shown(person))
        case c.Answer():
            if room.vote and room.vote.id == command.question:
                votes.answer(table, person, room.vote, command.yes)
            elif room.consent and room.consent.id == command.question:
                moves.answer(table, person, room.consent, command.yes, command.always)
            else:
                raise Refusal("table.no-question")
        case c.Curtain():
            moves.move_curtain(table, person, command.side)
        case _:
            assert_never(command)
