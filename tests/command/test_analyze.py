import hashlib
import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from chainanimacy.resources import ANNOTATOR


def results(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_prints_a_plain_cast_in_a_pipe(command, sample_path, sample):
    done = command("analyze", sample_path, env={"FORCE_COLOR": "1"})
    assert sample.characters[0].name in done.stdout.splitlines()[3]
    assert "\x1b" not in done.stdout
    assert done.stderr == ""


def test_jsonl_is_the_librarys_result(command, sample_path, sample):
    assert command("analyze", sample_path, "--format", "jsonl").stdout == sample.to_json() + "\n"


@pytest.mark.parametrize("dash", [["-"], []])
def test_reads_standard_input_and_writes_utf8_in_any_locale(command, dash):
    text = "Zoë Müller smiled. She was glad."
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    [result] = results(command("analyze", *dash, "-f", "jsonl", input=text, env=ascii_only))
    assert (result["source"], result["text"]) == ("<stdin>", text)


def test_given_chains_come_back_as_they_are(command, tmp_path):
    mentions = [{"start": 0, "end": 9}, {"start": 17, "end": 20}]
    given = {"text": "The woman slept. She snored.", "chains": [{"mentions": mentions}]}
    (tmp_path / "given.json").write_text(json.dumps(given))
    [result] = results(command("analyze", "given.json", "-f", "jsonl"))
    [chain] = result["chains"]
    assert chain["animate"]
    assert [mention["text"] for mention in chain["mentions"]] == ["The woman", "She"]


def test_empty_text_is_an_empty_result(command, tmp_path):
    (tmp_path / "empty.txt").write_text(" \n")
    [result] = results(command("analyze", "empty.txt", "-f", "jsonl"))
    assert result["chains"] == result["characters"] == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_bad_file_is_one_line_and_the_rest_are_done(command, write_story, tmp_path, jobs):
    bad = {
        "picture.txt": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
        "cut.json": b'{"text": "Hi',
        "far.json": b'{"text": "Hi", "chains": [{"mentions": [{"start": 0, "end": 9}]}]}',
    }
    for name, content in bad.items():
        (tmp_path / name).write_bytes(content)
    paths = [write_story("z.txt"), "missing.txt", *bad, write_story("a é.txt")]
    done = command("analyze", *paths, "-f", "jsonl", "--jobs", jobs, status=1)
    assert [result["source"] for result in results(done)] == ["z.txt", "a é.txt"]
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == ["missing.txt", *bad]
    assert "bug" not in done.stderr


def test_a_bad_model_is_told_once(command, write_story):
    stories = write_story("a.txt"), write_story("b.txt")
    [line] = command("analyze", *stories, "--model", "none", "-j", 2, status=1).stderr.splitlines()
    assert "none: not a model" in line


def test_encoding_and_size_limit_reach_the_reader(command, tmp_path):
    text = "Zoë laughed. " * 100
    (tmp_path / "mac.txt").write_bytes(text.encode("mac_roman"))
    [result] = results(command("analyze", "mac.txt", "-f", "jsonl", "--encoding", "mac_roman"))
    assert result["text"] == text
    done = command("analyze", "--max-megabytes", 0.001, input=text, status=1)
    assert "--max-megabytes" in done.stderr


def test_all_keeps_passing_references(command, sample_path, detector):
    [result] = results(command("analyze", sample_path, "--all", "-f", "jsonl"))
    everyone = detector.analyze(sample_path, everyone=True)
    assert result == json.loads(everyone.to_json())


def test_a_cast_file_is_written_obeyed_and_never_overwritten(command, write_story, tmp_path):
    story, cast = write_story("a.txt"), tmp_path / "cast.toml"
    command("analyze", story, "--write-cast", cast)
    assert "Anna" in cast.read_text(encoding="utf-8")
    edited = cast.read_text(encoding="utf-8").replace("Anna", "Zelda")
    cast.write_text(edited, encoding="utf-8")
    assert "your edits" in command("analyze", story, "--write-cast", cast, status=1).stderr
    assert cast.read_text(encoding="utf-8") == edited
    lines = command("analyze", story, write_story("b.txt"), "--cast", cast, "-j", 2).stderr
    assert [line.split(": ")[1:3] for line in lines.splitlines()] == [
        ["warning", "a.txt"],
        ["warning", "b.txt"],
    ]
    assert "Zelda" in lines


def test_ends_quietly_when_the_reader_leaves(start, tales):
    process = start("analyze", tales, "-f", "jsonl", "--jobs", 2)
    process.stdout.read(1)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_result_is_printed_before_the_next_file_is_read(start, write_story):
    process = start("analyze", write_story("a.txt"), "-", "-f", "jsonl")
    assert json.loads(process.stdout.readline())["source"] == "a.txt"
    assert json.loads(process.communicate("Tom ran.")[0])["source"] == "<stdin>"


def test_a_terminal_is_shown_progress(tales, tmp_path):
    at_once = "from chainanimacy.cli import main, progress; progress._PATIENCE = 0; main.run()"
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        [sys.executable, "-c", at_once, "analyze", tales / "shelf 0", "-o", tmp_path],
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
    )
    os.close(terminal)
    shown = b""
    with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as stream:
        while chunk := stream.read(4096):
            shown += chunk
    assert process.wait() == 0
    assert b"6 files" in shown
    assert b"100%" in shown


def test_help_has_examples_and_version_names_the_model(command):
    assert "chainanimacy analyze story.txt" in command("analyze", "--help").stdout
    annotator = hashlib.sha256((ANNOTATOR / "manifest.json").read_bytes()).hexdigest()[:12]
    assert f"annotator {annotator}" in command("--version").stdout


def test_a_fable_imports_no_heavy_library(command, write_story):
    done = command("analyze", write_story("a.txt"), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    heavy = "sklearn pandas nltk scipy networkx lxml jinja2 torch stanza distributed rich"
    assert "onnxruntime" in imported
    assert imported.isdisjoint(heavy.split())
