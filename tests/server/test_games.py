import pytest
from server.harness import QUICK
from table.tables import his_turn, position

from fifthstrain import Game
from fifthstrain.table.guide import guides


@pytest.mark.parametrize(
    ("seats", "setup"),
    [
        ({"p1": "me", "p2": "me", "bt": "easy"}, {}),
        ({"p1": "easy", "p2": "random", "bt": "me"}, {}),
        ({"p1": "me", "p2": "me", "bt": "me"}, {"closed_hands": True}),
        ({"p1": "me", "p2": "easy", "p3": "random"}, {"team": 3, "challenges": ["mutation"]}),
        ({"p1": "random", "p2": "random", "bt": "random"}, {}),
    ],
)
def test_a_whole_game_ends_in_a_record_that_replays(site, rng, seats, setup):
    me = site.table(seats, setup=setup, seed="3")
    me.play_out(rng)
    game = Game.from_record(me.record())
    assert game.outcome.to_json() == me.room["outcome"]
    seat = {"team": "p1", "terrorist": "bt", "public": None}[me.game["side"]]
    assert me.facts == game.view(seat).to_json()["facts"]
    assert me.game["table"] == game.view(seat).to_json()["table"]


def test_a_countdown_runs_out_but_a_hold_does_not(site):
    ada, ben, _ = site.party_at(
        position([], ["airlift"]), "p1", "p2", "bt", options={"countdown": 1}
    )
    ben.do("hold", on=True)
    ada.play("end")
    assert ada.game["pause"] == {"moment": "infect", "seconds": None, "waiting": [ben.id]}
    assert ada.game["waiting"] == ["p2"]
    ben.do("hold", on=False)
    assert ben.game["pause"]["seconds"] == 1
    ben.until(lambda: ben.game["table"]["infections_drawn"] > 0)


def test_a_bot_waits_before_end_and_uses_the_time_that_it_is_lent(site):
    start = position([], ["borrowed-time"], actions_left=0)
    (ada,) = site.party_at(start, "p2", bots={"p1": "server.own_bots:Busy", "bt": "random"})
    ada.until(lambda: ada.game["pause"])
    assert ada.game["pause"]["moment"] == "end"
    ada.play("event borrowed-time", "p2")
    ada.until(lambda: ada.game["table"]["actions_left"] < 2)
    assert ada.game["table"]["phase"] == "actions"


def test_a_bot_asks_first_and_never_twice(site):
    bots = {"p2": "server.own_bots:Pushy", "bt": "random"}
    (ada,) = site.party_at(position([], ["airlift"]), "p1", bots=bots)
    ada.play("end")
    ada.until(lambda: ada.game["consent"])
    assert ada.game["consent"]["action"]["text"] == "event airlift paris p1"
    ada.do("answer", question=ada.game["consent"]["id"], yes=False)
    ada.until(lambda: ada.game["consent"] or ada.game["table"]["active"] == "p2")
    assert ada.game["table"]["active"] == "p2"
    assert ada.game["table"]["team"][0]["city"] == "atlanta"


def test_a_bot_says_its_plan_to_the_terrorist_too(site):
    (eve,) = site.party_at(his_turn(), "bt", bots={"p1": "standard", "p2": "standard"})
    eve.play("end")
    eve.until(lambda: eve.game["plans"] or eve.game["table"]["turn"] > 2)
    assert eve.game["plans"]["p2"]["key"].startswith("intent.")


def test_what_cannot_be_done_says_why(site):
    (ada,) = site.party_at(position(["rapid-vaccine-deployment"]), "p1")
    choices = ada.game["choices"]["p1"]
    treat = {"text": "treat blue", "verb": "treat", "colour": "blue", "actions": 1}
    assert treat in choices["legal"]
    assert "treat" not in choices["why_not"]
    assert choices["why_not"]["build"] == {
        "key": "refusal.has-station",
        "details": {"city": "atlanta"},
    }
    assert "rapid-vaccine-deployment" in choices["why_not"]


def test_a_route_is_found_walked_and_undone(site):
    (ada,) = site.party_at(position(him="bogota"), "p1")
    (route,) = ada.do("routes", seat="p1", city="santiago")["routes"]
    ada.do("walk", seat="p1", steps=[step["text"] for step in route["steps"]])
    stop = ada.game["table"]["team"][0]["city"]
    assert (stop, ada.game["table"]["terrorist"]["spotted"]) in (
        ("bogota", True),
        ("santiago", False),
    )
    assert not ada.game["can_undo"]
    ada.do("propose", motion="take-back")
    assert ada.game["table"]["team"][0]["city"] != stop
    assert stop not in [fact.get("city") for fact in ada.facts]


def test_a_hint_is_playable_and_help_can_be_switched_off(site):
    (ada,) = site.party_at(position(), "p1")
    first = ada.do("hint")["advice"]["steps"][0]
    ada.play(first["action"]["text"], first["seat"])
    assert ada.game["knowledge"]["could_be"]
    ada.do("configure", options={"hints": False, "overlay": False})
    assert ada.refusal("hint") == "table.hints-off"
    assert not ada.game["knowledge"]["could_be"]
    assert ada.game["knowledge"]["next_infections"]
    ada.do("configure", options={"counter": False})
    assert ada.game["knowledge"] is None


def test_a_rematch_keeps_the_people_and_deals_anew(site):
    ada, eve = site.party("p1", "bt", bots={"p2": "random"}, seed="1")
    assert eve.refusal("rematch") == "table.not-over"
    eve.do("propose", motion="concede")
    assert eve.room["outcome"] == {"winner": "team", "reason": "conceded"}
    eve.do("rematch")
    ada.do("rematch")
    assert ada.room["rematch"] == eve.room["rematch"]
    again = site.visit(eve.room["rematch"], eve.token)
    assert (again.room["seats"], again.room["stage"]) == (eve.room["seats"], "playing")
    assert (eve.room["known_deal"], again.room["known_deal"]) == (True, False)
    assert again.game["table"]["cubes"] != eve.game["table"]["cubes"]


@pytest.mark.parametrize("name", guides())
def test_bots_follow_a_guides_line_and_a_stray_finds_back(site, name):
    me = site.visit(**site.post("/api/guides", guide=name, options=QUICK))
    line = [move.split(" ", 1) for move in guides()[name].line]
    has_strayed = False
    while (played := me.game["guide"]["played"]) < len(line):
        assert not me.game["guide"]["strayed"]
        seat, action = line[played]
        legal = [each["text"] for each in me.game["choices"].get(seat, {}).get("legal", ())]
        if action in legal and not has_strayed:
            me.play(next(text for text in legal if text != action), seat)
            has_strayed = me.game["guide"]["strayed"]
            me.do("guide-back")
        elif action in legal:
            me.play(action, seat)
        elif me.game["pause"]:
            me.do("pass")
        else:
            me.listen()
    assert has_strayed
