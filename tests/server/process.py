"""A server that can be killed. Where it can, it is forked, which spares it a second of imports."""

import multiprocessing
from contextlib import contextmanager

from fifthstrain.server.hall import Hall
from fifthstrain.server.serving import listen, make_server
from fifthstrain.table import dealer


def run(folder, pipe):
    dealer.SECONDS_PER_BEAT["instant"] = 0.001
    listener = listen("127.0.0.1", 0)
    server = make_server(Hall(folder), None)
    pipe.send(listener.getsockname()[1])
    server.run([listener])


@contextmanager
def in_process(folder):
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload(["fifthstrain.server"])
    ours, theirs = context.Pipe()
    process = context.Process(target=run, args=(folder, theirs))
    process.start()
    theirs.close()
    try:
        yield process, ours.recv()
    finally:
        process.kill()
        process.join()
