"""Checks that every screen has to pass."""

from browser.rig import WEB, need

AXE = WEB / "node_modules/axe-core/axe.min.js"

# A shortcut on the map repeats what a city's own, larger button offers.
SMALL_TARGETS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll("button:not(.shortcut), a, input, select, summary")]
    .filter((target) => target.checkVisibility() && !target.closest("p"))
    .map((target) => [target.outerHTML.slice(0, 120), target.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
    .map(([html, box]) => `${box.width} x ${box.height}: ${html}`);
}"""

# What sticks out of the screen, or is too narrow for its words, and cannot be scrolled to.
OVERFLOWING = """() => {
  const scrolls = (one) => one && (getComputedStyle(one).overflowX === "auto"
    && one.matches(".cards, .in-force") || scrolls(one.parentElement));
  const sticksOut = (one) => {
    const { left, right, bottom } = one.getBoundingClientRect();
    const isFixed = one.matches(".dock, .dock > *, .tabs *");
    return left < -1 || right > screen.width + 1 || (isFixed && bottom > innerHeight + 1);
  };
  const isCramped = (one) => one.matches(".button, .bar, .actions, .status, .gauge, .seats, .hunt")
    && one.scrollWidth > one.clientWidth + 1;
  return [...document.querySelectorAll("#app *:not(.viewport *, .inset *, svg, svg *, option)")]
    .filter((one) => one.checkVisibility() && !one.closest(".unseen") && !scrolls(one))
    .filter((one) => sticksOut(one) || isCramped(one))
    .map((one) => one.outerHTML.slice(0, 120));
}"""


def serious_violations(page):
    """What axe-core rates serious or critical on the page as it stands."""
    need(AXE.exists(), "axe-core: run `npm ci` in web/")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [
        f"{violation['id']}: {node['html'][:150]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def small_targets(page):
    return page.evaluate(SMALL_TARGETS)


def overflowing(page):
    return page.evaluate(OVERFLOWING)
