"""The examples in the docs run, and their links and paths lead somewhere."""

import doctest
import os
import re
import runpy
import shutil
from functools import cache
from pathlib import Path

import pytest
from playing import COMPILED

import fifthstrain
from fifthstrain.bots.play import decisions
from fifthstrain.game.formats.record import KINDS

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"```.*?```", re.S)
SOURCE_FOLDERS = (
    *("src/", "web/", "tests/", "docs/", "scripts/", "benchmarks/", "examples/"),
    *(".ci/", ".github/"),
)
SOURCE_ENDINGS = ("/", ".py", ".ts", ".tsx", ".js", ".css", ".json", ".toml", ".txt", ".md")
MADE_BY_THE_READER = {
    "build/",
    "faults/",
    "replaced-DATE-TIME/",
    "src/fifthstrain/locales/fr",
    "src/fifthstrain/server/static",
}
NOT_EVERYWHERE = {"pyspiel": "open-spiel", "sb3_contrib": "sb3-contrib"}
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_prints_something(code, capsys, tmp_path, monkeypatch):
    for module, package in NOT_EVERYWHERE.items():
        if module in code:
            pytest.importorskip(module, reason=f"this needs `pip install {package}`")
    shutil.copy(ROOT / "tests/fixtures/0.1.0/results-compared.jsonl", tmp_path / "results.jsonl")
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize("module", [fifthstrain, fifthstrain.game.setup])
def test_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried > failed == 0


def prose_of(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    found = re.findall(r'\]\(([^)\s]+)|(?:src|href)="([^"]+)', prose_of(page))
    links = [link for link in map("".join, found) if not re.match(r"\w+:", link)]
    assert [link for link in links if not leads_somewhere(page, link)] == []


@cache
def sources():
    """A folder ends with a slash."""
    found = [f"/{file.name}" for file in ROOT.iterdir() if file.is_file()]
    for top in SOURCE_FOLDERS:
        for folder, inner, files in os.walk(ROOT / top):
            inner[:] = set(inner) - {"node_modules", "__pycache__"}
            found += [f"/{Path(folder).relative_to(ROOT).as_posix()}/{f}" for f in ["", *files]]
    return found


def paths_named_in(page):
    """In code spans and commands: what ends like a source, or begins with a folder of them."""
    commands = re.findall(r"```(?:sh)?\n(.*?)```|```.*?```", page.read_text("utf-8"), re.S)
    words = " ".join([*re.findall(r"`([^`]+)`", prose_of(page)), *commands]).replace("\\", "/")
    return {
        word
        for word in words.split()
        if re.fullmatch(r"\.?[a-z_][\w./-]*", word)
        and (word.endswith(SOURCE_ENDINGS) or word.startswith(SOURCE_FOLDERS))
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_of_a_source_exists(page):
    """The docs may leave out the folders in front, as in `rules/bits.py`."""
    assert [
        path
        for path in sorted(paths_named_in(page) - MADE_BY_THE_READER)
        if not any(source.endswith((f"/{path}", f"/{path}/")) for source in sources())
    ] == []


def test_every_kind_of_fact_is_documented():
    page = (ROOT / "docs/formats.md").read_text("utf-8")
    assert [kind for kind in KINDS if f"`{kind}`" not in page] == []


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
def test_the_learner_learns_and_enters_the_arena(tmp_path, capfd):
    pytest.importorskip("sb3_contrib", reason="this needs `pip install sb3-contrib`")
    (tmp_path / "examples").mkdir()
    script = shutil.copy(ROOT / "examples/train_terrorist.py", tmp_path / "examples")
    example = runpy.run_path(script)
    example["train"](steps=4096, seed=0)
    trained, untrained = example["trained"](), fifthstrain.make_bot("random", 1)
    assert infections_by(trained) > 1.3 * infections_by(untrained)
    example["compare_with_random"](games=2)
    assert "Terrorist wins" in capfd.readouterr().out


def infections_by(terrorist):
    """In his first five turns of some games."""
    count = 0
    for seed in range(10):
        game = fifthstrain.Game.new(fifthstrain.Setup(), seed)
        bots = {seat: fifthstrain.make_bot("random", seed) for seat in game.seats}
        for view, action in decisions(game, bots | {"bt": terrorist}):
            if view.scene.turn > 5:
                break
            count += str(action).startswith("infect")
            game.play(action, view.seat)
    return count
