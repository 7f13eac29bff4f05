"""The whole command against spaCy's bare parse, and how it scales. All in one run.

python benchmarks/speed.py --data DIR --spacy PYTHON

PYTHON has spaCy and en_core_web_sm, and no torch.
"""

import argparse
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil

OURS = [sys.executable, "-m", "chainanimacy", "analyze", "--format", "jsonl"]
SPACY_SCRIPT = Path(__file__).with_name("spacy_parse.py")
NOVEL = "113_the_secret_garden.txt"


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of all its processes together


def run(command: list[str | Path]) -> Run:
    started, sizes, ended = time.perf_counter(), [0], threading.Event()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def watch() -> None:
        # Looking more often would take processor time from what is timed.
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(process.pid)
            while not ended.wait(0.2):
                with suppress(psutil.NoSuchProcess):
                    family = [parent, *parent.children(recursive=True)]
                    sizes.append(sum(member.memory_info().rss for member in family))

    threading.Thread(target=watch, daemon=True).start()
    failed = process.wait()
    ended.set()
    if failed:
        sys.exit(f"failed: {command[:6]}")
    return Run(time.perf_counter() - started, max(sizes) / 1e6)


def against_spacy(data: Path, spacy: Path, scratch: Path) -> None:
    novel, tales = data / "books" / NOVEL, data / "fairytales" / "norwegian"
    cases = [
        ("fable", data / "aesop" / "Androcles.txt", 7),
        ("tale", data / "fairytales" / "lilac" / "the-one-handed-girl.txt", 3),
        ("folder", tales, 2),
        ("novel", novel, 2),
    ]
    fresh = (scratch / f"results{number}" for number in count())
    print("input    ours s   spaCy s   ratio   peak MB")
    for name, path, repeats in cases:
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        ours = min(
            run([*OURS, path, *(["--output", next(fresh)] if path.is_dir() else [])])
            for _ in range(repeats)
        )
        theirs = min(
            run([spacy, SPACY_SCRIPT, processes, *files]).seconds
            for processes in ("1", "2")
            for _ in range(repeats)
        )
        ratio = ours.seconds / theirs
        print(f"{name:<8}{ours.seconds:7.2f}{theirs:10.2f}{ratio:8.2f}{ours.megabytes:10.0f}")


def scaling(data: Path, scratch: Path) -> None:
    # Taken in turn and equally often, since the machine's speed drifts.
    pair = [data / "books" / name for name in ("2489_moby_dick.txt", NOVEL)]
    rounds = [[run([*OURS, book]).seconds for book in pair] for _ in range(2)]
    moby, novel = map(min, zip(*rounds, strict=True))
    print(f"Moby Dick over The Secret Garden: {moby / novel:.2f}")
    books = (
        path.read_text(encoding="utf-8") for path in sorted(data.glob("pdnc/*/novel_text.txt"))
    )
    words = "\n\n".join(books).split(" ")
    spaces_per_word = len(words) / len(" ".join(words).split())
    previous = None
    for size in (10_000, 100_000, 1_000_000):
        path = scratch / f"{size}.txt"
        path.write_text(" ".join(words[: int(size * spaces_per_word)]), encoding="utf-8")
        ours = run([*OURS, path])
        growth = f", {ours.seconds / previous:.1f} times the last" if previous else ""
        print(f"{size:>9,} words: {ours.seconds:.1f} s, {ours.megabytes:.0f} MB{growth}")
        previous = ours.seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--spacy", type=Path, required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        against_spacy(options.data, options.spacy, Path(folder))
        scaling(options.data, Path(folder))
