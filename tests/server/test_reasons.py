"""What a person can get wrong is answered with a text of the catalogue, through a worker too."""

import json
from pathlib import Path

import pytest

from fifthstrain.game.texts import catalogue

RECORD = json.loads((Path(__file__).parents[1] / "fixtures/record-v1.json").read_bytes())
FIRST = RECORD["moves"][0]
PLAY_ON = "play-on?moves=1&side=team"
TWICE = {"seats": {}, "setup": {"roles": ["medic", "medic"]}}


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("replays", b" ", "Die Datei ist leer"),
        ("replays", b'{"format": "fif', "beschädigt oder unvollständig"),
        ("replays", {"format": "chess"}, "keine Aufzeichnung von Fifth Strain"),
        ("replays", RECORD | {"version": 99}, "neueren Version"),
        ("replays", RECORD | {"opening": {}}, "Die Aufzeichnung ist beschädigt"),
        ("replays", RECORD | {"moves": [FIRST, {}]}, "Schritt 2 der Aufzeichnung ist beschädigt"),
        (
            PLAY_ON,
            RECORD | {"moves": [FIRST | {"action": "end"}]},
            "Schritt 1 der Aufzeichnung ver",
        ),
        ("tables", TWICE, "dieselbe Rolle (medic)"),
        ("tables", {"seats": {}, "setup": {"team": 9}}, "lassen sich nicht verwenden"),
        ("tables", {"seats": {}, "name": "  "}, "Leerzeichen"),
        ("tables", {"seats": {}, "name": "Ada\u202e"}, "Steuerzeichen"),
    ],
    ids=range(11),
)
def test_a_refusal_says_why_in_german(site, route, body, words):
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    details = site.http.post(f"/api/{route}", content=content).json()["reason"]["details"]
    assert details["cause"]
    assert words in catalogue("de", "invalid")[details["why"]].format_map(details)
