"""The yardstick: spaCy's small model parsing some files. Run by a Python that has spaCy.

python spacy_parse.py PROCESSES FILE...
"""

import re
import sys
from pathlib import Path

import spacy

if __name__ == "__main__":
    paragraphs = [
        " ".join(paragraph.split())
        for name in sys.argv[2:]
        for paragraph in re.split(r"\n\s*\n", Path(name).read_text(encoding="utf-8"))
        if paragraph.strip()
    ]
    nlp = spacy.load("en_core_web_sm")
    print(sum(map(len, nlp.pipe(paragraphs, batch_size=64, n_process=int(sys.argv[1])))))
