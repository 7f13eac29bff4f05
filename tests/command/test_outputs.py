import csv
import json
import os
from pathlib import Path

import pytest

from chainanimacy.analysis import Analysis, Character
from chainanimacy.cli.destination import Destination
from chainanimacy.errors import InputError
from chainanimacy.writers.formats import Format, Table
from chainanimacy.writers.table import to_table


@pytest.mark.parametrize(
    ("output", "asked", "inputs", "is_folder", "extensions"),
    [
        (None, None, 1, False, [".cast.txt"]),
        ("x.JSON", None, 2, False, [".jsonl"]),
        ("x.html", None, 1, False, [".html"]),
        ("x.txt", Format.GEXF, 1, False, [".gexf"]),
        ("x.dat", Format.JSONL, 2, False, [".jsonl"]),
        ("x.csv", None, 1, False, [".characters.csv"]),
        ("x-mentions.csv", None, 1, False, [".mentions.csv"]),
        ("x", None, 1, False, [".cast.txt"]),
        ("x", None, 2, True, [".jsonl"]),
        ("x.v2/", Format.CONLLU, 1, True, [".conllu"]),
        ("x", Format.CSV, 1, True, [".characters.csv", ".chains.csv", ".mentions.csv"]),
    ],
)
def test_what_the_options_mean(tmp_path, monkeypatch, output, asked, inputs, is_folder, extensions):
    monkeypatch.chdir(tmp_path)
    chosen = Destination.choose(output, asked, None, [Path("story.txt")] * inputs)
    assert chosen.is_folder == is_folder
    assert [style.extension for style in chosen.styles] == extensions


@pytest.mark.parametrize("options", [("x.xlsx", None, None), (None, Format.HTML, Table.CHAINS)])
def test_options_that_cannot_be_met_are_refused(options):
    with pytest.raises(InputError):
        Destination.choose(*options, [Path("story.txt")])


def test_the_table_is_aligned_and_cannot_command_a_terminal():
    names = ["\x1b[2Jfox\x9b\u202e", "Mary\nLennox", "狐", "long " * 50]
    cast = [Character(chain, name, [], 0.5, mentions=1) for chain, name in enumerate(names)]
    lines = to_table(Analysis("a\x07.txt", "", [], cast)).splitlines()
    assert all(line.isprintable() for line in lines)
    assert "Mary Lennox" in lines[4]
    assert {len(line) + line.count("狐") for line in lines[2:]} == {len(lines[2])}
    assert len(lines[2]) < 100


@pytest.mark.parametrize("name", ["x.txt", "x.jsonl", "mentions.csv", "x.html", "x.gexf"])
def test_converting_saved_results_equals_analysing(command, write_story, tmp_path, name):
    stories = write_story("a.txt"), write_story("b.txt", "Maria")
    command("analyze", *stories, "--output", "saved.json")
    command("analyze", *stories, "--output", f"direct/{name}")
    done = command("convert", "saved.json", "-o", name, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "onnxruntime" not in done.stderr
    assert b"Maria" in (tmp_path / name).read_bytes()
    assert (tmp_path / name).read_bytes() == (tmp_path / "direct" / name).read_bytes()


def test_conllu_keeps_its_parse_through_workers(command, write_story):
    stories = write_story("a.txt"), write_story("b.txt")
    assert command("analyze", *stories, "-f", "conllu", "-j", 2).stdout.count("\troot\t") == 4


def test_csv_of_many_files_has_one_header(command, write_story):
    done = command("analyze", write_story("a.txt"), write_story("b.txt"), "--table", "mentions")
    rows = list(csv.DictReader(done.stdout.removeprefix("\ufeff").splitlines()))
    assert {row["source"] for row in rows} == {"a.txt", "b.txt"}
    assert "reason" in rows[0]


def test_an_output_never_overwrites_an_input(command, write_story, tmp_path, files_in):
    story = write_story("tales/a.txt")
    (tmp_path / "link.txt").symlink_to(story)
    write_story("tales/a.txt.cast.txt")
    before = files_in(tmp_path)
    for arguments in (
        [story, "--output", story],
        [story, "--output", "link.txt"],
        [story, "--write-cast", story],
        ["tales", "--output", "tales"],
        [story, "tales/a.txt.cast.txt", "--output", "tales", "--format", "table"],
    ):
        assert "is also an input" in command("analyze", *arguments, status=1).stderr
    assert files_in(tmp_path) == before


def test_a_failed_run_leaves_the_earlier_output(command, tmp_path):
    (tmp_path / "out.csv").write_text("earlier")
    command("analyze", "missing.txt", "--output", "out.csv", status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_an_unwritable_output_is_one_line(command, write_story):
    done = command("analyze", write_story("a.txt"), "--output", "a.txt/x.jsonl", status=1)
    [line] = done.stderr.splitlines()
    assert "a.txt" in line


def test_a_named_pipe_is_written_into_and_not_replaced(start, write_story, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    process = start("analyze", write_story("a.txt"), "-f", "jsonl", "--output", pipe)
    assert json.loads(pipe.read_bytes())["source"] == "a.txt"
    assert process.wait() == 0
    assert pipe.is_fifo()


def test_redirected_output_is_not_read_as_a_story(command, write_story, tmp_path):
    write_story("a.txt")
    with (tmp_path / "z.jsonl").open("w") as output:
        command("analyze", ".", "-f", "jsonl", stdout=output)
    assert (tmp_path / "z.jsonl").read_bytes().count(b"\n") == 1


def test_a_corrected_result_is_kept_by_a_rerun(command, write_story, tmp_path):
    command("analyze", write_story("in/a.txt"), "--output", "out/")
    result = tmp_path / "out" / "a.txt.jsonl"
    corrected = result.read_bytes().replace(b"true", b"false")
    result.write_bytes(corrected)
    assert "had been edited" in command("analyze", "in/a.txt", "--output", "out/").stderr
    assert [path.read_bytes() for path in result.parent.glob("*.edited-*")] == [corrected]


def test_a_story_is_not_replaced_by_a_table(command, write_story, tmp_path):
    command("analyze", "--output", write_story("a.txt"), write_story("b.txt"), status=1)
    assert "opened the door" in (tmp_path / "a.txt").read_text(encoding="utf-8")
    for _ in range(2):
        command("analyze", "b.txt", "--output", "cast.txt")


def test_the_table_of_casts_outlives_a_failed_run(command, write_story, tmp_path):
    command("analyze", write_story("a.txt"), "--output", "out/")
    command("analyze", "missing.txt", "--output", "out/", status=1)
    assert "Anna" in (tmp_path / "out" / "casts.csv").read_text(encoding="utf-8")


def test_evaluate_prints_its_figures(command, sample_path):
    printed = command("evaluate", sample_path.parent / "corpus").stdout
    assert "chain F1" in printed and "CoNLL F1" in printed
