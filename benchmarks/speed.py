"""What each feature costs through each interface, in processor time.

python benchmarks/speed.py [--beside FOLDER] [--only PATTERN] [--rounds N] [--seconds S] [--seed S]

FOLDER holds another version of the package: its `src`, or the `site-packages` that it is installed
in. The versions and the peers take turns, so that a ratio holds on a noisy machine too.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import psutil
from workloads import WORKLOADS

# Decisions of random play in the base game of 4, for each loop of `yardstick`. These engines do not
# install as packages. They were timed once beside it, on CPython 3.11 and an AMD EPYC.
ABSENT_PEERS = {"PandemiCpp": 0.652, "PAIndemic": 0.034}
WITH_ABSENT_PEERS = "Random play, a decision: base game of 4"


def yardstick(loops=30_000):
    """The seconds for one loop of some plain Python."""
    start, counts = time.process_time(), dict.fromkeys(range(48), 0)
    for turn in range(loops):
        for city in [city for city in range(12) if (city + turn) % 3]:
            counts[city] += 1
    return (time.process_time() - start) / loops


def processor_time(with_commands):
    if not with_commands:
        return time.process_time()
    return sum(psutil.Process().cpu_times()[:4])


def seconds_for(name, seed, budget):
    """For one unit of the workload, whose preparation is not timed."""
    prepare, _ = WORKLOADS[name]
    work, is_command = prepare(seed), name.startswith("fifthstrain ")
    start, units, spent, repeats = processor_time(is_command), 0, 0, 1
    while spent < budget:
        for _ in range(repeats):
            done = work()
            units += done if type(done) is int else 1
        spent, repeats = processor_time(is_command) - start, 2 * repeats
    return spent / units


def serve():
    for question in map(json.loads, sys.stdin):
        try:
            answer = seconds_for(*question)
        except Exception as error:
            answer = f"{type(error).__name__}: {error}"
        print(json.dumps(answer), flush=True)


class Version:
    """A process that measures the package in a folder, or else this one."""

    def __init__(self, folder=None):
        path = {"PYTHONPATH": str(Path(folder).resolve())} if folder else {}
        self.process = subprocess.Popen(
            [sys.executable, __file__, "--serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | path | {"OPENBLAS_NUM_THREADS": "1"},
            text=True,
        )

    def measure(self, *question):
        """Seconds, or why it cannot."""
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def in_words(seconds):
    rounded = float(f"{seconds:.3g}")
    unit, factor = ("s", 1) if rounded >= 1 else ("ms", 1e3) if rounded >= 1e-3 else ("µs", 1e6)
    return f"{rounded * factor:g} {unit}"


def comparison(rival, rounds):
    if failure := next((each[rival] for each in rounds if isinstance(each[rival], str)), None):
        return f"{rival}: {failure[:60]}"
    ratios = [each[rival] / each["own"] for each in rounds]
    return f"{median(ratios):.2f}× {rival} ({min(ratios):.2f} to {max(ratios):.2f})"


def one_round(name, seed, budget, own, other):
    times = {"own": own.measure(name, seed, budget)}
    if other:
        times["the other"] = other.measure(name, seed, budget)
    if peer := WORKLOADS[name][1]:
        times[peer] = own.measure(peer, seed, budget)
    if name == WITH_ABSENT_PEERS:
        loop = yardstick()
        times |= {peer: loop / rate for peer, rate in ABSENT_PEERS.items()}
    return times


def main(options):
    own, other = Version(), options.beside and Version(options.beside)
    peers, failed = {peer for _, peer in WORKLOADS.values()}, False
    names = [name for name in WORKLOADS if name not in peers]
    print("The median time, and how many times as fast as its rivals that is (least to most).")
    seeds = [f"{options.seed}/{number}" for number in range(options.rounds)]
    for name in (name for name in names if re.search(options.only, name)):
        one_round(name, seeds[0], 1e-9, own, other)  # loads what is loaded late
        rounds = [one_round(name, seed, options.seconds, own, other) for seed in seeds]
        times = [each["own"] for each in rounds]
        if failure := next((each for each in times if isinstance(each, str)), None):
            print(f"{name:58} {failure}", flush=True)
            failed |= not failure.startswith(("ModuleNotFoundError", "MissingExtraError"))
            continue
        rivals = [comparison(rival, rounds) for rival in rounds[0] if rival != "own"]
        print(f"{name:58} {in_words(median(times)):>8}   {'; '.join(rivals)}".rstrip(), flush=True)
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--beside")
    parser.add_argument("--only", default="", help="a regular expression for the names of rows")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.05, help="at least, for each round")
    parser.add_argument("--seed", default="speed", help="another gives other games")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    sys.exit(serve() if options.serve else main(options))
