"""What an agent earns."""

from fifthstrain.game.game import Game
from fifthstrain.game.view import View
from fifthstrain.rules.bits import has, size
from fifthstrain.rules.board import CITIES_OF, CITY_COLOURS, PURPLE, STANDARD_COLOURS, Colour
from fifthstrain.rules.cures import fewest_cards_needed
from fifthstrain.rules.state import CUBES, LAST_OUTBREAK, PURPLE_CUBES, State


def final_reward(game: Game, seat: str) -> float:
    """At the end 1 for a winner and -1 for everybody else, who may be everybody."""
    outcome = game.outcome
    if outcome is None:
        return 0.0
    return 1.0 if outcome.winner == ("terrorist" if seat == "bt" else "team") else -1.0


def progress(view: View) -> float:
    """How well that side stands, by what is on the table."""
    scene = view.scene
    outbreaks = int(scene.outbreaks) / LAST_OUTBREAK
    if view.seat == "bt":
        purple = int(scene.on_board(PURPLE)) / PURPLE_CUBES
        return purple + (outbreaks - int(size(scene.cured & STANDARD_COLOURS)) / 4) / 2
    cures, cubes = 0.0, 0
    for colour in CITY_COLOURS:
        cures += 1.0 if has(scene.cured, colour) else nearness_of_cure(scene, colour) / 2
    for counts in scene.board:
        cubes += int(counts.total)
    return cures / 2 - (outbreaks + cubes / CUBES) / 4


def nearness_of_cure(scene: State, colour: Colour) -> float:
    """Squared, so that cards count for more in one hand than in two."""
    best = 0.0
    for player in scene.team:
        held = int(size(player.hand & CITIES_OF[colour]))
        best = max(best, min(1.0, held / int(fewest_cards_needed(scene, player, colour))))
    return best * best
