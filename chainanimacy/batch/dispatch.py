"""Chooses where jobs run: in this process, in local workers or on a cluster."""

from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from chainanimacy.batch.cores import calm_collector, limit_library_threads, workers_worth_starting
from chainanimacy.batch.jobs import Job, Outcome
from chainanimacy.batch.sources import is_stream
from chainanimacy.document import Progress
from chainanimacy.errors import InputError
from chainanimacy.resources import usable_cores

# How many jobs a worker may be ahead of the outcome that is awaited. An outcome whose results went
# to a folder is only a cast, so many can wait behind a long book.
_AHEAD, _AHEAD_IN_A_FOLDER = 8, 128


@dataclass(frozen=True)
class Dispatcher:
    """Runs jobs, and gives their outcomes in order."""

    cores: int | None = None  # all of them, and as many workers as are worth starting
    scheduler: str | None = None
    uses_torch: bool = False

    def run(
        self,
        jobs: Sequence[Job],
        notify: Callable[[str], None],
        watch: Callable[[Job], AbstractContextManager[Progress | None]],
    ) -> Generator[Outcome, None, None]:
        """`watch` follows the progress of each job that runs in this process."""
        paths = [job.path for job in jobs]
        streams = list(filter(is_stream, paths))
        ahead = _AHEAD_IN_A_FOLDER if jobs[0].targets else _AHEAD
        if self.scheduler:
            from chainanimacy.batch.cluster import run_on_cluster

            if streams:
                raise InputError(f"{streams[0]}: Dask workers cannot read a pipe; give them files")
            yield from run_on_cluster(jobs, self.scheduler, ahead, notify)
            return
        cores = self.cores or usable_cores()
        if streams or (self.uses_torch and not self.cores):
            workers = 1  # each copy of Stanza takes gigabytes, so more must be asked for
        else:
            workers = min(cores, len(jobs)) if self.cores else workers_worth_starting(paths, cores)
        threads = cores // workers
        limit_library_threads(threads if self.uses_torch else 1)
        calm_collector()
        if workers > 1:
            from chainanimacy.batch.workers import run_in_workers

            yield from run_in_workers(jobs, workers, threads, ahead * workers)
            return
        for job in jobs:
            with watch(job) as progress:
                outcome = job.run(threads, progress)
            yield outcome
