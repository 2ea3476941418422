"""Renews all that depends on the weights, and prints the figures for `docs/benchmarks.md`.

python benchmarks/renew.py FOLDER    (the folder keeps the games, so that it resumes)
"""

import os
import subprocess
import sys
from pathlib import Path

import balance
import calibration
import ladder

from fifthstrain.bots import weights_hash

ROOT = Path(__file__).parents[1]


def main(folder):
    if weights_hash() != weights_hash(ROOT / "src/fifthstrain/bots/weights.npz"):
        sys.exit("The installed weights are not the checkout's. Run `scripts/run --version` first.")
    folder /= weights_hash()
    pinning = [sys.executable, "-m", "pytest", "--quiet", ROOT / "tests/bots/test_network.py"]
    subprocess.run(pinning, env=os.environ | {"PIN": "1"}, check=True)
    balance.main(folder / "balance", 200)
    calibration.main(folder, "fit")
    ladder.main(folder / "ladder")
    for task in ("check", "setups"):
        calibration.main(folder, task)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
