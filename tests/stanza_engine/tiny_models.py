"""Trains a real Stanza pipeline on a few sentences, offline. It says nothing about accuracy.

Run as a script, it fills a folder that `STANZA_RESOURCES_DIR` can name.
"""

import dataclasses
import hashlib
import json
import string
import sys
from pathlib import Path

import torch
from stanza.models import lemmatizer, ner_tagger, parser, tagger, tokenizer
from stanza.models.coref.config import Config
from stanza.models.coref.model import CorefModel
from transformers import BertConfig, BertModel, BertTokenizer

TEXT = "Anna found a stone. She dropped it. The miller saw Anna. He laughed."
PARSE = [
    "Anna/PROPN/NNP/2/nsubj found/VERB/VBD/0/root a/DET/DT/4/det stone/NOUN/NN/2/obj",
    "She/PRON/PRP/2/nsubj dropped/VERB/VBD/0/root it/PRON/PRP/2/obj",
    "The/DET/DT/2/det miller/NOUN/NN/3/nsubj saw/VERB/VBD/0/root Anna/PROPN/NNP/3/obj",
    "He/PRON/PRP/2/nsubj laughed/VERB/VBD/0/root",
]
STOPS = [f"./PUNCT/./{root}/punct" for root in (2, 2, 3, 2)]
SENTENCES = [
    [word.split("/") for word in (*words.split(), stop)]
    for words, stop in zip(PARSE, STOPS, strict=True)
]
# Each mention's first word and its stop, counted through the text. Its last word is its head.
CHAINS = [[(0, 1), (5, 6), (12, 13)], [(2, 4), (7, 8)], [(9, 11), (14, 15)]]
PROCESSORS = ("tokenize", "pos", "lemma", "depparse", "ner", "coref")
COPIES = 3


def train(folder):
    """Lay the models out as Stanza's downloads are, as the default English package."""
    torch.set_num_threads(1)
    paths = {name: folder / "en" / name / "tiny.pt" for name in PROCESSORS}
    treebank = folder / "train.conllu"
    treebank.write_text(_treebank())

    def run(trainer, name, options, *files):
        paths[name].parent.mkdir(parents=True)
        place = ["--save_dir", paths[name].parent, "--save_name", "tiny.pt", *files]
        trainer.main([*map(str, place), "--shorthand", "en_tiny", "--cpu", *options.split()])

    options = "--lang en --steps 60 --eval_steps 60 --lr0 0.03 --max_seqlen 100 --batch_size 4"
    options += " --emb_dim 8 --hidden_dim 16 --dropout 0 --unit_dropout 0"
    run(tokenizer, "tokenize", options, *_tokeniser_files(folder, treebank))
    files = "--train_file", treebank, "--eval_file", treebank
    run(lemmatizer, "lemma", "--dict_only", *files, "--output_file", folder / "lemmas.conllu")
    small = "--no_pretrain --no_char --hidden_dim 16 --word_emb_dim 16 --num_layers 1 --dropout 0"
    small += " --word_dropout 0 --max_steps 40 --eval_interval 40 --optim adam --lr 0.03"
    biaffine = f"{small} --lang en --deep_biaff_hidden_dim 16 --word_cutoff 1 --augment_nopunct 0"
    run(tagger, "pos", f"{biaffine} --composite_deep_biaff_hidden_dim 8", *files)
    run(parser, "depparse", f"{biaffine} --deep_biaff_output_dim 16 --no_checkpoint", *files)
    names = folder / "names.json"
    tags = {"Anna": "S-PERSON"}
    tagged = [[{"text": w[0], "ner": tags.get(w[0], "O")} for w in words] for words in SENTENCES]
    names.write_text(json.dumps(tagged))
    run(ner_tagger, "ner", small, "--train_file", names, "--eval_file", names)
    _train_coreference(_encoder(folder / "encoder"), paths["coref"])
    listing = {
        name: {"tiny": {"md5": hashlib.md5(path.read_bytes()).hexdigest()}}
        for name, path in paths.items()
    }
    listing["packages"] = {"default": dict.fromkeys(PROCESSORS, "tiny")}
    (folder / "resources.json").write_text(json.dumps({"en": listing, "url": ""}))


def _treebank():
    rows = []
    for words in SENTENCES * COPIES:
        for number, (form, tag, fine, head, relation) in enumerate(words, 1):
            columns = [number, form, form.lower(), tag, fine, "_", head, relation, "_", "_"]
            rows.append("\t".join(map(str, columns)))
        rows.append("")
    return "\n".join(rows) + "\n"


def _tokeniser_files(folder, treebank):
    text = " ".join([TEXT] * COPIES)
    labels = "".join(
        "2" if here == "." else "1" if after in " ." else "0"
        for here, after in zip(text, text[1:] + " ", strict=True)
    )
    files = {"txt": text, "label": labels, "mwt_json": "[]"}
    for name, content in files.items():
        (folder / name).write_text(content)
    return [
        *(item for name in files for item in (f"--{name}_file", folder / name)),
        *("--dev_txt_file", folder / "txt", "--dev_label_file", folder / "label"),
        *("--dev_conll_gold", treebank, "--conll_file", folder / "tokens.conllu"),
    ]


def _encoder(folder):
    """A random BERT of one layer, which spells out the words that it does not know."""
    words = sorted({word[0].lower() for words in SENTENCES for word in words})
    letters = [prefix + letter for letter in string.ascii_lowercase for prefix in ("", "##")]
    pieces = list(dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters]))
    BertTokenizer({piece: index for index, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 1}
    encoder = BertModel(BertConfig(vocab_size=len(pieces), num_hidden_layers=1, **sizes))
    # Without positions, what is learnt of a word holds anywhere in a long text.
    torch.nn.init.zeros_(encoder.embeddings.position_embeddings.weight)
    encoder.save_pretrained(folder)
    return folder


def _train_coreference(encoder, path):
    blanks = {field.name: field.type for field in dataclasses.fields(Config)}
    settings = {
        name: kind() if kind in (str, int, float, bool) else {} for name, kind in blanks.items()
    }
    settings |= {"device": "cpu", "bert_model": str(encoder), "bert_window_size": 512}
    settings |= {"embedding_size": 4, "sp_embedding_size": 64, "a_scoring_batch_size": 512}
    settings |= {"hidden_size": 32, "n_hidden_layers": 1, "rough_k": 20, "bce_loss_weight": 0.5}
    settings |= {"singletons": True, "clusters_starts_are_singletons": True}
    model = CorefModel(config=Config(**settings), build_optimizers=False)
    words = [(word[0], n) for n, words in enumerate(SENTENCES * 2) for word in words]
    forms, sentences = map(list, zip(*words, strict=True))
    doc = model.build_doc({"document_id": "wb", "cased_words": forms, "sent_id": sentences})
    half = len(forms) // 2
    chains = [[(a + by, b + by) for by in (0, half) for a, b in chain] for chain in CHAINS]
    doc["word_clusters"] = [[stop - 1 for _, stop in chain] for chain in chains]
    doc["head2span"] = [(stop - 1, first, stop) for chain in chains for first, stop in chain]
    # The encoder is frozen, and would pad each step to 512 subwords.
    model.config.bert_window_size = 64
    model.bert.requires_grad_(False)
    weights = [w for name, m in model.trainable.items() if name != "bert" for w in m.parameters()]
    optimiser = torch.optim.Adam(weights, lr=0.005)
    for _ in range(100):
        result = model.run(doc)
        loss = model._coref_criterion(result.coref_scores, result.coref_y)
        for edge in (0, 1):
            loss += model._span_criterion(result.span_scores[:, :, edge], result.span_y[edge]) / 14
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    model.config.bert_window_size = 512
    model.save_weights(str(path), save_optimizers=False)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True)
    train(Path(sys.argv[1]).resolve())
