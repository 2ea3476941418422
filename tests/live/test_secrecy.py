"""When the other side sees a bot's move, whatever the bot has done in secret."""

import pytest
from live.memory import Home, InlineWorkers
from table.tables import his_turn, position, table_at

from fifthstrain.bots.parameters.team import LATE
from fifthstrain.bots.team import planner
from fifthstrain.bots.team.bot import needs_search
from fifthstrain.live.jobs import BotMove, Decoy, Rehearsal
from fifthstrain.live.secrecy import SECONDS_PER_BEAT
from fifthstrain.table.table import Table

BEAT = SECONDS_PER_BEAT["normal"]
OWN = "my:bot"
TURNS = [["end"], ["drive tokyo", "end"], ["drive tokyo", "drive osaka", "drive taipei", "end"]]


class Slow(InlineWorkers):
    """Each job queues for so long, and then takes as long as `mind` says for its action."""

    def __init__(self, mind, queue=0.0):
        super().__init__()
        self.mind, self.queue = mind, queue

    async def run(self, job):
        action, seconds = (None, 0) if isinstance(job, Decoy) else self.mind(job)
        await self.clock.sleep(self.queue + seconds)
        return BotMove(action, seconds=seconds)


def home_with(workers):
    home = Home(workers=workers, extra_bots=[OWN])
    workers.clock = home.clock
    return home


async def his_turn_takes(home, bot):
    began = home.clock.now
    (ada,) = await home.seat(*table_at(his_turn(), p2="Ada", bt=bot))
    while ada.game["table"]["to_move"] == "bt":
        await home.clock.tick()
    return pytest.approx(home.clock.now - began)


def length_of(bot, turn, seconds, queue=0.0):
    decisions = zip(turn, seconds, strict=False)
    home = home_with(Slow(lambda _: next(decisions), queue))
    return home.run(lambda: his_turn_takes(home, bot)).expected


@pytest.mark.parametrize("queue", [0, 0.7])
@pytest.mark.parametrize("seconds", [0.001, 0.3, 0.4, 2.0, 25.0])
@pytest.mark.parametrize("bot", ["standard", OWN])
def test_his_turn_is_as_long_with_drives_as_without(bot, seconds, queue):
    still, *driving = (length_of(bot, turn, [seconds] * 4, queue) for turn in TURNS)
    assert driving == pytest.approx([still, still])
    assert still <= 4 * (2.5 * seconds + queue) + 2 * BEAT


def test_a_usual_turn_takes_one_beat():
    assert length_of("standard", TURNS[2], [0.01] * 4, 0.01) == BEAT


def test_the_expert_who_plans_a_whole_turn_at_once_is_not_waited_for_four_times():
    assert {length_of("expert", turn, [7, 0.01, 0.01, 0.01]) for turn in TURNS} == {7 * BEAT}


def test_a_bot_that_thinks_longer_about_drives_shows_that_once_and_never_again():
    turns = [TURNS[1], *TURNS, *TURNS]
    actions = (action for turn in turns for action in turn)
    home = home_with(Slow(lambda _: (action := next(actions), 0.01 if action == "end" else 1)))

    async def story():
        return [await his_turn_takes(home, OWN) for _ in turns]

    first, *later = home.run(story)
    assert [length.expected for length in later] == [first] * 6


def test_a_phone_that_was_locked_in_mid_thought_does_not_make_the_bot_slow():
    class Locked(Slow):
        async def run(self, job):
            if isinstance(job, Decoy):
                return BotMove(None)
            self.clock.now += 600
            return BotMove("end", seconds=600)

    home = home_with(Locked(None))
    assert home.run(lambda: his_turn_takes(home, "expert")).expected <= 600 + BEAT


@pytest.mark.parametrize("queue", [0, 0.9])
@pytest.mark.parametrize("seconds", [0.1, 2.0, 20.0])
@pytest.mark.parametrize(("first", "bot"), [("standard",) * 2, (OWN, OWN), ("Ada", "standard")])
def test_with_closed_hands_he_cannot_tell_whether_a_slow_bot_holds_an_event(
    first, bot, seconds, queue
):
    def mind(job):
        is_hard = bot == OWN or isinstance(job, Rehearsal) or needs_search(job.view.scene)
        return "end" if job.view.seat == "p1" else None, seconds if is_hard else 0.01

    def heard(hand):
        home = home_with(Slow(mind, queue))
        table, ada, eve = table_at(position([], hand, closed_hands=True), p1=first, p2=bot)
        times = []

        async def story():
            person, page = await home.seat(table, ada, eve)
            if first == "Ada":
                await person.play("end")
            while page.game["table"]["to_move"] != "bt":
                await home.clock.tick()
                times.extend([round(home.clock.now, 6)] * (len(page.heard) - len(times)))

        home.run(story)
        return times

    assert heard(["airlift"]) == heard(["paris"])


def test_playing_his_drives_on_the_table_takes_no_time_that_could_be_seen(monkeypatch):
    def length(turn):
        actions = iter(turn)
        home = home_with(Slow(lambda _: (next(actions), 0.0)))

        def slowly(*arguments, **more):
            home.clock.now += 0.01
            return play(*arguments, **more)

        monkeypatch.setattr(Table, "play", slowly)
        return home.run(lambda: his_turn_takes(home, "standard"))

    play = Table.play
    assert list(map(length, TURNS)) == [BEAT] * 3


def test_a_rehearsal_leaves_the_bot_as_it_was():
    view = table_at(position(closed_hands=True))[0].view_of("p2")
    timed = Rehearsal("table", "easy", "seed", view, []).run()
    assert (timed.action, timed.memory) == (None, b"")
    assert timed.seconds > 0


def test_a_rehearsal_looks_as_far_ahead_as_the_last_turns_will(monkeypatch):
    looks = []
    monkeypatch.setattr(planner, "look_ahead", lambda *given: looks.append(given[-1]) or [])
    view = table_at(position(closed_hands=True))[0].view_of("p2")
    Rehearsal("table", "expert", "seed", view, []).run()
    assert looks == [LATE]
