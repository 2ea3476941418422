"""The compiled classes are freed safely."""

import os
import subprocess
import sys


def test_freeing_a_deep_tree_of_games_and_views_damages_no_memory():
    """As a search builds one. Python's own checks of memory would end the process."""
    program = """if True:
        from fifthstrain import Game, Setup
        for depth in range(40, 60):
            tree = None
            for seed in range(depth):
                game = Game.new(Setup(), seed)
                tree = [game, game.view("p1"), game.legal_actions(), tree]
    """
    checked = os.environ | {"PYTHONMALLOC": "debug"}
    assert subprocess.run([sys.executable, "-c", program], env=checked).returncode == 0
