"""Bots that are hard on their process."""

import os
from pathlib import Path


class Ponders:
    def choose(self, view):
        Path(f"{os.getpid()}.thinking").touch()
        while True:
            pass


class Dies:
    def choose(self, view):
        os._exit(3)
