import os
import signal

import psutil
import pytest

from chainanimacy.batch.jobs import Job
from chainanimacy.batch.producers import Converter
from chainanimacy.batch.workers import run_in_workers


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


@pytest.mark.parametrize("jobs", [[], ["--jobs", 3]])
def test_any_jobs_gives_the_same_files(command, tales, unbroken, files_in, tmp_path, jobs):
    command("analyze", tales, "--output", "out", *jobs)
    assert files_in(tmp_path / "out") == unbroken


def test_a_killed_worker_is_replaced(start, tales, unbroken, files_in, part_way, tmp_path):
    process = start("analyze", tales, "--output", "out", "--jobs", 2)
    part_way(process)
    workers_of(process)[0].kill()
    assert process.communicate()[1].endswith(" 0 failed\n")
    assert process.returncode == 0
    assert files_in(tmp_path / "out") == unbroken


@pytest.mark.parametrize(
    ("send", "sent", "status"),
    [
        (os.killpg, signal.SIGINT, 130),
        (os.kill, signal.SIGTERM, 143),
        (os.kill, signal.SIGKILL, -signal.SIGKILL),
    ],
)
def test_a_stopped_run_resumes_to_the_same_files(
    start, command, tales, unbroken, files_in, part_way, tmp_path, send, sent, status
):
    arguments = "analyze", tales, "--output", "out", "--jobs", 2
    process = start(*arguments)
    finished = {entry: entry.stat().st_ino for entry in part_way(process)}
    send(process.pid, sent)
    # The workers share its pipes, so this returns only when none is left behind.
    assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == status
    assert ": 0 written" not in command(*arguments).stderr
    assert {entry: entry.stat().st_ino for entry in finished} == finished
    assert files_in(tmp_path / "out") == unbroken


class Fatal:
    """Ends whichever process unpickles it, as a file that exhausts memory would."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_file_that_always_kills_its_worker_fails_alone(tmp_path, sample):
    saved = tmp_path / "saved.jsonl"
    saved.write_text(sample.to_json(), encoding="utf-8")
    jobs = [Job(tmp_path / "huge.txt", Fatal()), Job(saved, Converter())]
    fatal, fine = run_in_workers(jobs, workers=1, threads=1, ahead=2)
    assert "huge.txt: its worker was killed" in fatal.failure
    assert fine.analyses == [sample]
