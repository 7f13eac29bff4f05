"""Runs jobs on a Dask cluster."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError
from contextlib import chdir, nullcontext
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from chainanimacy.batch.cores import calm_collector
from chainanimacy.batch.jobs import Job, Outcome
from chainanimacy.batch.producers import Producer
from chainanimacy.batch.workers import KILLED
from chainanimacy.errors import ChainAnimacyError, ModelError

_SECONDS_TO_CONNECT = 3
# A worker gives all its threads to one file, which bounds its memory and loads the model once.
_ONE_AT_A_TIME = threading.Lock()


def run_on_cluster(
    jobs: Sequence[Job], address: str, ahead_per_thread: int, notify: Callable[[str], None]
) -> Generator[Outcome, None, None]:
    """Outcomes in the jobs' order. Dask gives a killed worker's jobs to the others."""
    with _connect(address) as client:
        from distributed import KilledWorker

        threads = sum(client.nthreads().values())
        if not threads:
            notify(f"{address}: waiting for a worker; start one with `dask worker {address}`")
        unsent, here = enumerate(jobs), Path.cwd()
        sent: deque[Any] = deque()
        for index, job in enumerate(jobs):
            try:
                if index % ahead_per_thread == 0:  # workers come and go
                    threads = sum(client.nthreads().values())
                room = max(0, ahead_per_thread * (threads or 1) - len(sent))
                for place, later in islice(unsent, room):
                    sent.append(client.submit(_run, later, here, pure=False, priority=-place))
                outcome = sent.popleft().result()
            except KilledWorker:
                outcome = job.failed(KILLED)
            except ImportError as error:
                raise ModelError(
                    f"{address}: {error}; install chainanimacy on the scheduler and every worker"
                ) from error
            except (CancelledError, OSError) as error:
                raise ChainAnimacyError(
                    f"{address}: lost the Dask scheduler; start it again and rerun to resume"
                ) from error
            yield outcome


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise ChainAnimacyError(
            '--scheduler needs Dask; run: pip install "chainanimacy[dask]"'
        ) from error
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)  # they log tracebacks
    try:
        return Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ChainAnimacyError(
            f"{address}: no Dask scheduler answers there; "
            "give the address that `dask scheduler` prints, such as tcp://HOST:8786"
        ) from error


def _run(job: Job, directory: Path) -> Outcome:
    """On a worker. Relative paths start from the command's own directory."""
    from distributed import get_worker

    worker = get_worker()
    with _ONE_AT_A_TIME, chdir(directory) if directory.is_dir() else nullcontext():
        if job.targets and not job.targets.ledger.is_dir():
            raise ChainAnimacyError(
                f"{job.targets.ledger.parent}: the worker {worker.address} cannot see this folder; "
                "mount it at the same path on every machine"
            )
        _prepare(job.producer, job.fingerprint)
        return job.run(worker.state.nthreads)


@cache
def _prepare(producer: Producer, fingerprint: str) -> None:
    """Once a worker and run: see that it will give the same results as the command would."""
    import numpy  # noqa: F401 (only a library that is loaded can be limited)
    from threadpoolctl import threadpool_limits

    threadpool_limits(1, user_api="blas")
    calm_collector()
    try:
        is_same = producer.fingerprint() == fingerprint
    except OSError:
        is_same = False
    if not is_same:
        raise ModelError(
            "a Dask worker has another version of chainanimacy, the model or the cast file; "
            "install the same version and share the same files on every machine"
        )
