"""Times the library, each reader and each writer, as shares of one analysis in the same run.

python benchmarks/stages.py BOOK
"""

import html
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import chainanimacy
from chainanimacy.prose.layout import blocks
from chainanimacy.readers.files import read_documents
from chainanimacy.writers.conllu import to_conllu
from chainanimacy.writers.csv import to_csv
from chainanimacy.writers.gexf import to_gexf
from chainanimacy.writers.table import to_table

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
CONTAINER = '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>'
PACKAGE = (
    '<package><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest>'
    '<spine><itemref idref="a"/></spine></package>'
)


def seconds(task: Callable[[], object]) -> float:
    started = time.perf_counter()
    task()
    return time.perf_counter() - started


def save_in_each_format(story: chainanimacy.Analysis, folder: Path) -> list[Path]:
    paragraphs = [html.escape(story.text[start:end]) for start, end in blocks(story.text)]
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    runs = "".join(f"<p><r><t>{paragraph}</t></r></p>" for paragraph in paragraphs)
    page = f"<html><body>{body}</body></html>"
    texts = {
        "txt": story.text,
        "md": story.text,
        "html": page,
        "xml": f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>',
        "json": story.to_json(),
        "conllu": to_conllu(story),
    }
    archives = {
        "epub": {"META-INF/container.xml": CONTAINER, "book.opf": PACKAGE, "a.xhtml": page},
        "docx": {"word/document.xml": f'<document xmlns="{WORD}"><body>{runs}</body></document>'},
    }
    for suffix, text in texts.items():
        (folder / f"book.{suffix}").write_text(text, encoding="utf-8")
    for suffix, members in archives.items():
        with zipfile.ZipFile(folder / f"book.{suffix}", "w") as archive:
            for name, text in members.items():
                archive.writestr(name, text)
    return sorted(folder.iterdir())


def read(path: Path) -> None:
    assert next(read_documents(path)).text


if __name__ == "__main__":
    detector, book = chainanimacy.Detector(), Path(sys.argv[1])
    story = detector.analyze(book)
    whole = seconds(lambda: detector.analyze(book))
    chains = [[(m.start, m.end) for m in chain.mentions] for chain in story.chains]
    print(f"analyze: {whole:.2f} s for {len(story.text.split()):,} words")
    with tempfile.TemporaryDirectory() as scratch:
        files = save_in_each_format(story, Path(scratch))
        tasks: dict[str, Callable[[], object]] = {
            "given chains": partial(detector.analyze, story.text, chains),
            **{f"read {path.suffix}": partial(read, path) for path in files},
            "load": partial(chainanimacy.load, Path(scratch, "book.json")),
            "write table": partial(to_table, story),
            "write jsonl": story.to_json,
            "write csv": partial(to_csv, [story], "mentions"),
            "write html": story.to_html,
            "write conllu": partial(to_conllu, story),
            "write gexf": partial(to_gexf, [story]),
            "to_frame": story.to_frame,
        }
        for name, task in tasks.items():
            print(f"{name:<14}{seconds(task) / whole:6.2f}")
