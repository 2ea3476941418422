"""How a game ended for one side, and how close it was. For the end screen and the review."""

from collections.abc import Iterator
from itertools import islice

from fifthstrain.analysis.reasons import closest_to_cure
from fifthstrain.game.game import Game
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.rules.bits import has
from fifthstrain.rules.board import CITY_COLOURS, COLOUR_IDS, NONE, PURPLE
from fifthstrain.rules.endings import winner
from fifthstrain.rules.roles import ROLE_IDS
from fifthstrain.rules.state import LAST_OUTBREAK, OUT, State
from fifthstrain.rules.turn import CARDS_DRAWN

FEW_TURNS = 2
FEW_OUTBREAKS = 2
FEW_CUBES = 4
MOST_MARGINS = 2


def line(key: str, **details: str | int) -> Phrase:
    return Phrase(f"verdict.{key}", details)


def verdict_of(game: Game, side: str) -> list[Phrase]:
    """The first line is the result. It rests on the team's view, so the game must have ended."""
    view = game.view("p1")
    scene = view.scene
    if not scene.ending:
        return [*out_in(view, side), line("conceded")]
    if side == "terrorist" and scene.status == OUT:
        return [*out_in(view, side), cause_of(view)]
    if scene.ending == "cures":
        purple = "cured" if has(scene.cured, PURPLE) else "cleared"
        result = line(f"{side}.cures-{purple}" if scene.variant.colours > PURPLE else "team.cures")
        margins = list(islice(narrow_margins(scene, side), MOST_MARGINS))
        return [result, *(margins or [wide_margin(scene)])]
    is_shared = scene.variant.bio_terrorist and winner(scene) == "nobody"
    result = line(f"{side}.{'both-lose' if is_shared else 'overrun'}")
    return [result, cause_of(view), shortfall(scene)]


def out_in(view: View, side: str) -> Iterator[Phrase]:
    turn = view.opening.turn
    for fact in view.facts:
        turn = fact.count if fact.kind == "turn" else turn
        if fact.kind == "out" and side == "terrorist":
            yield line("terrorist.out", turn=turn)
            return
    if side == "terrorist" and view.scene.status == OUT:
        yield line("terrorist.out-before")


def cause_of(view: View) -> Phrase:
    colour = next((fact.colour for fact in reversed(view.facts) if fact.kind == "over"), NONE)
    if view.scene.ending != "cubes":
        return Phrase(f"page.reason.{view.scene.ending}")
    if colour == NONE:
        return Phrase("page.reason.some-cubes")
    return Phrase("page.reason.cubes", {"colour": COLOUR_IDS[colour]})


def turns_left(scene: State) -> int:
    return len(scene.player_deck) // CARDS_DRAWN


def narrow_margins(scene: State, side: str) -> Iterator[Phrase]:
    """Of a win by the team."""
    if turns_left(scene) == 0:
        yield line("last-turn")
        if side == "terrorist" and not has(scene.cured, PURPLE):
            yield line("terrorist.a-cube-short")
    if LAST_OUTBREAK - scene.outbreaks <= FEW_OUTBREAKS:
        yield line("outbreaks", count=LAST_OUTBREAK - scene.outbreaks)
    scarcest = min(range(scene.variant.colours), key=scene.supply)
    if scene.supply(scarcest) < FEW_CUBES:
        yield line("cubes", count=scene.supply(scarcest) + 1, colour=COLOUR_IDS[scarcest])
    if 0 < turns_left(scene) <= FEW_TURNS:
        yield line("turns", count=turns_left(scene))


def wide_margin(scene: State) -> Phrase:
    return line("clear", turns=turns_left(scene), outbreaks=LAST_OUTBREAK - scene.outbreaks)


def shortfall(scene: State) -> Phrase:
    """What the team still lacked."""
    missing = [colour for colour in CITY_COLOURS if not has(scene.cured, colour)]
    if not missing:
        return line("only-purple", count=scene.on_board(PURPLE))
    if len(missing) > 1:
        return line("cures-missing", count=len(missing))
    lacking, seat = closest_to_cure(scene, missing[0])
    who = {"colour": COLOUR_IDS[missing[0]], "role": ROLE_IDS[scene.team[seat].role]}
    return line("cards-short", count=lacking, **who) if lacking > 0 else line("cards-held", **who)
