"""A worker process: reads pickled jobs from its server, and writes back what became of them."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback

from fifthstrain.game.errors import InvalidInput

LENGTH_BYTES = 4


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def main(longest_job: float) -> None:
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a bot prints must not end up among the answers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # People's moves come first.
    while length := jobs.read(LENGTH_BYTES):
        job = pickle.loads(jobs.read(int.from_bytes(length)))
        # Says where a job is stuck, and ends it even if the server is no longer there to do so.
        faulthandler.dump_traceback_later(longest_job, exit=True)
        try:
            answer = framed(("result", job.run()))
        except InvalidInput as error:
            answer = framed(("invalid", error))
        except Exception:
            answer = framed(("raised", traceback.format_exc()))
        faulthandler.cancel_dump_traceback_later()
        try:
            answers.write(answer)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main(float(sys.argv[1]))
