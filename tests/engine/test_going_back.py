"""Rewinding, copying and pickling take short cuts, which must lead where the long way does."""

import pickle
import random

from playing import finished_game, random_move, random_setup, seeds, states
from reporting import random_reports

from fifthstrain import Game
from fifthstrain.knowledge import Knowledge


def whole_game(seed):
    return finished_game(seed) if seed % 3 else list(random_reports(seed))[-1]


def replayed(game, moves):
    again = Game.new(game.setup, game.position()["chance"]["seed"])
    for move in game.record()["moves"][:moves]:
        again.play(move["action"], move["seat"])
    return again


def all_of(game):
    views = [game.view(seat).to_json() for seat in (*game.seats, None)]
    return game.position(), game.record(), views


def assert_alike_from_now_on(one, other, seed):
    rng = random.Random(seed)
    assert all_of(one) == all_of(other)
    for _ in range(40):
        if one.outcome is None:
            seat, action = random_move(one, rng)
            one.play(action, seat)
            other.play(action, seat)
    assert all_of(one) == all_of(other)


@seeds(9)
def test_a_rewound_game_is_the_one_that_was_played_so_far(seed):
    game, rng = whole_game(seed), random.Random(seed)
    before = all_of(game)
    for moves in (0, 31, 32, 33, rng.randrange(game.move_count), game.move_count):
        moves = min(moves, game.move_count)
        assert_alike_from_now_on(game.rewound(moves), replayed(game, moves), seed)
    assert all_of(game) == before


@seeds(9)
def test_a_pickled_game_plays_on_alike(seed):
    whole = whole_game(seed)
    game = whole.rewound(whole.move_count // 2)
    sample = Knowledge(game.view("p1")).sample(seed)
    for each in (sample, Game.from_position(game.position()), game):
        assert_alike_from_now_on(pickle.loads(pickle.dumps(each)), each, seed)


@seeds(7)
def test_knowledge_follows_back_and_forth_and_from_side_to_side(seed):
    whole, rng = finished_game(seed, random_setup(seed)), random.Random(seed)
    knowledge = Knowledge(whole.view("p1"))
    for _ in range(25):
        game = whole.rewound(rng.randrange(whole.move_count))
        game.play(*reversed(random_move(game, rng)))
        view = game.view(rng.choice(["p1", "p1", "p1", "p2", None, game.seats[-1]]))
        view = rng.choice([view, pickle.loads(pickle.dumps(view))])
        followed, fresh = knowledge.follow(view), Knowledge(view)
        assert followed.summary() == fresh.summary()
        assert followed.sample(1).position() == fresh.sample(1).position()


@seeds(4)
def test_old_views_keep_their_facts_in_whatever_order_they_are_read(seed):
    views = [(game.move_count, game.view("p1")) for game in states(seed)]
    whole, rng = finished_game(seed), random.Random(seed)
    knowledge = Knowledge(views[0][1])
    summaries = {moves: knowledge.follow(view).summary() for moves, view in views[::3]}
    for moves, view in rng.sample(views[::3], len(summaries)):
        then = whole.rewound(moves).view("p1")
        assert (view.facts, summaries[moves]) == (then.facts, Knowledge(then).summary())


def test_an_undo_learns_few_facts_anew_however_long_the_game():
    game = next(random_reports(1))
    game.play("start lima")
    for _ in range(300):
        game.play("add paris purple")
        game.play("remove paris purple")
    knowledge = Knowledge(game.view("p1"))
    for moves in (590, 580, 585, 520):
        earlier = game.rewound(moves).view("p1")
        known = knowledge.memory.back_to(len(earlier.facts) - 1).count
        assert len(earlier.facts) > known >= len(earlier.facts) - 101 > 400
        knowledge.copy().follow(earlier)
