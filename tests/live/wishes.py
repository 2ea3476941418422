from live.memory import InlineWorkers

from fifthstrain.live.jobs import BotMove


class Wishes(InlineWorkers):
    """Its bots play the first of these actions that is open to them."""

    def __init__(self, *wishes):
        super().__init__()
        self.wishes = wishes

    async def run(self, job):
        allowed = set(map(str, job.view.legal_actions)) - set(job.declined)
        return BotMove(next((wish for wish in (*self.wishes, "end") if wish in allowed), None))
