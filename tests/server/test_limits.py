import asyncio
import json
import socket
import threading

import pytest
from server.harness import PATIENCE, settled
from table.tables import position
from websockets.exceptions import ConnectionClosed, InvalidStatus

from fifthstrain import InvalidInput
from fifthstrain.live import limits as live_limits
from fifthstrain.protocol.commands import CHAT_LENGTH, NAME_LENGTH
from fifthstrain.server import limits
from fifthstrain.server.serving import serve
from fifthstrain.table import seating, table


def key_of(response):
    return response.status_code, response.json()["reason"]["key"]


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.invalid", "null", "http://127.0.0.1:1", "//["]
)
def test_other_sites_pages_are_turned_away(site, origin):
    with pytest.raises(InvalidStatus, match="403"), site.socket(origin=origin):
        pass
    response = site.http.post("/api/tables", json={"seats": {}}, headers={"Origin": origin})
    assert key_of(response) == (403, "table.foreign-origin")


def test_our_own_page_is_let_in(site):
    with site.socket(origin=f"http://127.0.0.1:{site.port}") as connection:
        connection.send(json.dumps({"type": "hello", "table": "none"}))
        assert "table.not-found" in connection.recv(PATIENCE)


@pytest.mark.parametrize("path", ["/", "/t/x", "/healthz", "/api/info", "/static/x", "/nothing"])
def test_every_answer_has_the_content_security_policy(site, path):
    policy = site.http.get(path).headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "unsafe" not in policy


def test_an_oversized_message_ends_the_connection(site):
    ada = site.table({"p1": "me"})
    with pytest.raises(ConnectionClosed, match="1009"):
        ada.ask("say", text="x" * live_limits.MESSAGE_BYTES)
    assert key_of(site.http.post("/api/tables", content=b" " * 70_000)) == (413, "table.too-large")


@pytest.mark.parametrize(
    ("kind", "fields", "key"),
    [
        ("say", {"text": "x" * (CHAT_LENGTH + 1)}, "table.text-too-long"),
        ("join", {"name": "x" * (NAME_LENGTH + 1)}, "table.text-too-long"),
        ("join", {"name": "  "}, "table.malformed"),
        ("join", {"name": "Ada\u202eevil"}, "table.malformed"),
        ("say", {"text": "a\x00b"}, "table.malformed"),
        ("configure", {"options": {"countdown": 31}}, "table.bad-countdown"),
        ("configure", {"options": {"speed": 1}}, "table.malformed"),
    ],
)
def test_bad_values_are_refused(site, kind, fields, key):
    assert site.table({"p1": "me"}).refusal(kind, **fields) == key


def test_the_longest_chat_line_fits_into_a_message(site):
    ada = site.table({"p1": "me"})
    line = {"type": "say", "id": 1, "text": "🦠" * CHAT_LENGTH}
    ada.socket.send(json.dumps(line, ensure_ascii=False))
    assert ada.reply(1)["type"] == "done"


@pytest.mark.parametrize(
    ("limit", "kind", "fields"), [("commands", "ping", {}), ("chat", "say", {"text": "hi"})]
)
def test_a_flood_is_refused(site, monkeypatch, limit, kind, fields):
    monkeypatch.setitem(live_limits.RATES, limit, (3, 0))
    ada = site.table({"p1": "me"})
    for _ in range(3):
        ada.do(kind, **fields)
    named = {"why": f"limit.{limit}", "burst": 3, "minute": 0}
    assert ada.ask(kind, **fields)["reason"] == {"key": "table.too-fast", "details": named}


def test_only_the_latest_chat_is_kept(site, monkeypatch):
    monkeypatch.setitem(live_limits.RATES, "chat", (1000, 0))
    ada = site.table({"p1": "me"})
    for number in range(table.CHAT_LINES + 5):
        ada.do("say", text=str(number))
    assert len(ada.chat) == table.CHAT_LINES + 5
    assert ada.again().chat == ada.chat[5:]


def test_hints_are_limited_for_each_side(site, monkeypatch):
    monkeypatch.setitem(live_limits.RATES, "hints", (1, 0))
    ada, eve = site.party_at(position(), "p1", "bt")
    ada.do("hint")
    assert ada.refusal("hint") == "table.too-many-hints"
    ada.play("end")
    eve.until(lambda: eve.game["table"]["to_move"] == "bt")
    eve.do("hint")


def test_spectators_cannot_lock_a_player_out(site, monkeypatch):
    monkeypatch.setattr(live_limits, "SPECTATORS", 2)
    monkeypatch.setattr(live_limits, "TABS", 1)
    ada = site.table({"p1": "me"})
    refusals = [site.visit(ada.table).closed for _ in range(3)]
    assert refusals == [None, None, "table.too-many-spectators"]
    assert ada.again().room["you"]
    ada.until(lambda: ada.closed)
    assert ada.closed == "table.too-many-tabs"


def test_a_full_table_makes_room_only_if_a_watcher_has_gone(site, monkeypatch):
    monkeypatch.setattr(seating, "MOST_PEOPLE", 2)
    ada = site.table({"p1": "me"})
    wes, late = ada.invite("Wes"), site.visit(ada.table)
    assert late.refusal("join", name="Kim") == "table.full"
    wes.leave()
    late.until(lambda: not late.room["people"][1]["connected"])
    late.do("join", name="Kim")


def test_tables_and_connections_are_limited(own_site, monkeypatch):
    def new_table():
        return own_site.http.post("/api/tables", json={"seats": {}})

    monkeypatch.setitem(live_limits.RATES, "tables", (2, 0))
    monkeypatch.setattr(live_limits, "TABLES", 1)
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    ada = own_site.visit(**new_table().json())
    assert key_of(new_table()) == (503, "table.too-many-tables")
    assert key_of(new_table()) == (429, "table.too-fast")
    assert ada.again().closed == "table.server-full"


def test_a_stalled_upload_is_given_up(site, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as stalled:
        stalled.sendall(b"POST /api/replays HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n{")
        assert stalled.recv(12) == b"HTTP/1.1 408"


def test_a_silent_connection_is_closed(site, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    with site.socket() as connection, pytest.raises(ConnectionClosed):
        connection.recv(PATIENCE)


def test_a_slow_reader_holds_nobody_up(site, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_MESSAGES", 20)
    ada, _ = site.party_at(position(["atlanta"]), "p1", "p2")
    wes = ada.invite("Wes")
    wes.leave()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", site.port))
    with site.socket(sock=narrow, max_queue=1, close_timeout=0) as deaf:
        ada.until(lambda: not ada.room["people"][-1]["connected"])
        deaf.send(json.dumps({"type": "hello", "table": ada.table, "token": wes.token}))
        ada.until(lambda: ada.room["people"][-1]["connected"])
        for _ in range(5_000):
            ada.play("treat blue")
            ada.do("undo")
            if not ada.room["people"][-1]["connected"]:
                break
        assert not settled(ada)[0].room["people"][-1]["connected"]


def test_a_busy_port_a_bad_folder_and_a_wrong_bot_are_named(site, tmp_path):
    (tmp_path / "file").touch()
    for port, folder, bots, cause in (
        (site.port, tmp_path, [], f"port {site.port}"),
        (0, tmp_path / "file", [], "cannot keep games"),
        (0, site.home.folder, [], "another server"),
        (0, tmp_path, ["no_such_module:Bot"], "no_such_module"),
    ):
        with pytest.raises(InvalidInput, match=cause):
            serve("127.0.0.1", port, folder, False, bots)


def test_a_question_is_dropped_when_its_asker_hangs_up(own_site, monkeypatch):
    is_asked, is_dropped = threading.Event(), threading.Event()

    async def think_for_ever(job):
        is_asked.set()
        try:
            await asyncio.Event().wait()
        finally:
            is_dropped.set()

    monkeypatch.setattr(own_site.home.workers, "run", think_for_ever)
    with socket.create_connection(("127.0.0.1", own_site.port), PATIENCE) as asker:
        head = b"POST /api/estimate HTTP/1.1\r\nHost: here\r\nContent-Length: 12\r\n\r\n"
        asker.sendall(head + b'{"setup":{}}')
        assert is_asked.wait(PATIENCE)
    assert is_dropped.wait(PATIENCE)
