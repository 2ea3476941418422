"""What the makers of fixtures share."""

import json
import sqlite3
from contextlib import closing, contextmanager

from browser.rig import Server
from promises.client import client_of


def write_into(release, name, content):
    (release / name).write_text(json.dumps(content, separators=(",", ":")) + "\n", "utf-8")


@contextmanager
def stored_tables(release, scratch, lay_tables):
    """Keeps the database, and what everybody sees after a restart. Gives that second server."""
    with Server(scratch) as server, client_of(server) as client:
        tables = lay_tables(client)
    with closing(sqlite3.connect(scratch / "tables.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(release / "tables.sqlite3")])
    with Server(scratch) as server, client_of(server) as client:
        seen = {
            name: [{"key": one.key, "seen": client.visit(**one.key).seen()} for one in people]
            for name, people in tables.items()
        }
        write_into(release, "tables.json", seen)
        yield server, {name: people[0].key for name, people in tables.items()}
