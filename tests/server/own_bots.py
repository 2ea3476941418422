"""Bots as a host might name them on the command line."""

import os
import time


class Idle:
    def choose(self, view):
        print("What a bot prints must do no harm.")
        legal = {str(action): action for action in view.legal_actions}
        if view.seat == view.to_move:
            return legal.get("end") or legal.get("continue") or view.legal_actions[-1]
        return None


class Busy:
    def choose(self, view):
        return view.legal_actions[0]


class Pushy(Idle):
    """Airlifts the first seat whenever it can, and never takes no for an answer."""

    def choose(self, view):
        if "airlift" in view.to_json()["table"]["team"][1]["hand"]:
            return "event airlift paris p1"
        return super().choose(view)


class Raises:
    def choose(self, view):
        raise RuntimeError("out of ideas")


class Cheats:
    def choose(self, view):
        return "direct sydney"


class Dies:
    def choose(self, view):
        os._exit(1)


class Stuck:
    def choose(self, view):
        time.sleep(3600)
