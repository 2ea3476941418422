"""Checks that every screen has to pass."""

from browser.rig import WEB, need

AXE = WEB / "node_modules/axe-core/axe.min.js"

# A shortcut on the map repeats what a city's own, larger button offers. What a phone has to show
# many of at once has the 24 px that WCAG asks for, and a line of text is exempt there too.
SMALL_TARGETS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll("button:not(.shortcut), a, input, select, summary")]
    .filter((target) => target.checkVisibility() && !target.closest("p, .in-force, .second-choice"))
    .map((target) => [target.outerHTML.slice(0, 120), target.getBoundingClientRect(),
      target.matches(".diagram .city, .compact .hands *, .coach:not(.unfolded) *") ? 24 : 44])
    .filter(([, box, least]) => Math.min(box.width, box.height) < least - 0.5)
    .map(([html, box]) => `${box.width} x ${box.height}: ${html}`);
}"""

# What sticks out of the screen, or is too narrow for its words, and cannot be scrolled to.
OVERFLOWING = """() => {
  const scrolls = (one) => one && (getComputedStyle(one).overflowX === "auto"
    && one.matches(".cards, .in-force, .seats") || scrolls(one.parentElement));
  const sticksOut = (one) => {
    const { left, right, bottom } = one.getBoundingClientRect();
    const isFixed = one.matches(".dock, .dock > *, .hands *");
    return left < -1 || right > screen.width + 1 || (isFixed && bottom > innerHeight + 1);
  };
  const isCramped = (one) => one.matches(".button, .bar, .actions, .status, .gauge, .seats, .hunt")
    && one.scrollWidth > one.clientWidth + 1;
  return [...document.querySelectorAll("#app *:not(.viewport *, .inset *, svg, svg *, option)")]
    .filter((one) => sticksOut(one) || isCramped(one))
    .filter((one) => one.checkVisibility() && !one.closest(".unseen") && !scrolls(one))
    .map((one) => one.outerHTML.slice(0, 120));
}"""

# Controls and cities that a press would not reach. What can be scrolled to, is.
COVERED = """async () => {
  // The map follows its room by such an observer, and the newest is told last.
  const observer = await new Promise((resolve) =>
    new ResizeObserver((_, told) => resolve(told)).observe(document.documentElement));
  observer.disconnect();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = (selector) => [...scope.querySelectorAll(selector)];
  const isHit = (one, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint(x + across * width, y + down * height));
  };
  const scrolls = (one) =>
    one && (getComputedStyle(one).overflow.includes("auto") || scrolls(one.parentElement));
  const controls = all(":is(button, a, input, select, .inset):not(.viewport *, .log *)")
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .filter((one) => !(one.closest(".notes")?.offsetHeight < 50)) // a long question comes first
    .filter((one) => {
      if (scrolls(one.parentElement)) one.scrollIntoView({ block: "nearest", inline: "nearest" });
      return ![[0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]].every((at) => isHit(one, ...at));
    });
  const cities = all(".city").filter((city) =>
    !isHit(city) || (city.closest(".atlas") && !isHit(city.querySelector(".plate"))));
  return [...controls, ...cities]
    .map((one) => one.dataset.city ?? one.outerHTML.slice(0, 120));
}"""

# Words that must be read in full, and are not.
CUT = """() => [...document.querySelectorAll(
  ".holder, .who b, .chips .name, .card .name, .wanted .grow, .bar-title, .replay-caption p"
)].filter((one) => {
  if (one.offsetWidth <= 4) return false; // left to screen readers
  const words = new Range();
  const isCard = one.matches(".chip *, .card *");
  words.selectNodeContents(isCard ? one.firstChild : one); // not its spoken colour
  const [needed, room] = [words, one.closest(".chip") ?? one].map((box) =>
    box.getBoundingClientRect());
  return needed.right > room.right + 0.05 || needed.bottom > room.bottom + 4;
}).map((one) => one.textContent)"""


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


def measured(page, script):
    """Once the fonts are there. Only a layout asks for them, and the stand-in is wider."""
    loaded = "document.body.offsetWidth, document.fonts.ready"
    return page.evaluate(f"() => ({loaded}).then({script})")


def wait_for_fonts(page):
    measured(page, "() => {}")


def small_targets(page):
    return measured(page, SMALL_TARGETS)


def covered(page):
    return measured(page, COVERED)


def misplaced(page):
    """What is covered, cut or sticking out. It is one call, since there are hundreds."""
    each = ", ".join(f"await ({script})()" for script in (COVERED, CUT, OVERFLOWING))
    return measured(page, f"async () => [{each}].flat()")


def cut(page):
    return measured(page, CUT)


def overflowing(page):
    return measured(page, OVERFLOWING)


def unfit(page):
    """All that makes a screen hard to use on a phone."""
    return serious_violations(page) + small_targets(page) + overflowing(page)
