"""Runs jobs in worker processes, and replaces any worker that is killed.

The standard pools will not do: when one worker dies they hang, or fail every job under way.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from chainanimacy.batch.cores import calm_collector
from chainanimacy.batch.jobs import Job, Outcome
from chainanimacy.errors import ModelError

_ATTEMPTS = 3
KILLED = "its worker was killed each time, perhaps for lack of memory; run fewer workers"


def run_in_workers(
    jobs: Sequence[Job], workers: int, threads: int, ahead: int
) -> Generator[Outcome, None, None]:
    """Outcomes in the jobs' order. No job starts more than `ahead` places past the one awaited."""
    pool = [_Worker(threads) for _ in range(workers)]
    waiting = deque((index, 1) for index in range(len(jobs)))
    busy: dict[_Worker, tuple[int, int]] = {}
    finished: dict[int, Outcome] = {}
    try:
        for awaited in range(len(jobs)):
            while awaited not in finished:
                for worker in pool:
                    if worker not in busy and waiting and waiting[0][0] < awaited + ahead:
                        busy[worker] = waiting.popleft()
                        worker.send(jobs[busy[worker][0]])
                ready = wait([worker.pipe for worker in busy])
                for worker in [worker for worker in busy if worker.pipe in ready]:
                    index, attempt = busy.pop(worker)
                    if outcome := worker.receive():
                        finished[index] = outcome
                    elif attempt < _ATTEMPTS:
                        waiting = deque(sorted([(index, attempt + 1), *waiting]))
                    else:
                        finished[index] = jobs[index].failed(KILLED)
            yield finished.pop(awaited)
    finally:
        for worker in pool:
            worker.stop()


class _Worker:
    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, self._threads), daemon=True)
        # The worker inherits this, so that Ctrl-C is the command's alone to answer.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()

    def send(self, job: Job) -> None:
        with suppress(ConnectionError):  # `receive` finds that it is dead
            self.pipe.send(job)

    def receive(self) -> Outcome | None:
        """The job's outcome. If the worker died, a new one takes its place and there is none."""
        try:
            reply = self.pipe.recv()
        except (EOFError, OSError):
            self.stop()
            self._start()
            return None
        if isinstance(reply, ModelError):
            raise reply
        return reply

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(pipe: Connection, threads: int) -> None:
    calm_collector()
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(pipe.recv().run(threads))
            except ModelError as error:
                pipe.send(error)


def _die_with_parent() -> None:
    """An orphan would go on writing into a folder that a new run may be using."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
