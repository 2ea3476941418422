"""Try it: fifthstrain simulate --team-bot easy --terrorist-bot examples.sampling_bot:Sampler"""

import random

from fifthstrain import Action, Game, View
from fifthstrain.knowledge import Knowledge

WORLDS = 6
CANDIDATES = 12


class Sampler:
    """A fair search for either side: it tries actions in worlds that fit what it has seen."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: View) -> Action | None:
        if view.seat != view.to_move:
            return None
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        knowledge = Knowledge(view)
        worlds = [knowledge.sample(self.rng.getrandbits(64)) for _ in range(WORLDS)]
        sign = 1 if view.side == "terrorist" else -1

        def worth(action: Action) -> float:
            return sign * sum(trouble(self.finish_turn(world.copy(), action)) for world in worlds)

        return max(self.candidates(view), key=worth)

    def candidates(self, view: View) -> list[Action]:
        """A flight to anywhere is 47 actions, which must not crowd out the rare verbs."""
        actions = self.rng.sample(view.legal_actions, len(view.legal_actions))
        verbs = [str(action).split()[0] for action in actions]
        ranks = sorted(range(len(actions)), key=lambda n: verbs[:n].count(verbs[n]))
        return [actions[n] for n in ranks[:CANDIDATES]]

    def finish_turn(self, world: Game, action: Action) -> Game:
        seat = world.to_move
        world.play(action)
        while world.to_move == seat:
            world.play(self.rng.choice(world.legal_actions()))
        return world


def trouble(world: Game) -> float:
    """How bad things are for the team. A sampled world is ours, so we may look at all of it."""
    position = world.position()
    cubes = sum(n * n for city in position["cubes"].values() for n in city.values())
    return cubes + 10 * position["outbreaks"] - 50 * len(position["cured"])
