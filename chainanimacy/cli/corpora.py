"""`chainanimacy corpora list` and `chainanimacy corpora download`."""

from pathlib import Path
from typing import Annotated

import typer

from chainanimacy.cli.messages import say
from chainanimacy.cli.options import DataOption
from chainanimacy.cli.progress import progress_bar
from chainanimacy.errors import CorpusError

app = typer.Typer(no_args_is_help=True)


@app.command("list", epilog="Example: chainanimacy corpora list --verify")
def list_corpora(
    data: DataOption = None,
    verify: Annotated[bool, typer.Option("--verify", help="Check every checksum too.")] = False,
) -> None:
    """Show each corpus, whether it is present, its licence and what its labels mean."""
    from chainanimacy.readers.corpora.download import is_intact
    from chainanimacy.readers.corpora.manifests import data_root, manifest_names, read_manifest

    root, sound = data_root(data), True
    print(f"Data folder: {root}")
    for manifest in map(read_manifest, manifest_names()):
        files, missing = dict(manifest.checksums(root)), manifest.missing(root)
        if missing:
            state = "absent" if len(missing) == len(files) else f"{len(missing)} missing"
        elif verify:
            damaged = sum(not is_intact(*file) for file in files.items())
            state, sound = f"{damaged} damaged" if damaged else "verified", sound and not damaged
        else:
            state = "present"
        print(f"\n{manifest.name:<14}{state:<14}{manifest.title}")
        for field in ("labels", "licence", "citation"):
            print(f"  {field:<12}{getattr(manifest, field)}")
    if not sound:
        raise CorpusError(f"{root}: some files are damaged; `corpora download` replaces them")


@app.command(epilog="Example: chainanimacy corpora download propplearner gum litbank")
def download(
    corpora: Annotated[
        list[str] | None, typer.Argument(metavar="[CORPUS]...", help="By default, all of them.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to put them, if not the usual folder.")
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="Fetch from a served copy of a data folder.")
    ] = None,
) -> None:
    """Fetch corpora and verify them. Files that are already right are kept."""
    from chainanimacy.readers.corpora import download as downloading
    from chainanimacy.readers.corpora.manifests import data_root, manifest_names, read_manifest

    manifests, root = [*map(read_manifest, corpora or manifest_names())], data_root(data)
    failed = []
    for manifest in manifests:
        try:
            with progress_bar(manifest.name) as progress:
                fetched = downloading.download(manifest, root, progress, mirror)
        except CorpusError as error:
            say(f"{manifest.name}: {error}")
            failed.append(manifest.name)
        else:
            print(f"{manifest.name}: verified, {fetched} files fetched. {manifest.licence}")
    if failed:
        raise typer.Exit(1)
