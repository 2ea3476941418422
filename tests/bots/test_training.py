from collections import Counter
from itertools import islice
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from playing import COMPILED, game_at, play, shipped_floats, states

from fifthstrain import Game, InvalidInput, Setup, make_bot
from fifthstrain.bots import weights_hash
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import node_at
from fifthstrain.bots.levels import networks_of
from fifthstrain.bots.network.weights import SHAPES, WINS
from fifthstrain.bots.play import decisions
from fifthstrain.bots.team.planner import Planner
from fifthstrain.knowledge import Knowledge
from fifthstrain.training import learner, run, selfplay
from fifthstrain.training.episode import Episode, split
from fifthstrain.training.line import EFFORT, HastyTerrorist, Line, features_for, result_of
from fifthstrain.training.optimiser import Soap
from fifthstrain.training.revival import revived
from fifthstrain.training.settings import settings_for
from fifthstrain.training.tricks import Trick, Trickster, random_trick


def positions(seed):
    return [Knowledge(game.view("p1")) for game in islice(states(seed), 2, 60, 4)]


def sees_secrets(episode):
    return split(episode.states, ["secrets"])["secrets"].any(axis=(0, 2))


@pytest.mark.parametrize("network", SHAPES)
@pytest.mark.parametrize("seed", range(3))
def test_the_learner_and_the_bots_see_the_same_network(seed, network):
    setup = (
        Setup(team=2 + seed, challenges=()) if network == "cooperative" else Setup(team=2 + seed)
    )
    for game in islice(states(seed, setup), 2, 60, 4):
        knowledge = Knowledge(game.view("bt" if network == "terrorist" else "p1"))
        evaluate = networks_of(None).evaluator(DeckOdds(knowledge), secrets=network == "terrorist")
        learnt = learner.predict(shipped_floats(network), features_for(knowledge)[None])[0, WINS]
        assert evaluate([node_at(knowledge.scene)]) == [pytest.approx(learnt, abs=0.03)]


def test_the_learner_learns_which_games_were_won():
    rng = np.random.default_rng(0)
    won, lost = (np.stack([features_for(each) for each in positions(seed)]) for seed in (0, 1))
    family = [Episode(won, np.ones(4, np.float32)), Episode(lost, np.zeros(4, np.float32))]
    student = learner.Learner.fresh(SHAPES["team"], rng)
    before = learner.predict(student.average, won).mean()
    student.fit([family] * 1000, learner.Lesson(2e-3, 0, decay=1), rng)
    assert learner.predict(student.weights, won)[:, WINS].min() > 1
    assert learner.predict(student.weights, lost)[:, WINS].max() < -1
    assert learner.predict(student.average, won).mean() > before


def test_the_optimiser_finds_the_faint_difference_between_two_like_inputs():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(64, 1)) + 0.01 * rng.normal(size=(64, 2))
    truth = np.array([[1.0], [-1.0]])
    soap, weights = Soap.for_layer(2, 1), np.zeros((2, 1))
    for step in range(1, 400):
        gradient = inputs.T @ inputs @ (weights - truth) + 0.1 * rng.normal()
        weights -= 0.02 * soap.direction(gradient.astype(np.float32), step)
    assert weights == pytest.approx(truth, abs=0.1)


def test_the_luck_that_siblings_share_teaches_less_than_their_difference():
    states = np.stack([features_for(each) for each in positions(0)[:2]])
    weights = shipped_floats("team")
    values = learner.sigmoid(learner.predict(weights, states))

    def pull(errors):
        return abs(learner.gradient(weights, states, values + errors, [2])["seat"]).sum()

    apart = np.array([[0.1], [0]], np.float32)
    assert pull(apart) > 2 * pull(np.float32(0.1))


def test_a_contrast_counts_less_in_an_open_game_and_between_siblings_that_are_far_apart():
    chances = np.array([[0.02], [0.03], [0.5], [0.51], [0.4], [0.6]], np.float32)
    decided, _, close, _, apart, _ = reliability = learner.reliability(chances, [2, 2, 2])[:, 0]
    assert decided > close > apart
    assert reliability.mean() == pytest.approx(1)


def test_a_target_mixes_what_comes_later_and_needs_a_result_or_a_later_state():
    values = np.array([0.2, 0.4, 0.8])
    assert learner.lambda_returns(values, 1.0, 0.5) == pytest.approx([0.65, 0.9, 1.0])
    assert learner.lambda_returns(values, None, 0.5)[:2] == pytest.approx([0.6, 0.8])


def test_a_state_is_grouped_with_those_of_its_siblings_that_still_have_a_target():
    went_on, ended = Episode(np.zeros((4, 1)), None), Episode(np.zeros((2, 1)), np.ones(4))
    groups = learner.grouped([[went_on, ended], [ended, ended, ended]])
    assert groups == [[0, 4], [1, 5], [2], [6, 8, 10], [7, 9, 11]]


def test_dormant_units_fire_again_and_the_values_stay():
    rng = np.random.default_rng(0)
    batch = np.stack([features_for(each) for seed in (0, 1) for each in positions(seed)])
    old = learner.Learner.fresh(SHAPES["team"], rng).weights
    old["hidden"][:, :16] = -1
    new = revived(old, batch, rng)
    assert learner.predict(new, batch) == pytest.approx(learner.predict(old, batch), abs=0.01)
    only_those = np.zeros_like(old["out"])
    only_those[:16] = 1
    assert not learner.predict(old | {"out": only_those}, batch).any()
    assert learner.predict(new | {"out": only_those}, batch).all()


@pytest.mark.parametrize("for_him", [False, True])
def test_siblings_draw_the_same_cards_and_only_he_sees_his_secrets(for_him):
    planner, sides = Planner(networks_of(None), EFFORT), ["team", "terrorist"]
    line = Line(Game.new(Setup(events=()), 1), planner, HastyTerrorist(planner, 1))
    plans, sibling = line.next_plans(for_him), line.fork()
    line.adopt(plans[0])
    sibling.adopt(plans[-1])
    (teams, his), (_, other) = (each.play(2, sides, Random(0)) for each in (line, sibling))
    assert (his.states != other.states).any()
    assert sees_secrets(his).all()
    assert not sees_secrets(teams).any()

    def drawn(game):
        return [f.cards for f in game.view("p1").facts if f.kind == "draw" and f.cards]

    assert drawn(line.game) == drawn(sibling.game) != []


def first_families(league):
    """A game that forks late may be over before then."""
    return next(filter(None, (selfplay.play_game(league, seed).families for seed in "123456")))


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
@pytest.mark.parametrize(
    ("pairing", "learners"),
    [
        ("cooperative", {"cooperative"}),
        ("self_play", {"team", "terrorist"}),
        ("past_team", {"terrorist"}),
        ("rival_team", {"terrorist"}),
        ("past_terrorist", {"team"}),
    ],
)
def test_a_network_learns_only_from_its_own_newest_moves(tmp_path, pairing, learners):
    settings = settings_for(tmp_path)
    league = selfplay.League(networks_of(None), 1, [settings.start], settings.rival, {pairing: 1})
    families = first_families(league)
    assert {family.network for family in families} == learners
    for network, siblings in families:
        seen = [
            sees for episode in siblings if len(episode.states) for sees in sees_secrets(episode)
        ]
        assert set(seen) == {network == "terrorist"}


def test_the_rival_plays_the_team_in_its_pairing_alone(tmp_path):
    def league_of(pairing):
        past = [settings_for(tmp_path).start]
        return selfplay.League(networks_of(None), 1, past, tmp_path / "gone.npz", {pairing: 1})

    with pytest.raises(InvalidInput, match=r"gone\.npz"):
        first_families(league_of("rival_team"))
    assert not COMPILED or first_families(league_of("past_team"))


def test_siblings_rather_try_another_deed_than_another_walk():
    walk, deed = object(), object()
    plans = [SimpleNamespace(value=0, setting=walk, rank=rank) for rank in range(20)]
    plans[12].setting = deed
    tried = Counter(
        plan.rank
        for seed in range(200)
        for plan in selfplay.plans_for_siblings(plans, Random(seed))
    )
    assert tried[0] == 200
    assert tried[12] > tried[6] > tried[19]


def test_each_side_is_taught_what_the_end_is_worth_to_itself():
    lost = game_at(cubes={"lima": {"purple": 1}}, player_deck=[], exact_decks=True)
    scene = play(lost, "end").view(None).scene
    assert [result_of(scene, side)[WINS] for side in ("team", "terrorist")] == [0, 1]


@pytest.mark.parametrize("seed", range(6))
def test_any_trick_plays_legally(seed):
    game = Game.new(Setup(), seed)
    him = Trickster(random_trick(Random(seed)), "1")
    bots = {seat: him if seat == "bt" else make_bot("random", seed) for seat in game.seats}
    for view, action in decisions(game, bots):
        assert action in view.legal_actions
        game.play(action, view.seat)


@pytest.mark.parametrize(
    ("spares", "infected"),
    [("none", {"lagos", "cairo", "osaka"}), ("held", {"cairo", "osaka"}), ("unspent", {"osaka"})],
)
def test_a_trick_spares_the_cities_that_it_names(spares, infected):
    def infects(city):
        given = {"team": [{"hand": ["lagos"]}, {}], "player_discard": ["osaka"]}
        game = game_at(phase="terrorist", terrorist={"city": city, "hand": []}, **given)
        return str(Trickster(Trick(spares), "1").choose(game.view("bt"))) == "infect-local"

    assert set(filter(infects, ["lagos", "cairo", "osaka"])) == infected


SMALL = "round = 3\nreplay = 6\nsampled = 3\nrevivals = [3]\nversion_every = 6\n"
FROM_NOTHING = 'start = ""\nteacher_games = 3\nhandover = 3\n'


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
@pytest.mark.parametrize("settings", [SMALL, SMALL + FROM_NOTHING])
def test_an_interrupted_training_resumes_to_the_same_weights(tmp_path, settings):
    for name in ("whole", "cut"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "settings.toml").write_text(settings)
    assert [step.games for step in run.TrainingRun(tmp_path / "whole").run(9, 1)] == [3, 6, 9]
    next(run.TrainingRun(tmp_path / "cut").run(9, 1))
    assert [step.games for step in run.TrainingRun(tmp_path / "cut").run(9, 1)] == [6, 9]
    whole, cut = (weights_hash(tmp_path / name / "weights.npz") for name in ("whole", "cut"))
    assert whole == cut != weights_hash(tmp_path / "cut/version-0.npz")


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
def test_a_network_without_a_rate_stays_as_it_is(tmp_path):
    only_him = "[rates]\nterrorist = [0.1, 0.1]\n[mix]\nself_play = 1\n"
    (tmp_path / "settings.toml").write_text(SMALL + only_him)
    training = run.TrainingRun(tmp_path)
    before = training.weights()
    list(training.run(6, 1))
    assert [name for name in SHAPES if training.weights()[name] != before[name]] == ["terrorist"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("games = -1", "bad setting, games"),
        ("gmaes = 1", "bad setting, gmaes"),
        ("[mix]\nfriends = 1", "bad setting, mix.friends"),
        ("games = ", "cannot be read"),
        ("[rates]\nboth = [1, 1]", "bad setting, rates.both"),
        ('rival = "gone.npz"', "gone.npz cannot be read as weights"),
        ('start = "gone.npz"', "gone.npz cannot be read as weights"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, settings, message):
    (tmp_path / "settings.toml").write_text(settings)
    with pytest.raises(InvalidInput, match=message):
        run.TrainingRun(tmp_path)


@pytest.mark.parametrize(
    ("file", "message"),
    [("checkpoint.npz", "trained for other features"), ("weights.npz", "no checkpoint")],
)
def test_a_folder_that_cannot_be_resumed_is_refused_and_left_untouched(tmp_path, file, message):
    np.savez(tmp_path / file, games=400, design="0123456789ab")
    before = (tmp_path / file).read_bytes()
    with pytest.raises(InvalidInput, match=message) as refusal:
        run.TrainingRun(tmp_path)
    assert str(tmp_path) in str(refusal.value)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]
