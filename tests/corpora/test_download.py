import csv
import hashlib
import io
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from chainanimacy.cli.main import app
from chainanimacy.errors import CorpusError
from chainanimacy.readers.corpora import manifests
from chainanimacy.readers.corpora.download import checksum, download, is_intact

FILES = {"a.txt": b"The cat sat.", "deep/b #1.txt": b"The dog ran."}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves a folder on this machine, in place of every real source."""
    folder, asked = tmp_path / "served", []
    folder.mkdir()

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(manifests, "CORPORA", tmp_path)
        yield SimpleNamespace(
            url=f"http://127.0.0.1:{http.server_port}/", folder=folder, asked=asked
        )
        http.shutdown()


@pytest.fixture
def publish(server, tmp_path):
    """Serves files under `at`, and writes a manifest that expects them under `url`."""

    def publish(name, files=FILES, at="upstream", url="upstream/", sections=False):
        for path, content in files.items() if at else ():
            (server.folder / at / path).parent.mkdir(parents=True, exist_ok=True)
            (server.folder / at / path).write_bytes(content)
        lines = [
            "format = 1",
            *(f'{field} = "{name}"' for field in ("title", "licence", "citation", "labels")),
            'splits = {test = "all"}\n[[sources]]\nrepository = "r"\ncommit = "c"',
            f'url = "{server.url}{url}"\nfolder = "{name}"\nsections = {str(sections).lower()}',
            "[sources.files]",
            *(f'"{path}" = "{hashlib.sha256(data).hexdigest()}"' for path, data in files.items()),
        ]
        (tmp_path / f"{name}.toml").write_text("\n".join(lines))
        return manifests.read_manifest(name)

    return publish


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def quiet(done, total):
    pass


def test_files_arrive_with_progress_and_only_damaged_ones_are_fetched_again(
    server, publish, tmp_path
):
    manifest, data, steps = publish("toy"), tmp_path / "data", []
    assert download(manifest, data, lambda *step: steps.append(step)) == 2
    assert (held(data / "toy"), steps) == (FILES, [(1, 2), (2, 2)])
    assert manifests.require("toy", data) == data
    (data / "toy" / "a.txt").write_text("spoilt")
    server.asked.clear()
    assert download(manifest, data, quiet) == 1
    assert (held(data / "toy"), server.asked) == (FILES, ["/upstream/a.txt"])


def test_a_file_with_the_wrong_checksum_is_not_kept(server, publish, tmp_path):
    manifest = publish("toy")
    (server.folder / "upstream" / "a.txt").write_text("changed")
    with pytest.raises(CorpusError, match=r"a\.txt: its checksum"):
        download(manifest, tmp_path / "data", quiet)
    assert b"changed" not in held(tmp_path / "data").values()


def test_one_failed_corpus_does_not_stop_the_others(publish, tmp_path):
    publish("gone", url="nowhere/")
    publish("toy")
    result = CliRunner().invoke(app, ["corpora", "download", "--data", str(tmp_path / "data")])
    assert result.exit_code == 1
    assert "HTTP 404" in result.stderr and "toy: verified, 2 files" in result.stdout
    assert held(tmp_path / "data" / "toy") == FILES


def test_a_mirror_is_laid_out_as_a_data_folder(server, publish, tmp_path):
    manifest = publish("toy", at="copy/toy", url="nowhere.zip", sections=True)
    download(manifest, tmp_path / "data", quiet, mirror=server.url + "copy")
    assert held(tmp_path / "data" / "toy") == FILES


def test_stories_are_rebuilt_from_sections_and_checked(server, publish, tmp_path):
    table = io.StringIO()
    csv.writer(table).writerows(
        [("section", "text"), (1, ' "Hush,"\r\nshe said. '), (2, "The end.")]
    )
    with zipfile.ZipFile(server.folder / "all.zip", "w") as archive:
        archive.writestr("repository/any-folder/hush-story.csv", table.getvalue())
    story = {"lilac/hush.txt": b'"Hush,"\r\nshe said.\n\nThe end.\n'}
    manifest = publish("toy", story | {"lost.txt": b"?"}, at=None, url="all.zip", sections=True)
    with pytest.raises(CorpusError, match="labelled text of 1 stories, such as lost"):
        download(manifest, tmp_path / "data", quiet)
    assert held(tmp_path / "data" / "toy") == story


def test_a_folder_that_cannot_be_written_is_named(publish, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CorpusError, match="file: cannot write"):
        download(publish("toy"), tmp_path / "file", quiet)


def test_an_archives_checksum_follows_its_members_and_not_its_packing(tmp_path):
    def packed(content, compression):
        with zipfile.ZipFile(tmp_path / "x.zip", "w", compression) as archive:
            archive.writestr("words", content)
        return checksum(tmp_path / "x.zip")

    stored = packed("ant", zipfile.ZIP_STORED)
    assert packed("ant", zipfile.ZIP_DEFLATED) == stored != packed("bee", zipfile.ZIP_STORED)


def test_an_archive_may_hold_more_than_the_members_that_are_used(tmp_path):
    def packed(**members):
        with zipfile.ZipFile(tmp_path / "x.zip", "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return tmp_path / "x.zip"

    expected = manifests.Checksum(checksum(packed(used="ant")), ["used"])
    assert is_intact(packed(used="ant", spare="bee"), expected)
    assert not is_intact(packed(used="bee", spare="ant"), expected)
    assert not is_intact(packed(spare="ant"), expected)
