"""Try it: fifthstrain simulate --team-bot examples.my_bot:Janitor"""

import random

from fifthstrain import Action, View


class Janitor:
    """Cures and treats where it can, and otherwise drives towards cubes."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: View) -> Action | None:
        if view.seat != view.to_move:
            return None
        cubes = view.to_json()["table"]["cubes"]

        def liking(action: Action) -> float:
            verb, *words = str(action).split()
            ahead = sum(cubes.get(words[0], {}).values()) if verb == "drive" else 0
            return {"cure": 9, "treat": 6, "drive": 1}.get(verb, 0) + ahead + self.rng.random()

        return max(view.legal_actions, key=liking)
