"""Running slow work in other processes, where it can be stopped and can't hold up small requests.

`multiprocessing` is no help here: it can't kill one job, and its spawned children re-run the host's main script.
"""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from webviz import deadline
from webviz.cost import Cost
from webviz.errors import OverworkError

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

SECONDS_TO_STOP = 0.4
"""A job is asked to stop this long before its process is killed."""
NICENESS = {Cost.MEDIUM: 5, Cost.HEAVY: 15}


class Worker:
    """One process, which does one job at a time."""

    def __init__(self, niceness: int) -> None:
        command = [sys.executable, "-P", "-c", "from webviz.worker import main; main()", str(niceness)]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self.end = weakref.finalize(self, _end, self.process)

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """The job's result or error; the process is killed if the deadline passes first."""
        assert self.process.stdin and self.process.stdout
        seconds = min(deadline.remaining(), threading.TIMEOUT_MAX)
        executioner = threading.Timer(seconds, self.process.kill)
        executioner.daemon = True
        executioner.start()
        try:
            pickle.dump((seconds - SECONDS_TO_STOP, function, arguments), self.process.stdin)
            self.process.stdin.flush()
            result, error = pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.end()
            deadline.check()
            raise OverworkError("worker-lost", "The server was interrupted while working on this.") from None
        finally:
            executioner.cancel()
        if error:
            raise error
        return result


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()


class Lane:
    """The workers for jobs of one cost, started when first needed, and a short queue for them."""

    def __init__(self, workers: int, queue: int, niceness: int) -> None:
        self._admitted = threading.Semaphore(workers + queue)
        self._turn = threading.Semaphore(workers)
        self._idle: list[Worker] = []
        self._all: weakref.WeakSet[Worker] = weakref.WeakSet()
        self._niceness = niceness
        self._closed = False

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Wait for a worker and run the job, or refuse at once if the queue is full."""
        if not self._admitted.acquire(blocking=False):
            raise _busy()
        try:
            # Waiting for longer would leave the job too little of the request's time.
            if not self._turn.acquire(timeout=min(deadline.remaining() * 0.6, threading.TIMEOUT_MAX)):
                raise _busy()
            try:
                return self._run_now(function, arguments)
            finally:
                self._turn.release()
        finally:
            self._admitted.release()

    def close(self) -> None:
        """Kill every worker, busy or not, and start no more."""
        self._closed = True
        for worker in list(self._all):
            worker.end()

    def _run_now(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        worker = self._living_worker()
        try:
            return worker.run(function, arguments)
        finally:
            self._idle.append(worker)

    def _living_worker(self) -> Worker:
        if self._closed:
            raise _busy()
        with suppress(IndexError):
            while True:
                if (worker := self._idle.pop()).process.poll() is None:
                    return worker
        self._all.add(worker := Worker(self._niceness))
        return worker


def _busy() -> OverworkError:
    return OverworkError("busy", "The server is busy just now. Try again in a moment.")


class Workers:
    """Light jobs run in the request's own thread; medium and heavy ones each have a lane."""

    def __init__(self, workers: int, queue: int) -> None:
        self._lanes = {cost: Lane(workers, queue, niceness) for cost, niceness in NICENESS.items()}

    def run(self, cost: Cost, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a function here or in a worker, by its cost. It must be module-level, so that it can be pickled."""
        if cost is Cost.LIGHT:
            return function(*arguments)
        return cast(Result, self._lanes[cost].run(function, arguments))

    def close(self) -> None:
        """End every worker process."""
        for lane in self._lanes.values():
            lane.close()
