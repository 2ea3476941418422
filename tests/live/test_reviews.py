"""Reviews, second tries and the running chance, as a page asks for them."""

import asyncio
import json
from functools import partial
from importlib.resources import files

import pytest
from live.memory import Home, InlineWorkers
from reviewed import BLUES, lost_game, start
from table.tables import position, table_at

from fifthstrain import InvalidInput
from fifthstrain.analysis import review
from fifthstrain.live import limits, requests, reviews, routes
from fifthstrain.live.jobs import JudgeTurn, RateView
from fifthstrain.protocol.requests import PlayOn
from fifthstrain.table.refusal import Refusal

READY = [{"city": "miami", "hand": BLUES}, {}]


def file_of(game, **notes):
    return json.dumps(game.record() | {"notes": notes}).encode()


def test_a_review_comes_in_pieces_and_is_kept(monkeypatch):
    monkeypatch.setattr(limits, "REVIEW_SECONDS", 0)
    home, game = Home(), lost_game(team=READY)
    record = file_of(game, bots={"bt": "easy"})

    async def story():
        answers = [await reviews.review_uploaded(home.registry, record)]
        while not answers[-1]["review"]["findings"]:
            answers.append(await reviews.review_uploaded(home.registry, record))
        assert len(home.workers.jobs) == len(answers) > 3
        assert await reviews.review_uploaded(home.registry, record) == answers[-1]
        assert len(home.workers.jobs) == len(answers)
        home.store.reviews.update(dict.fromkeys(home.store.reviews, '{"damaged": 1}'))
        assert await reviews.review_uploaded(home.registry, record) == answers[0]
        return answers[-1]

    answer = home.run(story)
    assert {job.lane for job in home.workers.jobs} == {"study"}
    assert answer["review"] == review(game, "easy").to_json()
    assert answer["actions"]["drive bogota"]["city"] == "bogota"


@pytest.mark.parametrize("file", ["bots/weights.npz", "analysis/calibration.json", "rules/turn.py"])
def test_a_review_does_not_outlive_what_made_it(file, tmp_path, monkeypatch):
    for folder in reviews.MAKERS:
        (tmp_path / folder).mkdir()
    (tmp_path / file).write_bytes(files("fifthstrain").joinpath(file).read_bytes())
    monkeypatch.setattr(limits, "REVIEW_SECONDS", 0)
    monkeypatch.setattr(reviews, "files", lambda _: tmp_path)
    monkeypatch.setattr(reviews, "makers_digest", reviews.makers_digest.__wrapped__)
    home, record = Home(), file_of(lost_game())

    async def story():
        for _ in range(2):
            await reviews.review_uploaded(home.registry, record)
        (tmp_path / file).write_bytes(b"another")
        await reviews.review_uploaded(home.registry, record)
        assert [job.made is None for job in home.workers.jobs] == [True, False, True]
        assert len(home.store.reviews) == 1

    home.run(story)


def test_readers_share_each_piece_and_spend_no_allowance_but_on_new_ones(monkeypatch):
    monkeypatch.setattr(limits, "REVIEW_SECONDS", 0)
    for what in ("tables", "replays", "analyses"):
        monkeypatch.setitem(limits.RATES, what, (1, 0))
    home, record = Home(), file_of(lost_game())

    async def story():
        async with home.registry.reviewing:  # As if a long piece were being worked out.
            readers = [routes.answer(home.registry, "reviews", record) for _ in range(16)]
            reading = asyncio.gather(*readers)
            await home.clock.settle()
            assert await routes.answer(home.registry, "replays", record)
        await reading
        assert [job.lane for job in home.workers.jobs] == ["glance", "study"]
        with pytest.raises(Refusal) as refused:
            await routes.answer(home.registry, "reviews", record)
        assert refused.value.reason["details"]["why"] == "limit.analyses"

        monkeypatch.setitem(limits.RATES, "analyses", (99, 0))
        ask_on = partial(reviews.review_uploaded, home.registry, record, "another address")
        while not (whole := await ask_on())["review"]["findings"]:
            pass
        assert await routes.answer(home.registry, "reviews", record) == whole
        assert await home.ask("tables", seats={"p1": "me", "p2": "me", "bt": "me"})

    home.run(story)


def test_only_a_game_that_is_over_has_a_review():
    home = Home()
    table, ada, *_ = table_at(position(), "Ada", "Ada", "easy")

    async def story():
        (page,) = await home.seat(table, ada)
        with pytest.raises(Refusal):
            await reviews.review_shared(home.registry, table.id)
        with pytest.raises(InvalidInput, match="over"):
            await reviews.review_uploaded(home.registry, file_of(table.game))
        await page.do("propose", motion="concede")
        while not (made := await reviews.review_shared(home.registry, page.room["share"]))[
            "review"
        ]["findings"]:
            pass
        return made["review"]

    made = home.run(story)
    assert (made["terrorist"], made["findings"]["summary"]["key"]) == (
        "easy",
        "review.summary.conceded",
    )


def test_a_turn_that_is_played_again_is_compared_once_it_is_over():
    home, game = Home(), lost_game(team=READY)
    cost = review(game, "easy").turns[0].cost

    async def story():
        query = PlayOn(moves=0, side="team", terrorist="easy", retry=cost)
        key = await requests.play_on(home.registry, query, file_of(game))
        page, stranger = await home.visit(key.table, key.token), await home.visit(key.table)
        assert page.room["seats"][-1]["bot"] == "easy"
        assert (page.room["retry"]["turn"], page.room["retry"]["seat"]) == (1, "p1")
        await page.play("drive atlanta")
        assert (await page.ask("compare"))["reason"]["key"] == "table.no-comparison"
        await page.play(f"cure blue {' '.join(BLUES)}")
        assert (await stranger.ask("compare"))["type"] == "refused"
        return (await page.do("compare"))["comparison"]

    assert home.run(story) == {"now": 0, "before": round(100 * cost)}


class SharedWorker(InlineWorkers):
    """It takes one job at a time, and for his view as long as his secret says."""

    def __init__(self, his_seconds):
        super().__init__()
        self.his_seconds, self.free_at = his_seconds, 0.0

    async def run(self, job):
        seconds = self.his_seconds if job.view.seat == "bt" else 0.01
        self.free_at = max(self.free_at, self.clock.now) + seconds
        await self.clock.sleep(self.free_at - self.clock.now)
        return await super().run(job)


def heard_by_the_team(him, card, drives, his_seconds):
    """All that a team's page and a spectator's get, and when, while everybody keeps asking."""
    home = Home(workers=SharedWorker(his_seconds))
    home.workers.clock = home.clock
    hidden = start(phase="terrorist", terrorist={"city": him, "hand": [card]}).position()
    table, ada, _, eve = table_at(hidden)
    table.room.options["chance"] = True
    heard, his_chances = [], []

    async def story():
        team, he = await home.seat(table, ada, eve)
        others = [team, await home.visit(table.id)]
        for page in others:
            page.connection.screen.send = lambda message: heard.append((home.clock.now, message))
        for move in [None, *drives, "end"]:
            if move:
                await he.play(move)
            for page in [he, *others]:
                await page.connection.receive('{"type": "chance", "id": 99}')
            await home.clock.run_for(2)
        his_chances.extend(reply["chance"] for reply in he.heard if "chance" in reply)

    home.run(story)
    assert len(his_chances) == 4
    return heard, [job.view.side for job in home.workers.jobs if isinstance(job, RateView)]


def test_a_running_chance_tells_the_team_nothing_by_content_or_timing():
    one, jobs = heard_by_the_team("seoul", "manila", ["drive tokyo", "drive osaka"], 0.02)
    twin, _ = heard_by_the_team("cairo", "kinshasa", ["drive riyadh", "drive karachi"], 0.3)
    assert one == twin
    assert sum("chance" in json.loads(message) for _, message in one) == 8
    assert jobs.count("team") == 2, "his drives are no news to the team"


def test_a_table_shows_no_chance_unless_it_is_switched_on():
    home = Home()
    table, ada, *_ = table_at(position())

    async def story():
        (page,) = await home.seat(table, ada)
        return await page.ask("chance")

    assert home.run(story)["reason"]["key"] == "table.chance-off"


def test_a_table_that_was_not_measured_gets_an_estimate(monkeypatch):
    monkeypatch.setattr("fifthstrain.analysis.chances.DEALS", 3)
    home = Home()

    async def story():
        queries = [
            {"setup": {"team": 3, "epidemics": 4}, "terrorist_bot": "gentle"},
            {"setup": {"team": 3, "epidemics": 7}},
            {"setup": {}, "team_bot": "my:Bot"},
            {"setup": {"cardboard": True, "roles": ["medic", "scientist"]}},
        ]
        return [(await home.ask("estimate", **query))["chance"] for query in queries]

    easy, hard, *unknown = home.run(story)
    assert 1 > easy > hard + 0.2 > 0.2
    assert unknown == [None, None]


@pytest.mark.parametrize("seat", ["p1", "bt"])
def test_the_same_moves_cost_as_much_in_a_second_try_as_in_the_review(seat):
    game = lost_game()
    turn = next(turn for turn in review(game).to_json()["turns"] if turn["seat"] == seat)
    points = sum(lesson["points"] for lesson in turn["lessons"])
    retry = {"moves": turn["moves"], "cost": points / 100, "terrorist": None}
    assert JudgeTurn("table", game, retry).run() == {"now": points, "before": points}


def test_each_side_is_told_its_own_verdict_and_only_once_the_game_is_over():
    home = Home()
    table, *people = table_at(start(team=READY).position(), "Ada", "Ada")

    async def story():
        ada, eve = await home.seat(table, *people)
        stranger = await home.visit(table.id)
        await ada.play("drive atlanta")
        assert "verdict" not in ada.room | eve.room
        await ada.play(f"cure blue {' '.join(BLUES)}")
        assert "verdict" not in stranger.room
        return [page.room["verdict"][0]["key"] for page in (ada, eve)]

    assert home.run(story) == ["verdict.team.cures-cleared", "verdict.terrorist.cures-cleared"]
