"""A program written against the protocol of release 0.1.0. Do not bring it up to date."""

import json
from contextlib import ExitStack, contextmanager

import httpx
from promises.released import shape
from websockets.sync.client import connect

PATIENCE = 60
AT_STATE = ("play", "walk", "routes", "hint", "undo", "pass", "propose")
OPTIONS = {"pace": "instant", "countdown": 30, "overlay": True, "counter": True, "hints": True}
# A Dispatcher begins, so a move can need consent. With closed hands, every pause waits.
DEAL = {
    "seed": "4",
    "setup": {
        "team": 2,
        "epidemics": 4,
        "challenges": ["bio-terrorist"],
        "box": "brink",
        "roles": ["dispatcher", "medic"],
        "events": None,
        "house_rules": [],
        "closed_hands": True,
    },
}


class Client:
    """`shapes` gathers the keys and types of all that the server has said."""

    def __init__(self, http, sockets):
        self.http, self.sockets, self.shapes = http, sockets, set()

    def call(self, route, status=200, share="", **request):
        method, path = route.split()
        response = self.http.request(method, path.replace("SHARE", share), **request)
        assert response.status_code == status, response.text
        self.shapes |= shape(response.json(), f"{route} {status}")
        return response.json()

    def visit(self, table, token=None):
        return Visitor(self, table, token)

    def lay(self, seats, **request):
        request = {"name": "Ada", "seats": seats, "options": OPTIONS} | request
        return self.visit(**self.call("POST /api/tables", json=request))


@contextmanager
def client_of(server):
    with (
        httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as http,
        ExitStack() as sockets,
    ):
        yield Client(http, sockets)


class Visitor:
    def __init__(self, client, table, token):
        self.client, self.key = client, {"table": table, "token": token}
        self.room = self.game = None
        self.facts, self.chat, self.sent = [], [], 0
        address = f"ws://127.0.0.1:{client.http.base_url.port}/ws"
        self.socket = client.sockets.enter_context(connect(address, proxy=None, max_queue=None))
        self.socket.send(json.dumps({"type": "hello", **self.key}))
        self.listen()

    @property
    def id(self):
        return self.room["you"]["id"]

    @property
    def board(self):
        return self.game["table"]

    def listen(self):
        message = json.loads(self.socket.recv(PATIENCE))
        # What a bot advises may change, and with it the words that its actions have.
        for step in message.get("advice", {}).get("steps", ()):
            step["action"] = {key: step["action"][key] for key in ("text", "verb")}
        self.client.shapes |= shape(message, message["type"])
        self.room, self.game = message.get("room", self.room), message.get("game", self.game)
        self.chat += message.get("chat", [])
        if log := message.get("log"):
            self.facts[log["keep"] :] = log["facts"]
        return message

    def hear(self, kind):
        while (message := self.listen())["type"] != kind:
            pass
        return message

    def until(self, condition):
        while not condition():
            self.listen()

    def ask(self, kind, **fields):
        if kind in AT_STATE:
            self.do("ping")
            fields.setdefault("state", self.game["state"])
        self.sent += 1
        self.socket.send(json.dumps({"type": kind, "id": self.sent, **fields}))
        while (message := self.listen()).get("id") != self.sent:
            pass
        return message

    def do(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "done", reply
        return reply

    def play(self, seat, *actions):
        for action in actions:
            self.do("play", seat=seat, action=action)

    def invite(self, name, *seats):
        guest = self.client.visit(self.key["table"])
        guest.key["token"] = guest.do("join", name=name)["token"]
        for seat in seats:
            guest.do("sit", seat=seat)
        return guest

    def seen(self):
        """All that was stored for this person. Who is connected, and bots' plans, are not."""
        people = [{"id": person["id"], "name": person["name"]} for person in self.room["people"]]
        lasting = ("side", "table", "can_undo", "can_take_back", "consent", "curtain", "guide")
        return {
            "room": self.room | {"people": people},
            "game": self.game and {key: self.game[key] for key in lasting},
            "facts": self.facts,
            "chat": self.chat,
        }
