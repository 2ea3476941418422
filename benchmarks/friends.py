"""Three browsers play from the static site through a relay on loopback: delay, events and bytes."""

import sys
import tempfile
from pathlib import Path
from statistics import mean, median, quantiles

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browser.friends import Traffic, decisions, lay_for_friends, take_seat
from browser.hosting import PATIENCE_FOR_PYTHON, FileHost, build_site
from browser.player import DELIBERATE, verb
from browser.relay import Relay
from browser.rig import PHONE, free_port, launch
from playwright.sync_api import sync_playwright

SEEDS = ["2", "3", "5"]
GOAL_MS = 150
# In milliseconds: nobody taps before they have seen the last move.
THINKING = 700
# All pages have the machine's clock. A move shows with the first change of the page.
NOTE_TIMES = """
localStorage["fifthstrain-site.speed"] = '"instant"';
delete Navigator.prototype.serviceWorker;
window.times = { tap: 0, changes: [] };
addEventListener("pointerup", () => (times.tap = Date.now()), true);
new MutationObserver(() => times.changes.push(Date.now()))
  .observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
"""
TAKE_TIMES = "() => ({ tap: times.tap, changes: times.changes.splice(0) })"


def delays_of_last_tap(pages, mover):
    times = {page: page.evaluate(TAKE_TIMES) for page in pages}
    tap = times.pop(mover)["tap"]
    firsts = [[change for change in its["changes"] if change >= tap][:1] for its in times.values()]
    return [max(first[0] for first in firsts) - tap] if all(firsts) else []


def play(browser, url, seed):
    """For each move that both others see, the milliseconds until the later of them does."""
    traffic, pages, delays, mover = Traffic(), [], [], None
    for _ in range(3):
        context = browser.new_context(**PHONE, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_FOR_PYTHON)
        context.add_init_script(DELIBERATE + NOTE_TIMES)
        pages.append(traffic.watch(context.new_page()))
    ada, ben, eve = pages
    ada.goto(url)
    link = lay_for_friends(ada, seed, epidemics=4)
    for page, name, seat in ((ben, "Ben", "p2"), (eve, "Eve", "bt")):
        page.goto(link)
        take_seat(page, name, seat)
    verb(ada, "deal").click()
    for page in decisions(*pages, rest=THINKING):
        delays += delays_of_last_tap(pages, mover) if mover else []
        mover = page
    for page in pages:
        page.context.close()
    return delays, [len(frame) for _, frame in traffic.events]


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as www,
        Relay(free_port()) as relay,
        FileHost(build_site(Path(www), [relay.url])) as host,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        games = [play(browser, host.url, seed) for seed in SEEDS]
    delays = [delay for some, _ in games for delay in some]
    within = sum(delay <= GOAL_MS for delay in delays) / len(delays)
    print(f"{len(games)} games, {len(delays)} moves: {within:.0%} show within {GOAL_MS} ms")
    print(f"median {median(delays):.0f} ms, 95% within {quantiles(delays, n=20)[-1]:.0f} ms")
    events, size = mean(len(sizes) for _, sizes in games), mean(sum(sizes) for _, sizes in games)
    print(f"a game sends each relay {events:.0f} events and {size / 1000:.0f} kB")
    print(f"the largest event has {max(max(sizes) for _, sizes in games) / 1000:.0f} kB")
