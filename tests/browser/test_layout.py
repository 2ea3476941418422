"""Whatever stands on the map is plainly one city's. The places are the page's own."""

import itertools
import json
import math
import shutil
import subprocess

import pytest
from browser.audit import wait_for_fonts
from browser.player import member, sit_at
from browser.rig import WEB, need

from fifthstrain.rules.board import COLOUR_IDS

# For one to five colours in every city: where the page puts the stacks, the pawns and the station.
SPOTS = """require("esbuild").build({
  stdin: { resolveDir: "src", loader: "ts", contents: `
    import { pawnSpot, stackSpots, stationSpot } from "./board/geometry";
    import { CITIES } from "./model/world";
    const colours = %s;
    const sizes = [1, 2, 3, 4, 5];
    const cubes = (size) => Object.fromEntries(colours.slice(0, size).map((one) => [one, 3]));
    console.log(JSON.stringify(CITIES.map(({ id, x, y }) => ({ id, x, y,
      stacks: sizes.flatMap((size) => stackSpots({ cubes: { [id]: cubes(size) } })),
      pieces: [stationSpot(id),
        ...sizes.flatMap((size) => sizes.slice(0, size).map((n) => pawnSpot(id, n - 1, size)))],
    }))));` },
  bundle: true, write: false, loader: { ".svg": "text" },
}).then(({ outputFiles }) => eval(outputFiles[0].text))"""
BURST, STACK, PIECE = 24.5, 15, 15  # radii


@pytest.fixture(scope="module")
def cities():
    need(shutil.which("node") and (WEB / "node_modules").exists(), "Node.js and `npm ci` in web/")
    script = SPOTS % json.dumps(COLOUR_IDS)
    return json.loads(subprocess.check_output(["node", "-e", script], cwd=WEB))


def apart(one, other):
    return math.dist((one["x"], one["y"]), (other["x"], other["y"]))


def test_no_stack_seems_to_be_another_citys(cities):
    assert len(cities) == 48
    faults = set()
    for city, other in itertools.permutations(cities, 2):
        for stack in city["stacks"]:
            if apart(stack, other) < 1.4 * apart(stack, city):
                faults.add(f"{city['id']}'s stack is nearly as close to {other['id']}")
            if any(apart(stack, theirs) < 2 * BURST + 5 for theirs in other["stacks"]):
                faults.add(f"{city['id']}'s stack touches {other['id']}'s")
            if any(apart(stack, piece) < STACK + PIECE for piece in other["pieces"]):
                faults.add(f"{city['id']}'s stack touches a piece in {other['id']}")
    assert faults == set()


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_stack_lies_at_another_citys_name(new_page, cities, language):
    page = new_page(locale=language)
    sit_at(page, member("medic"))
    wait_for_fonts(page)
    plates = page.locator(".plate").evaluate_all("""(plates) => {
      const world = document.querySelector(".world").getBoundingClientRect();
      return plates.map((plate) => {
        const { left, top, right, bottom } = plate.getBoundingClientRect();
        const box = [left - world.x, top - world.y, right - world.x, bottom - world.y];
        return [plate.parentElement.dataset.city, ...box.map((one) => one * 1600 / world.width)];
      });
    }""")
    assert len(plates) == 48
    touching = {
        (city["id"], name)
        for (name, left, top, right, bottom), city in itertools.product(plates, cities)
        for stack in city["stacks"]
        if name != city["id"]
        and left - STACK < stack["x"] < right + STACK
        and top - STACK < stack["y"] < bottom + STACK
    }
    assert touching == set()
