"""The site's two Pythons, from outside the page."""

import pickle
from functools import partial
from pathlib import Path
from types import SimpleNamespace

# Keeps the workers within a test's reach, and holds back the one that is named as `held`.
WATCH_WORKERS = """{
  window.workers = {};
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      workers[options.name] = this;
      this.isHeld = sessionStorage.held === options.name;
    }
    postMessage(...message) {
      const post = () => super.postMessage(...message);
      if (this.isHeld) addEventListener("release", post, { once: true });
      else post();
    }
  };
}"""
RELEASE = """() => {
  for (const worker of Object.values(workers)) worker.isHeld = false;
  dispatchEvent(new Event("release"));
}"""
# As the page's own call of `work` arrives there.
WORK = """(job) => new Promise((resolve) => {
  workers.bots.addEventListener("message", ({ data }) => data.id === "test" && resolve(data.value));
  const argumentList = [{ type: "RAW", value: Uint8Array.from(job) }];
  workers.bots.postMessage({ id: "test", type: "APPLY", path: ["work"], argumentList });
}).then((answer) => answer.join())"""


def run_there(page, module, call):
    """What a call in one of our modules gives in the worker that thinks, once that runs."""
    given = {"source": Path(module.__file__).read_text("utf-8"), "call": call}
    job = SimpleNamespace(
        run=partial(eval, "exec(source, names := {}) or eval(call, names)", given)
    )
    answer = page.evaluate(WORK, list(pickle.dumps(job)))
    return pickle.loads(bytes(map(int, answer.split(",")))).result()
