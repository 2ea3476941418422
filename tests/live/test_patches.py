"""Updates that carry only what has changed."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from live.memory import Home, patched
from live.test_whole_game import play_out

from fifthstrain.protocol.patches import difference

NAMES = st.sampled_from("abc")
VALUES = st.recursive(
    st.none() | st.integers(0, 3) | NAMES,
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(NAMES, inner),
)


@settings(derandomize=True, deadline=None)
@given(VALUES, VALUES)
def test_a_patch_makes_the_new_value_of_the_old(old, new):
    assert patched(old, difference(old, new)) == new


@pytest.mark.parametrize("seats", [{"p1": "me", "bt": "easy"}, {"p1": "easy", "bt": "me"}])
def test_a_page_that_takes_patches_has_what_one_without_has_after_each_update(seats):
    home = Home()

    async def evening():
        key = await home.ask("tables", seats={"p2": "easy", **seats}, seed="2")
        pages = [await home.visit(**key, patches=patches) for patches in (False, True)]
        await play_out(pages[1], random.Random(1))
        return pages

    plain, patching = home.run(evening)
    assert plain.updates[1:] == patching.updates[1:]
    assert sum("patch" in message for message in patching.heard) > 20
    assert not any("patch" in message for message in plain.heard)


def test_a_tap_in_the_companion_sends_little():
    home = Home()

    async def evening():
        setup = {"cardboard": True, "roles": ["medic", "scientist"]}
        seats = {"p1": "me", "p2": "me", "bt": "easy"}
        key = await home.ask("tables", setup=setup, seats=seats, seed="1")
        page = await home.visit(**key, patches=True)
        await home.clock.run_for(5)
        page.heard.clear()
        await page.play("enter miami p1")
        await page.do("end-turn", state=page.game["state"])
        await home.clock.run_for(5)
        assert page.game["table"]["to_move"] == "p2"
        return [len(json.dumps(message)) for message in page.heard], len(json.dumps(page.game))

    sizes, whole = home.run(evening)
    assert sizes[0] < whole / 10
    assert sum(sizes) < whole / 2
