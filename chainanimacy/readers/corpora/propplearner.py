"""ProppLearner, in Story Workbench XML, with the animacy labels of Jahan et al."""

from pathlib import Path

from lxml import etree

from chainanimacy.document import Document, LabelledDocument, Mention
from chainanimacy.errors import CorpusError
from chainanimacy.readers.typesetting import typeset


def read_propplearner(data: Path) -> list[LabelledDocument]:
    """All the tales, in the order of their names. They are for evaluation only."""
    return [read_story_workbench(path) for path in sorted((data / "propplearner").glob("*.sty"))]


def read_story_workbench(path: Path) -> LabelledDocument:
    """One tale. Its text is set from the tokens, since some files' offsets are wrong."""
    try:
        root = etree.fromstring(path.read_bytes(), etree.XMLParser(resolve_entities=False))
        return _read_layers(root, path)
    except etree.XMLSyntaxError as error:
        raise CorpusError(f"{path}: not well-formed XML ({error.msg}); mend the file") from error
    except KeyError as error:
        raise CorpusError(
            f"{path}: refers to an unknown token or referring expression, {error}; mend the file"
        ) from error


def _read_layers(root: etree._Element, path: Path) -> LabelledDocument:
    def layer(name: str) -> dict[str, etree._Element]:
        return {item.get("id", ""): item for item in root.iterfind(f"rep[@id='{name}']/desc")}

    tokens = layer("edu.mit.parsing.token")
    if not tokens:
        raise CorpusError(
            f"{path}: has no token layer; give Story Workbench XML, as ProppLearner's"
        )
    sentence_starts = {
        (item.text or "").partition("~")[0] for item in layer("edu.mit.parsing.sentence").values()
    }
    sentences: list[list[str]] = []
    for key, token in tokens.items():
        if key in sentence_starts or not sentences:
            sentences.append([])
        form = (token.text or "").strip()
        sentences[-1].append("—" if form == "-" else form)  # hyphens stay inside their tokens
    text, spans = typeset(sentences)
    span_of = dict(zip(tokens, (span for sentence in spans for span in sentence), strict=True))

    def mention(expression: etree._Element) -> Mention:
        runs = [piece.split("~") for piece in (expression.text or "").strip().split(",")]
        pieces = tuple(sorted((span_of[run[0]][0], span_of[run[-1]][1]) for run in runs))
        return Mention(pieces[0][0], pieces[-1][1], pieces if len(pieces) > 1 else ())

    expressions = layer("edu.mit.discourse.rep.refexp")
    entities = layer("edu.mit.discourse.rep.coref").values()
    chains = [
        [mention(expressions[key]) for key in (item.text or "").rpartition("|")[2].split(",")]
        for item in entities
    ]
    if entities and all(item.get("ani") is None for item in entities):
        raise CorpusError(f'{path}: its chains have no labels; give each ani="1" or ani="0"')
    animate = [item.get("ani") == "1" for item in entities]
    return LabelledDocument(Document(text, path.stem, chains), animate)
