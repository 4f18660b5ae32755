"""Slow work: dealing, hints, odds, and waiting for locks and disks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from xtmines.core.errors import Problem
from xtmines.platform.interface import Background

T = TypeVar("T")


@dataclass
class Job:
    """One piece of the worker's work, and who hears how it went."""

    work: Callable[[], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object]
    #: The program waits for such a job before it ends.
    must_finish: bool
    is_cancelled: bool = False

    def cancel(self) -> None:
        """It will not start, and if it has, its answer is dropped."""
        self.is_cancelled = True


class Worker:
    """Does jobs in the background, and brings their answers back to the window's thread."""

    def __init__(
        self,
        post: Callable[[Callable[[], object]], None],
        report: Callable[[str], object],
        background: Background,
    ) -> None:
        #: Runs an action on the window's thread. Any thread may ask.
        self.post = post
        self._report = report
        self._background = background
        self._unanswered: list[Job] = []

    @property
    def is_idle(self) -> bool:
        return not self._unanswered

    def submit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[str], object] | None = None,
        *,
        must_finish: bool = False,
    ) -> Job:
        """`done` gets the result, or `failed` the text of a `Problem`, on the window's thread."""
        job = Job(work, done, failed or self._report, must_finish)
        self._unanswered.append(job)
        self._background.start(partial(self._do, job))
        return job

    def close(self) -> None:
        for job in self._unanswered:
            job.is_cancelled = not job.must_finish
        if any(job.must_finish for job in self._unanswered):
            self._background.finish()

    def _do(self, job: Job) -> None:
        try:
            outcome = None if job.is_cancelled else job.work()
        except Exception as error:  # It is raised again where it can end the program.
            outcome = error
        self.post(partial(self._answer, job, outcome))

    def _answer(self, job: Job, outcome: object) -> None:
        self._unanswered = [other for other in self._unanswered if other is not job]
        if job.is_cancelled:
            return
        if isinstance(outcome, Problem):
            job.failed(str(outcome))
        elif isinstance(outcome, Exception):
            raise outcome
        elif job.done:
            job.done(outcome)
