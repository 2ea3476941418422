"""How many taps a turn with the companion takes, over whole games of the `standard` team."""

import sys
from pathlib import Path
from statistics import mean, median

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browser.evening import taps_in_each_turn

GAMES = 60

if __name__ == "__main__":
    taps = list(taps_in_each_turn(GAMES, "standard"))
    within = sum(count <= 6 for count in taps) / len(taps)
    print(f"{GAMES} games, {len(taps)} turns: mean {mean(taps):.1f}, median {median(taps):g}")
    print(f"{within:.0%} of turns take at most 6 taps; the most is {max(taps)}")
