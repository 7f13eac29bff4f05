import os
import shutil
import signal
import socket

import pytest
from distributed import Client, LocalCluster

from chainanimacy.resources import MODELS

# With no dashboard, a scheduler still serves a health page, which must not take a fixed port.
LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
}


@pytest.fixture(scope="module")
def cluster():
    """A real scheduler, and two worker processes of two threads, on loopback."""
    with (
        LocalCluster(n_workers=2, threads_per_worker=2, **LOOPBACK) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_a_worker_is_killed_and_every_result_comes_once(
    cluster, start, command, tales, unbroken, files_in, part_way, tmp_path
):

    arguments = "analyze", tales, "--output", "out", "--scheduler", cluster.scheduler.address
    victim, survivor = cluster.run(os.getpid).items()
    process = start(*arguments)
    assert len(part_way(process)) < 12
    os.kill(victim[1], signal.SIGKILL)
    assert process.communicate(timeout=120)[1].endswith(" 0 failed\n")
    assert files_in(tmp_path / "out") == unbroken

    def loads():
        from chainanimacy.batch.producers import _detector

        return _detector.cache_info().misses

    assert cluster.run(loads, workers=[survivor[0]]) == {survivor[0]: 1}
    (tmp_path / "out/shelf 1/3.txt.jsonl").unlink()
    assert "1 written, 11 already done" in command(*arguments).stderr
    assert files_in(tmp_path / "out") == unbroken


def test_relative_paths_and_failures_are_as_in_a_local_run(cluster, command, write_story, tmp_path):
    shutil.copytree(MODELS / "paper", tmp_path / "mine")
    arguments = "analyze", write_story("a.txt"), "missing.txt", "--model", "mine", "-f", "jsonl"
    local = command(*arguments, status=1)
    remote = command(*arguments, "--scheduler", cluster.scheduler.address, status=1)
    assert (remote.stdout, remote.stderr) == (local.stdout, local.stderr)


def test_an_address_that_does_not_answer(command, write_story):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))  # held, so that nothing else can listen there
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        done = command("analyze", write_story("a.txt"), "--scheduler", address, status=1)
    [line] = done.stderr.splitlines()
    assert f"{address}: no Dask scheduler answers" in line


def test_waits_for_workers_and_reports_a_lost_scheduler(start, write_story):
    with LocalCluster(n_workers=0, **LOOPBACK) as empty:
        process = start("analyze", write_story("a.txt"), "--scheduler", empty.scheduler_address)
        assert "waiting for a worker" in process.stderr.readline()
    [line] = process.communicate(timeout=60)[1].splitlines()
    assert "lost the Dask scheduler" in line
    assert process.returncode == 1
