"""The cases in `conformance/`: a position, then moves and what must hold after them."""

from pathlib import Path

import pytest
import yaml
from playing import game_at

from fifthstrain import IllegalAction

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted(Path(__file__).with_name("conformance").glob("*.yaml"))
    for case in yaml.safe_load(file.read_text("utf-8"))
]
IN_ORDER = {"player_deck", "infection_deck", "infection_top"}


def texts(game, seat=None):
    return sorted(map(str, game.legal_actions(seat)))


def value_at(game, path, wanted):
    position = game.position()
    known = position | {f"p{n}": seat for n, seat in enumerate(position["team"], 1)}
    known["bt"] = position["terrorist"]
    known["to_move"] = game.to_move
    known["outcome"] = game.outcome and f"{game.outcome.winner}/{game.outcome.reason}"
    if path.startswith("infection_top"):
        return position["infection_deck"][: len(wanted)]
    for key in path.split("."):
        known = known.get(key, type(wanted)()) if path.startswith("cubes") else known[key]
    return known


def expect(game, expected):
    for path, wanted in expected.items():
        found = value_at(game, path, wanted)
        if isinstance(wanted, list) and path not in IN_ORDER:
            found, wanted = sorted(found), sorted(wanted)
        assert found == wanted, path


def check(game, entry, is_legal):
    seat, _, text = entry.rpartition("/")
    assert (text in texts(game, seat or None)) == is_legal, entry
    if not is_legal:
        before = game.position()
        with pytest.raises(IllegalAction) as refusal:
            game.play(text, seat or None)
        assert refusal.value.reason.key != "refusal.no-target"
        assert game.position() == before


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    game = game_at(**case.get("position", {}))
    for step in case["steps"]:
        if step == "settle":
            while "continue" in texts(game):
                game.play("continue")
            continue
        for kind, value in ({game.to_move: step} if isinstance(step, str) else step).items():
            if kind == "expect":
                expect(game, value)
            elif kind == "only":
                assert texts(game) == sorted(value)
            elif kind in ("legal", "illegal"):
                for entry in value:
                    check(game, entry, kind == "legal")
            else:
                assert value in texts(game, kind)
                game.play(value, kind)
