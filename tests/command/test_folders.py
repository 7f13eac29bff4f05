import csv
import json
import shutil

import pytest

from chainanimacy.batch.cores import workers_worth_starting
from chainanimacy.resources import MODELS


def cast_sources(folder):
    with (folder / "casts.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(dict.fromkeys(row["source"] for row in csv.DictReader(stream)))


def test_one_result_per_file_and_one_table(command, write_story, tmp_path):
    stories = ["in/a.md", "in/a.txt", "in/contes d'été/a.txt"]
    for path in [*stories, "in/.hidden.txt", "in/cover.jpg"]:
        write_story(path)
    done = command("analyze", "in", "--output", "out")
    found = sorted((tmp_path / "out").rglob("*.jsonl"))
    assert [json.loads(path.read_bytes())["source"] for path in found] == stories
    assert cast_sources(tmp_path / "out") == stories
    assert "cover.jpg" in done.stderr
    assert done.stdout == ""


def test_files_of_one_name_stay_apart(command, write_story, tmp_path):
    first, second = write_story("x/a.txt", "Anna"), write_story("y/a.txt", "Maria")
    command("analyze", first, second, "--output", "out")
    assert b"Anna" in (tmp_path / "out/x/a.txt.jsonl").read_bytes()
    assert b"Maria" in (tmp_path / "out/y/a.txt.jsonl").read_bytes()
    command("analyze", first, "--output", "apart/")
    assert "holds the result of" in command("analyze", second, "-o", "apart/", status=1).stderr
    assert b"Anna" in (tmp_path / "apart/a.txt.jsonl").read_bytes()


def test_a_bad_file_is_reported_on_every_run(command, write_story, tmp_path):
    write_story("in/b.txt")
    (tmp_path / "in/a.txt").symlink_to("nowhere")
    for summary in ("1 written, 0 already done, 1 failed", "0 written, 1 already done, 1 failed"):
        failure, last = command("analyze", "in", "-o", "out", status=1).stderr.splitlines()
        assert "in/a.txt" in failure
        assert last.endswith(summary)
    assert cast_sources(tmp_path / "out") == ["in/b.txt"]


def test_an_empty_folder_is_an_error(command, tmp_path):
    (tmp_path / "in").mkdir()
    assert "in: holds no file" in command("analyze", "in", "-o", "out", status=1).stderr


def test_a_rerun_does_only_what_changed(command, write_story, tmp_path):
    def written(*options):
        done = command("analyze", "in", "--output", "in/out", "--model", "mine", *options)
        return int(done.stderr.split(" written")[0].split()[-1])

    write_story("in/a.txt"), write_story("in/b.txt")
    shutil.copytree(MODELS / "default", tmp_path / "mine")
    assert written() == 2
    write_story("in/a.txt")  # a new date, but the same content
    assert written("--jobs", 1) == 0
    write_story("in/a.txt", "Edna")
    assert written() == 1
    (tmp_path / "in/out/b.txt.jsonl").write_text("{")
    assert written() == 1
    shutil.copytree(MODELS / "paper", tmp_path / "mine", dirs_exist_ok=True)
    assert written() == 2
    assert written("--all") == 2
    command("analyze", "in/b.txt", "--write-cast", "cast.toml")
    assert written("--all", "--cast", "cast.toml") == 2
    with (tmp_path / "cast.toml").open("a") as cast:
        cast.write("\n")
    assert written("--all", "--cast", "cast.toml") == 2


def test_a_folder_of_results_converts_to_all_three_tables(command, write_story, tmp_path):
    write_story("in/a.txt")
    command("analyze", "in", "--output", "out")
    command("convert", "out", "--format", "csv", "--output", "tables")
    assert {path.name for path in (tmp_path / "tables").glob("*.csv")} == {
        "casts.csv",
        *(f"a.txt.jsonl.{table}.csv" for table in ("characters", "chains", "mentions")),
    }


@pytest.mark.parametrize(
    ("kilobytes", "workers"),
    [([500], 1), ([1, 1, 1], 1), ([900, 5, 5], 1), ([400, 450], 2), ([10] * 100, 4)],
)
def test_workers_start_only_where_they_pay(tmp_path, kilobytes, workers):
    paths = [tmp_path / str(number) for number in range(len(kilobytes))]
    for path, size in zip(paths, kilobytes, strict=True):
        path.write_bytes(bytes(size * 1000))
    assert workers_worth_starting(paths, cores=4) == workers


def test_tidying_removes_only_half_written_results(command, write_story, tmp_path):
    left, own = write_story("out/.partial-x/new/a.txt.jsonl"), write_story("out/.partial-y/notes")
    command("analyze", write_story("a.txt"), "--output", "out")
    assert not (tmp_path / left).parent.parent.exists()
    assert (tmp_path / own).exists()
