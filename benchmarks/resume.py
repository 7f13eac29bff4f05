"""Checks that a run which is killed half way and restarted gives the files of an unbroken run.

python benchmarks/resume.py FOLDER [OPTION...]

The options go to `chainanimacy analyze`. The exit status is 0 if the files are the same.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from chainanimacy.batch.ledger import LEDGER, digest


def contents(folder: Path) -> dict[Path, str]:
    """Everything in a folder, hidden files and empty folders too."""
    return {p.relative_to(folder): digest(p) if p.is_file() else "" for p in folder.rglob("*")}


def finished(folder: Path) -> int:
    """How many files the ledger holds."""
    return sum(name.endswith(".done") for *_, names in os.walk(folder / LEDGER) for name in names)


def main(arguments: list[str], unbroken: Path, broken: Path) -> int:
    """Run whole, then in two halves, and compare."""
    command = [sys.executable, "-m", "chainanimacy", "analyze", *arguments, "--output"]
    started = time.perf_counter()
    subprocess.run([*command, f"{unbroken}/"], check=True)
    total = finished(unbroken)
    print(f"unbroken: {total} files in {time.perf_counter() - started:.1f} s")

    process = subprocess.Popen([*command, f"{broken}/"], start_new_session=True)
    while finished(broken) < total // 2 and process.poll() is None:
        time.sleep(0.02)
    if process.poll() is not None:
        sys.exit("the run ended before it could be killed; give a larger folder")
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    print(f"killed after {finished(broken)} files")
    subprocess.run([*command, f"{broken}/"], check=True)

    differing = {path for path, _ in contents(unbroken).items() ^ contents(broken).items()}
    for path in sorted(differing):
        print(f"differs: {path}")
    print(f"{len(differing)} of {len(contents(unbroken))} paths differ")
    return 1 if differing else 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1:], Path(scratch, "unbroken"), Path(scratch, "broken")))
