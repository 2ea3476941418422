"""One page at one table, from its `hello` to its end, whatever carries the messages."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from pydantic import BaseModel, ValidationError

from fifthstrain.live import limits
from fifthstrain.live.dispatch import carry_out
from fifthstrain.live.ports import StoreError
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.screen import Screen
from fifthstrain.live.table import LiveTable
from fifthstrain.live.token_bucket import Allowance
from fifthstrain.protocol.commands import (
    COMMAND,
    Command,
    Hello,
    MakeWish,
    Point,
    Say,
    SlowCommand,
    malformed,
)
from fifthstrain.protocol.replies import Closed, Refused
from fifthstrain.table.refusal import Refusal

log = logging.getLogger(__name__)


class Envelope(BaseModel):
    """Enough of a bad command to address its refusal."""

    id: int = 0


class Connection:
    """Its home awaits `receive` for one message after the other, and at last calls `close`.

    `send` gets a message's text, and must never wait. After `hang_up` the home delivers what was
    sent, and ends the line.
    """

    def __init__(
        self,
        registry: TableRegistry,
        send: Callable[[str], None],
        hang_up: Callable[[], None],
        client: str = "",
    ) -> None:
        self.registry, self.hang_up, self.client = registry, hang_up, client
        self.screen = Screen(send, self.dismiss)
        self.live: LiveTable | None = None
        self.commands = Allowance(registry.ports, "commands")
        self.chat = Allowance(registry.ports, "chat")
        self.questions: set[asyncio.Task[None]] = set()

    async def receive(self, data: str | bytes) -> None:
        if self.live:
            await self.obey(self.live, data)
            return
        try:
            self.live = await self.enter(Hello.model_validate_json(data))
            self.live.attach(self.screen)
        except ValidationError as error:
            self.dismiss(malformed(error))
        except StoreError as error:
            self.refuse(0, error)
            self.hang_up()  # Without `closed`, since it is worth another try.
        except Refusal as refusal:
            self.dismiss(refusal)
        except Exception:
            log.exception("A connection has failed")
            self.dismiss(Refusal("table.fault"))

    def close(self) -> None:
        for question in self.questions:
            question.cancel()
        if self.live:
            self.live.detach(self.screen)

    def dismiss(self, why: Refusal) -> None:
        self.screen.tell(Closed(type="closed", reason=why.reason))
        self.hang_up()

    async def enter(self, hello: Hello) -> LiveTable:
        live = await self.registry.find(hello.table)
        room = live.table.room
        person = None if hello.token is None else room.bearer_of(hello.token)
        if hello.token is not None and person is None:
            raise Refusal("table.bad-token")
        self.screen.person = person.id if person else None
        self.screen.takes_patches = hello.patches
        players = {room.host, *(player.id for player in room.seated())}
        if self.screen.person in players:
            tabs = [screen for screen in live.screens if screen.person == self.screen.person]
            if len(tabs) >= limits.TABS:
                live.dismiss(tabs[0], Refusal("table.too-many-tabs", limit=limits.TABS))
        elif sum(screen.person not in players for screen in live.screens) >= limits.SPECTATORS:
            raise Refusal("table.too-many-spectators", limit=limits.SPECTATORS)
        return live

    async def obey(self, live: LiveTable, data: str | bytes) -> None:
        try:
            self.commands.use()
            command = COMMAND.validate_json(data)
            self.admit(command)
        except (ValidationError, Refusal) as error:
            self.refuse(id_of(data), error if isinstance(error, Refusal) else malformed(error))
            return
        if isinstance(command, SlowCommand):
            # It takes a while, in which the person may play on.
            self.meanwhile(self.answer(live, command))
        else:
            await self.answer(live, command)

    def admit(self, command: Command) -> None:
        if isinstance(command, Say | Point | MakeWish):
            self.chat.use()

    def meanwhile(self, work: Coroutine[None, None, None]) -> None:
        """It is cancelled when the connection closes."""
        self.questions.add(task := asyncio.create_task(work))
        task.add_done_callback(self.questions.discard)

    async def answer(self, live: LiveTable, command: Command) -> None:
        try:
            self.screen.tell(
                await carry_out(self.registry, live, self.screen, command, self.client)
            )
        except Refusal as refusal:
            self.refuse(command.id, refusal)
        except Exception:
            log.exception("The command %s has failed", command.type)
            self.refuse(command.id, Refusal("table.fault"))

    def refuse(self, number: int, refusal: Refusal) -> None:
        self.screen.tell(Refused(type="refused", id=number, reason=refusal.reason))


def id_of(data: str | bytes) -> int:
    try:
        return Envelope.model_validate_json(data).id
    except ValidationError:
        return 0
