"""Does work in forks of the built project, which so stays as it was built."""

from __future__ import annotations

import os
import pickle
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress

from mypy.errors import CompileError

from .outcomes import Answer, Inconclusive, NeedsControl, NeedsRebuild, NeedsReload
from .project import BuiltProject
from .trial import PatchTrial

Work = Callable[[BuiltProject], object]

#: A fork collects no garbage.
_MOST_TRIALS = 40


class Fork:
    """Copying the pages that it writes to costs a fork more than a small trial does.

    So one that has answered by a patch takes the patch back, and waits for another. Anything else ends it.
    """

    def __init__(self, project: BuiltProject, work: Work, deadline: float) -> None:
        #: What is learnt later does not reach it.
        self.knowledge = project.knowledge()
        self.is_reused = False
        self.channel, other_end = socket.socketpair()
        if os.fork():
            other_end.close()
            return
        try:
            self.channel.close()
            _work_in_fork(project, work, deadline, other_end)
        finally:
            os._exit(0)

    def take(self, trial: PatchTrial, deadline: float) -> None:
        self.is_reused = True
        # If it has ended, `outcome` says so.
        with suppress(OSError):
            self.channel.sendall(pickle.dumps((trial, deadline)))

    def outcome(self) -> object:
        """None where it died, the deadline ended it, or it did not go on."""
        return _receive(self.channel)

    def close(self) -> None:
        # Younger forks hold this end too, so closing it would not be noticed.
        with self.channel, suppress(OSError):
            self.channel.shutdown(socket.SHUT_RDWR)


def _work_in_fork(project: BuiltProject, work: Work, deadline: float, channel: socket.socket) -> None:
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    for _ in range(_MOST_TRIALS):
        signal.setitimer(signal.ITIMER_REAL, max(deadline - time.monotonic(), 0.001))
        outcome = _outcome_of(work, project)
        channel.sendall(pickle.dumps(outcome))
        if not (isinstance(work, PatchTrial) and isinstance(outcome, Answer) and work.take_back()):
            return
        signal.setitimer(signal.ITIMER_REAL, 0)
        following = _receive(channel)
        if not isinstance(following, tuple):
            return
        work, deadline = following


def _receive(channel: socket.socket) -> object:
    """Each side waits for the other's message before it sends, so no buffer holds more than one."""
    try:
        with channel.makefile("rb") as stream:
            return pickle.load(stream)
    except (EOFError, OSError, pickle.UnpicklingError):
        return None


def _outcome_of(work: Work, project: BuiltProject) -> object:
    try:
        return work(project)
    except (Inconclusive, NeedsControl, NeedsRebuild, NeedsReload) as outcome:
        return outcome
    except (Exception, SystemExit) as error:
        return Inconclusive(f"mypy stopped: {describe(error)}")


def describe(error: BaseException) -> str:
    if isinstance(error, CompileError):
        return " ".join(error.messages[:1])
    return f"{type(error).__name__}: {error}"
