"""Takes some paths through their jobs to a destination, and tells the user how it went."""

import sys
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

import typer

from chainanimacy.analysis import Analysis
from chainanimacy.batch.dispatch import Dispatcher
from chainanimacy.batch.jobs import AllFailed, Job, Outcome
from chainanimacy.batch.producers import Producer
from chainanimacy.batch.sources import Sources, identity, protect
from chainanimacy.cli.destination import Destination
from chainanimacy.cli.messages import say, warn
from chainanimacy.cli.progress import progress_bar
from chainanimacy.writers.formats import Format
from chainanimacy.writers.table import counted, one_line


def find_sources(paths: list[Path], suffixes: Collection[str], destination: Destination) -> Sources:
    """The files to read. What is left out is reported."""
    sources = Sources()
    for path in paths:
        sources.add(path, suffixes, destination.path)
    if stdout := identity(1):
        # `analyze . > all.jsonl` must not read what it is writing.
        sources.files = [s for s in sources.files if identity(s.path) != stdout or s.path in paths]
    for failure in sources.failures:
        say(failure)
    if not sources.files:
        raise typer.Exit(1)
    if others := sources.passed_over:
        warn(
            f"passed over {counted(len(others), 'path')} of other kinds, such as {others[0]}; "
            "name one to have it read"
        )
    return sources


@dataclass
class Delivery:
    """One run of `analyze` or `convert`."""

    sources: Sources
    producer: Producer
    dispatcher: Dispatcher
    destination: Destination
    also_read: Sequence[Path] = ()
    done: int = 0
    skipped: int = 0
    failed: int = 0

    def run(self, keep: list[Analysis] | None = None) -> None:
        """Write every result that can be had, and fail at the end if any could not."""
        if self.destination.path and self.destination.is_folder:
            self._to_folder(self.destination.path)
        else:
            self._to_stream(keep)
        if self.failed or self.sources.failures:
            raise typer.Exit(1)

    def _to_folder(self, path: Path) -> None:
        from chainanimacy.batch.folder import ResultFolder

        folder = ResultFolder(path, self.sources, self.destination.styles)
        self._protect(folder.files())
        fingerprint = self.producer.fingerprint()
        jobs = [
            Job(story, self.producer, fingerprint, targets, self._needs_parse)
            for story, targets in folder.targets.items()
        ]
        folder.collect(self._outcomes(jobs))
        say(f"{path}: {self.done:,} written, {self.skipped:,} already done, {self.failed:,} failed")

    def _to_stream(self, keep: list[Analysis] | None) -> None:
        self._protect([self.destination.path] if self.destination.path else [])
        fingerprint = self.producer.fingerprint() if self.dispatcher.scheduler else ""
        jobs = [
            Job(story, self.producer, fingerprint, None, self._needs_parse)
            for story, _ in self.sources.files
        ]
        with (
            suppress(AllFailed),
            self.destination.open() as stream,
            closing(self._analyses(jobs, keep)) as analyses,
        ):
            self.destination.styles[0].write(analyses, stream)

    def _analyses(
        self, jobs: list[Job], keep: list[Analysis] | None
    ) -> Generator[Analysis, None, None]:
        for outcome in self._outcomes(jobs):
            if keep is not None:
                keep += outcome.analyses
            yield from outcome.analyses
        if not self.done:
            raise AllFailed

    def _outcomes(self, jobs: list[Job]) -> Iterator[Outcome]:
        # Results that scroll past show progress themselves, and a bar among them would be garbled.
        counts_files = len(jobs) > 1 and not (self.destination.path is None and sys.stdout.isatty())
        outcomes = self.dispatcher.run(
            jobs,
            say,
            lambda job: nullcontext() if counts_files else progress_bar(one_line(job.path.name)),
        )
        with closing(outcomes), progress_bar(counted(len(jobs), "file")) as progress:
            for count, outcome in enumerate(outcomes, 1):
                self._note(outcome)
                if counts_files:
                    progress(count, len(jobs))
                yield outcome

    def _note(self, outcome: Outcome) -> None:
        for warning in outcome.warnings:
            warn(warning)
        if outcome.failure:
            say(outcome.failure)
        self.failed += bool(outcome.failure)
        self.skipped += outcome.skipped
        self.done += not (outcome.failure or outcome.skipped)

    def _protect(self, outputs: list[Path]) -> None:
        protect([*(source.path for source in self.sources.files), *self.also_read], outputs)

    @property
    def _needs_parse(self) -> bool:
        return self.destination.styles[0].format == Format.CONLLU
