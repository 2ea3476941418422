"""One WebSocket, from its `hello` to its end."""

import asyncio
import logging
from contextlib import suppress

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from fifthstrain.server import limits
from fifthstrain.server.commands import COMMAND, Command, Hello, Hint, Point, Say, malformed
from fifthstrain.server.hall import Hall
from fifthstrain.server.orders import carry_out
from fifthstrain.server.protocol import Closed, Refused
from fifthstrain.table.allowance import Allowance
from fifthstrain.table.live import LiveTable
from fifthstrain.table.refusal import Refusal, StoreError
from fifthstrain.table.screen import Screen

log = logging.getLogger(__name__)

GOODBYE_SECONDS = 5.0


class Envelope(BaseModel):
    """Enough of a bad command to address its refusal."""

    id: int = 0


class Connection:
    def __init__(self, hall: Hall, socket: WebSocket) -> None:
        self.hall, self.socket = hall, socket
        self.screen = Screen(self.send, self.dismiss)
        self.commands, self.chat = Allowance(*limits.COMMANDS), Allowance(*limits.CHAT)
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.ended = asyncio.Event()
        self.hints: set[asyncio.Task[None]] = set()

    def send(self, message: object) -> None:
        """Never waits: a reader that falls too far behind is dropped, and can connect again."""
        if self.outbox.qsize() >= limits.UNREAD_MESSAGES:
            self.ended.set()
        if not self.ended.is_set():
            self.outbox.put_nowait(to_json(message).decode())

    def dismiss(self, why: Refusal) -> None:
        self.send(Closed(type="closed", reason=why.reason))
        self.ended.set()

    async def run(self) -> None:
        await self.socket.accept()
        self.hall.connections += 1
        writer, reader = asyncio.create_task(self.write()), asyncio.create_task(self.read())
        try:
            await self.ended.wait()
            self.outbox.put_nowait(None)
            await asyncio.wait([writer], timeout=GOODBYE_SECONDS)
        finally:
            self.hall.connections -= 1
            writer.cancel()
            reader.cancel()

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (message := await self.outbox.get()) is not None:
                await self.socket.send_text(message)
            await self.socket.close()
        self.ended.set()

    async def read(self) -> None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = Hello.model_validate_json(await self.receive())
            live = await self.enter(hello)
            try:
                live.attach(self.screen)
                while not self.ended.is_set():
                    # A change must not be cut off between being stored and being shown.
                    await asyncio.shield(self.obey(live, await self.receive()))
            finally:
                live.detach(self.screen)
        except ValidationError as error:
            self.dismiss(malformed(error))
        except (TimeoutError, WebSocketDisconnect, StoreError):
            pass  # All of these are worth another try.
        except Refusal as refusal:
            self.dismiss(refusal)
        except Exception:
            log.exception("A connection has failed")
            self.dismiss(Refusal("table.fault"))
        finally:
            self.ended.set()

    async def receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data: str | bytes = message.get("text") or message.get("bytes") or ""
        return data

    async def enter(self, hello: Hello) -> LiveTable:
        if self.hall.connections > limits.CONNECTIONS:
            raise Refusal("table.server-full")
        live = await self.hall.find(hello.table)
        room = live.table.room
        person = None if hello.token is None else room.bearer_of(hello.token)
        if hello.token is not None and person is None:
            raise Refusal("table.bad-token")
        self.screen.person = person.id if person else None
        players = {room.host, *(player.id for player in room.seated())}
        if self.screen.person in players:
            tabs = [screen for screen in live.screens if screen.person == self.screen.person]
            if len(tabs) >= limits.TABS:
                live.dismiss(tabs[0], Refusal("table.too-many-tabs", limit=limits.TABS))
        elif sum(screen.person not in players for screen in live.screens) >= limits.SPECTATORS:
            raise Refusal("table.too-many-spectators", limit=limits.SPECTATORS)
        return live

    async def obey(self, live: LiveTable, data: str | bytes) -> None:
        if not self.commands.take():
            self.refuse(id_of(data), Refusal("table.too-fast"))
            return
        try:
            command = COMMAND.validate_json(data)
        except ValidationError as error:
            self.refuse(id_of(data), malformed(error))
            return
        if isinstance(command, Say | Point) and not self.chat.take():
            self.refuse(command.id, Refusal("table.too-fast"))
        elif isinstance(command, Hint):
            # It takes a while, in which the person may play on.
            self.hints.add(task := asyncio.create_task(self.answer(live, command)))
            task.add_done_callback(self.hints.discard)
        else:
            await self.answer(live, command)

    async def answer(self, live: LiveTable, command: Command) -> None:
        try:
            self.send(await carry_out(self.hall, live, self.screen, command))
        except Refusal as refusal:
            self.refuse(command.id, refusal)
        except Exception:
            log.exception("The command %s has failed", command.type)
            self.refuse(command.id, Refusal("table.fault"))

    def refuse(self, number: int, refusal: Refusal) -> None:
        self.send(Refused(type="refused", id=number, reason=refusal.reason))


def id_of(data: str | bytes) -> int:
    try:
        return Envelope.model_validate_json(data).id
    except ValidationError:
        return 0
