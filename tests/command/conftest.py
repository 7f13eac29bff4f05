import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "chainanimacy"]
STORY = "{name} opened the door. She smiled at the miller, and he thanked her.\n"


@pytest.fixture
def start(tmp_path):
    """Starts the command in a process group of its own, in the test's folder."""
    started = []

    def start(*arguments, env=None, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            encoding="utf-8",
            start_new_session=True,
            **pipes | options,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def command(start):
    """Runs the command to its end, and checks its status."""

    def command(*arguments, status=0, input="", **options):
        process = start(*arguments, **options)
        stdout, stderr = process.communicate(input, timeout=120)
        assert process.returncode == status, stderr
        assert "Traceback" not in stderr
        return subprocess.CompletedProcess(arguments, status, stdout, stderr)

    return command


@pytest.fixture
def write_story(tmp_path):
    """Writes a story of two sentences, and gives its path from the test's folder."""

    def write_story(path, name="Anna"):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(STORY.format(name=name), encoding="utf-8")
        return path

    return write_story


@pytest.fixture(scope="session")
def files_in():
    """Everything in a folder, hidden or not: each file's bytes, and None for a folder."""
    return lambda folder: {
        path.relative_to(folder): path.read_bytes() if path.is_file() else None
        for path in Path(folder).rglob("*")
    }


@pytest.fixture(scope="session")
def tales(tmp_path_factory, sample_path):
    """Twelve different tales in two folders, long enough to interrupt a run over them."""
    folder, text = tmp_path_factory.mktemp("tales"), sample_path.read_text(encoding="utf-8")
    for number in range(12):
        path = folder / f"shelf {number % 2}" / f"{number // 2}.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{text}\nIt rained for {number + 2} days.\n", encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def unbroken(tmp_path_factory, tales, files_in):
    """The files of a run over the tales, in one process and with no interruption."""
    folder = tmp_path_factory.mktemp("unbroken")
    subprocess.run([*COMMAND, "analyze", tales, "--output", folder, "--jobs", "1"], check=True)
    return files_in(folder)


@pytest.fixture
def part_way(tmp_path, tales):
    """Waits until a run over the tales into `out` has finished some, and gives their entries."""

    def part_way(process):
        while len(done := list(tmp_path.glob("out/.chainanimacy/shelf*/*.done"))) < 2:
            assert process.poll() is None, process.communicate()
            time.sleep(0.002)
        return done

    return part_way
