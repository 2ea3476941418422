"""The static site's download, start, moves, thinking and memory. `page.py` runs this too.

Run from the repository's root, with the `dev` extra and Chromium: python benchmarks/static_site.py
Folders that are named, with the sites of other versions, are measured after it.
"""

import math
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing import Process
from pathlib import Path
from urllib.parse import urljoin

import psutil
import turns
from playwright.sync_api import BrowserContext, Page, sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browser.hosting import ROOT, SUB_PATH, FileHost, build_site
from browser.player import DELIBERATE, until, verb
from browser.rig import PHONE, launch_profile
from browser.site_workers import WATCH_WORKERS, run_there

Launch = Callable[[], AbstractContextManager[BrowserContext]]

THROTTLE = 4
STARTS = 3
MOVES = 30
REST = 20
LOOKING = 3  # seconds between a board's coming and the first tap on the hint
TURNS = {"standard": (6, 12), "expert": (3, 2)}  # games, and turns of each
LONGEST_SPIN = 300

PLAYABLE = ".bar[aria-busy=false], .thumb [data-verb]"
IN_ATLANTA = ".city.lit[data-city=chicago]"

BARE_PAGE = """<script>
  new Worker("worker.js", { type: "module" }).onmessage = () => (document.title = "ready");
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide/pyodide.mjs";
postMessage((await loadPyodide()).version);"""

# Milliseconds from a tap on a neighbouring city to the frame that shows one action fewer.
DRIVE = """async () => {
  const left = () => document.querySelector(".pips")?.textContent;
  const [before, began] = [left(), performance.now()];
  document.querySelector(".city.lit[data-city=miami]").click();
  while (!left() || left() === before) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


# Milliseconds from a tap on the hint to the first plan, and to the expert's.
HINT = """async () => {
  const began = performance.now();
  const when = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  };
  document.querySelector("[data-verb=hint]").click();
  await new Promise(requestAnimationFrame);
  document.querySelector("[data-verb=take-hint]")?.click();
  const first = await when(() => document.querySelector(".advice"));
  return [first, await when(() => !document.querySelector(".thinking"))];
}"""


def renderers() -> list[psutil.Process]:
    """The processes of this benchmark's browser that hold pages and their workers."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                found.append(process)
    return found


def spin(seconds: float) -> None:
    os.setsid()  # Linux shares the processor out by session, and the browser has its own.
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


@contextmanager
def throttled(rate: int) -> Iterator[None]:
    """Chromium's own throttling spares workers, so here busy processes share every core."""
    count = (rate - 1) * len(psutil.Process().cpu_affinity())
    rivals = [Process(target=spin, args=[LONGEST_SPIN], daemon=True) for _ in range(count)]
    for rival in rivals:
        rival.start()
    try:
        yield
    finally:
        for rival in rivals:
            rival.terminate()
            rival.join()


def processor_seconds() -> float:
    return sum(sum(process.cpu_times()[:2]) for process in renderers())


def start(profile: BrowserContext, url: str, ready: str, rate: int) -> tuple[float, float]:
    """Seconds until a new tab is ready, by the clock and in processor time."""
    with profile.new_page() as page:
        page.goto(urljoin(url, "/blank.html"))
        with throttled(rate):
            spent, began = processor_seconds(), time.perf_counter()
            page.goto(url, wait_until="commit")
            until(page, f"() => {ready}")
            return time.perf_counter() - began, processor_seconds() - spent


def compare_starts(profile: BrowserContext, bare: str, games: dict[str, str], rate: int) -> None:
    pages = {"bare Pyodide": (bare, "document.title === 'ready'")}
    for name, url in games.items():
        pages[name] = url, f"!!document.querySelector('{PLAYABLE}')"
    rounds = [[start(profile, *page, rate) for page in pages.values()] for _ in range(STARTS)]
    medians = [
        [*map(statistics.median, zip(*runs, strict=True))] for runs in zip(*rounds, strict=True)
    ]
    for name, (clock, processor) in zip(pages, medians, strict=True):
        print(
            f"  {name}: ready in {clock:.1f} s ({clock / medians[0][0]:.2f} of bare),"
            f" {processor:.1f} s of processor ({processor / medians[0][1]:.2f})"
        )


def time_moves(page: Page, rate: int, *, thinking: bool) -> None:
    times = []
    with throttled(rate):
        for _ in range(MOVES):
            if thinking:
                verb(page, "hint").dispatch_event("click")
            times.append(page.evaluate(DRIVE))
            page.wait_for_selector(PLAYABLE)
            verb(page, "undo").dispatch_event("click")
            page.wait_for_selector(f"{IN_ATLANTA}, [data-verb=take-back]")
            if verb(page, "take-back").count():  # The move has shown that he is not in Miami.
                verb(page, "take-back").dispatch_event("click")
            page.wait_for_selector(IN_ATLANTA)
            page.wait_for_selector(PLAYABLE)
    slow = sorted(times)[math.ceil(0.95 * MOVES) - 1]
    name = "a move while a hint is thought of" if thinking else "a move"
    print(f"  {name}: shown after {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms")


def time_reload(page: Page, rate: int) -> None:
    def once() -> list[float]:
        with throttled(rate):
            began = time.perf_counter()
            page.reload(wait_until="commit")
            times = []
            for sign in (".city", PLAYABLE):
                until(page, f"() => !!document.querySelector('{sign}')")
                times.append(time.perf_counter() - began)
        return times

    shown, playable = map(statistics.median, zip(*(once() for _ in range(STARTS)), strict=True))
    print(f"  a reload: the board shows after {shown:.2f} s, playable after {playable:.2f} s")


def time_first_hint(page: Page, rate: int) -> None:
    with throttled(rate):
        page.wait_for_timeout(LOOKING * 1000)
        first, last = page.evaluate(HINT)
    print(f"  the first hint: a plan after {first:.0f} ms, the expert's after {last:.0f} ms")
    page.locator(".advice .quiet").click()


def time_turns(page: Page) -> None:
    for level, sizes in TURNS.items():
        there = run_there(page, turns, f"seconds_a_turn{(level, *sizes)}")
        here = turns.seconds_a_turn(level, *sizes)
        print(f"  a turn of {level}: {1000 * there:.1f} ms, {there / here:.1f} times the native")


def print_memory(when: str) -> None:
    largest = max(process.memory_full_info().pss for process in renderers())
    print(f"  the tab's memory {when}: {largest / 1e6:.0f} MB")


def begin(page: Page, url: str, *verbs: str) -> str:
    page.goto(url)
    for name in verbs:
        verb(page, name).click()
    page.wait_for_selector(PLAYABLE)
    return page.url


def measure(launch: Launch, host: FileHost) -> None:
    with launch() as profile, profile.new_page() as page:
        page.goto(host.url)
        page.wait_for_selector("[data-offline=ready]")
        sent = [host.www / path.strip("/") for path, status in host.asked if status == 200]
        print(f"site: first visit {sum(file.stat().st_size for file in sent) / 1e6:.1f} MB")
        games = {
            "a first game": begin(page, host.url, "play-team"),
            "the companion": begin(page, f"{host.url}?/cardboard", "medic", "scientist", "lay"),
        }
    for rate in (1, THROTTLE):
        print(f"site at {rate}x:")
        with launch() as profile:
            compare_starts(profile, urljoin(host.url, "/bare/"), games, rate)
        # A new browser, since a tab's process would still hold what those starts left behind.
        with launch() as profile, profile.new_page() as page:
            page.goto(games["a first game"])
            page.wait_for_selector(".city.lit")
            time_first_hint(page, rate)
            print_memory("after a hint")
            time_moves(page, rate, thinking=False)
            if rate == 1:
                time_turns(page)
            time_moves(page, rate, thinking=True)
            print_memory(f"after {MOVES} more")
            page.wait_for_timeout(REST * 1000)
            print_memory(f"after {REST} s of rest")
        with launch() as profile, profile.new_page() as page:
            begin(page, games["a first game"])
            time_reload(page, rate)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        www = build_site(Path(folder, "www"))
        (www / "bare").mkdir()
        (www / "bare/pyodide").symlink_to(ROOT / "web/site/node_modules/pyodide")
        (www / "bare/index.html").write_text(BARE_PAGE)
        (www / "bare/worker.js").write_text(BARE_WORKER)
        (www / "blank.html").write_text("<title>So that the tab has its process</title>")

        @contextmanager
        def launch() -> Iterator[BrowserContext]:
            with launch_profile(playwright.chromium, Path(folder, "profile"), **PHONE) as profile:
                profile.set_default_timeout(120_000)
                profile.add_init_script(DELIBERATE + WATCH_WORKERS)
                yield profile

        for other in [None, *sys.argv[1:]]:
            if other:
                print(f"\nThe site in {other}")
                for used in (www / SUB_PATH, Path(folder, "profile")):
                    shutil.rmtree(used)
                shutil.copytree(other, www / SUB_PATH)
            with FileHost(www) as host:
                measure(launch, host)


if __name__ == "__main__":
    main()
