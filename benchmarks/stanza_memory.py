"""Peak memory of `--engine stanza` on a book's first 8,000 and 80,000 words.

python benchmarks/stanza_memory.py BOOK

It uses the models in STANZA_RESOURCES_DIR. tests/stanza_engine/tiny_models.py makes small ones.
"""

import re
import sys
import tempfile
from pathlib import Path

from speed import OURS, run


def main() -> None:
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    ends = [word.end() for word in re.finditer(r"\S+", text)]
    if len(ends) < 80_000:
        sys.exit(f"{sys.argv[1]} has only {len(ends):,} words")
    peaks = []
    with tempfile.TemporaryDirectory() as scratch:
        story = Path(scratch, "story.txt")
        for length in (8_000, 80_000):
            story.write_text(text[: ends[length - 1]], encoding="utf-8")
            peaks.append(run([*OURS, story, "--engine", "stanza"]).megabytes)
            print(f"{length:>6,} words {peaks[-1]:6.0f} MB")
    print(f"ratio {peaks[1] / peaks[0]:.2f}")


if __name__ == "__main__":
    main()
