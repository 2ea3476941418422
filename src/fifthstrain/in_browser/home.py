"""One tab's live tables: answers the page's requests and carries its messages."""

import asyncio
from collections.abc import Callable

from fifthstrain.in_browser import backup
from fifthstrain.in_browser.guests import GuestConnection, Party
from fifthstrain.in_browser.store import BrowserStore, Database
from fifthstrain.in_browser.workers import BrowserWorkers, Think
from fifthstrain.live import limits, requests, routes
from fifthstrain.live.connection import Connection
from fifthstrain.live.ports import Clock, Ports
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.stored import text
from fifthstrain.live.table import LiveTable
from fifthstrain.protocol.requests import Failure, Key
from fifthstrain.table.refusal import Refusal


class BrowserHome(TableRegistry):
    """A table is live in one tab at a time: `announce` has all others call `give_up`."""

    def __init__(
        self, database: Database, think: Think, announce: Callable[[str], None], clock: Clock
    ) -> None:
        self.database, self.announce = database, announce
        self.browser_store = BrowserStore(database, self.give_up)
        self.thinker = BrowserWorkers(think)
        super().__init__(Ports(self.browser_store, self.thinker, clock, limits.UNSHARED))
        self.channels: set[asyncio.Task[None]] = set()
        self.closed = asyncio.Event()
        """Never set. A task that waits for what nobody holds would be collected as garbage."""
        self.parties: dict[str, Party] = {}

    async def find(self, table_id: str) -> LiveTable:
        if table_id not in self.tables:
            self.close_everywhere(table_id)
        live = await super().find(table_id)
        if live.table.room.options["hints"] and not live.table.on_cardboard:
            self.thinker.warm_up()
        return live

    def give_up(self, table_id: str) -> None:
        self.browser_store.seen.pop(table_id, None)
        self.drop(table_id, Refusal("site.other-tab"))

    def close_everywhere(self, table_id: str) -> None:
        self.announce(table_id)
        self.give_up(table_id)

    async def request(self, route: str, body: bytes) -> tuple[bool, str]:
        """Whether it was granted, and the JSON that a server would answer."""
        try:
            answer = await self.answer(route, bytes(body))
        except Exception as error:
            return False, text(Failure(reason=requests.refusal_for(error).reason))
        return True, answer.decode() if isinstance(answer, bytes) else text(answer)

    async def answer(self, route: str, body: bytes) -> object:
        match route:
            case "info":
                return requests.info(self)
            case "export":
                return await backup.export_games(self.database, body)
            case "import":
                return await backup.import_games(self.database, body, self.close_everywhere)
            case "leave":
                return await self.leave(Key.model_validate_json(body))
        return await routes.answer(self, route, body)

    async def leave(self, key: Key) -> object:
        """Guests cannot keep a table that its device has given up."""
        answer = await requests.leave(self, key)
        if key.table in self.tables:
            await self.delete(key.table)
        return answer

    def open(
        self, send: Callable[[str | None], None], invited_to: str | None = None
    ) -> Callable[[str | None], None]:
        """A channel: each side gives the other a function for messages, in which None ends it.

        A guest's names the table of its invitation.
        """
        inbox: asyncio.Queue[str | None] = asyncio.Queue()
        ended = asyncio.Event()

        def hang_up() -> None:
            ended.set()
            inbox.put_nowait(None)

        def send_own(message: str | None) -> None:
            """After the guests' batches, which leave on the loop's next turn."""
            if self.parties:
                loop = asyncio.get_running_loop()
                loop.call_soon(loop.call_soon, send, message)
            else:
                send(message)

        async def carry() -> None:
            if invited_to is None:
                connection = Connection(self, send_own, hang_up)
            else:
                party = self.parties.setdefault(invited_to, Party(self, invited_to))
                connection = GuestConnection(party, send, hang_up)
            try:
                while (message := await inbox.get()) is not None and not ended.is_set():
                    await connection.receive(message)
            finally:
                connection.close()
                send_own(None)

        self.channels.add(task := asyncio.create_task(carry()))
        task.add_done_callback(self.channels.discard)
        return inbox.put_nowait


async def serve(
    database: Database,
    think: Think,
    announce: Callable[[str], None],
    ready: Callable[[BrowserHome], None],
) -> None:
    """For as long as the tab lives."""
    home = BrowserHome(database, think, announce, Clock())
    async with home.running():
        ready(home)
        await home.closed.wait()
