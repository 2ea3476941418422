import os
import signal

import pytest
from distributed import LocalCluster

from fifthstrain import Setup
from fifthstrain.arena.cluster import cluster_pool
from fifthstrain.arena.match import Match
from fifthstrain.arena.simulation import simulate


def local_cluster(folder, workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=folder,
    )


def test_a_cluster_that_loses_a_worker_gives_the_same_results(tmp_path):
    match = Match(Setup(), "1", "random", "random")
    cluster = local_cluster(tmp_path, 2)
    with cluster, cluster_pool(cluster.scheduler_address) as pool:
        victim = cluster.workers[0].pid

        def kill_on_the_way(games):
            if games == 50:
                os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))

        there = simulate([match], 600, pool, on_progress=kill_on_the_way).tallies[0]
    here = simulate([match], 600, map).tallies[0]
    assert (there.wins, there.lengths, there.outbreaks) == (here.wins, here.lengths, here.outbreaks)


def test_a_scheduler_without_workers_and_its_loss_are_reported(tmp_path, caplog):
    cluster = local_cluster(tmp_path, 0)
    with cluster, cluster_pool(cluster.scheduler_address) as pool:

        def tasks():
            yield "1"
            assert "has no workers" in caplog.text
            cluster.close()

        with pytest.raises(ConnectionError, match=r"the scheduler at tcp://127.0.0.1:\d+ is gone"):
            list(pool(int, tasks()))
