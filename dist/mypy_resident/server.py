"""Answers questions from standard input, one JSON object a line, each in forks of the built project."""

from __future__ import annotations

import json
import os
import pickle
import selectors
import signal
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

from mypy.errors import CompileError
from mypy.version import __version__

from .memory import make_forks_cheap
from .outcomes import Answer, Inconclusive, NeedsControl, NeedsRebuild, NeedsReload
from .project import BuiltProject
from .reports import Error
from .steps import Steps, steps_for


class Question(NamedTuple):
    id: int
    deadline: float
    steps: Steps


def serve(arguments: list[str]) -> NoReturn:
    # Plugins may print, so only this copy of standard output carries answers.
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)

    def send(message: dict[str, object]) -> None:
        print("\n" + json.dumps({"typemut": message}), file=answers, flush=True)

    try:
        project = BuiltProject(arguments)
    except SystemExit:
        # mypy has printed its reason.
        sys.stderr.flush()
        os._exit(1)
    except Exception as error:
        send({"failure": _describe(error)})
        os._exit(1)
    files = [os.path.realpath(state.xpath) for state in project.graph.values()]
    baseline = _as_json(project.baseline.errors)
    send({"baseline": baseline, "version": __version__, "digest": project.digest(), "files": files})
    make_forks_cheap()
    Server(project, send).run()
    os._exit(0)


class Server:
    def __init__(self, project: BuiltProject, send: Callable[[dict[str, object]], None]) -> None:
        self._project = project
        self._send = send
        self._selector = selectors.DefaultSelector()
        self._selector.register(sys.stdin, selectors.EVENT_READ)
        # Has the system reap the forks.
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)

    def run(self) -> None:
        """Returns when standard input closes."""
        unread = bytearray()
        while True:
            for key, _ in self._selector.select():
                if key.data:
                    self._collect(key.fd, key.data)
                    continue
                chunk = os.read(key.fd, 1 << 16)
                if not chunk:
                    return
                unread += chunk
                if b"\n" in chunk:
                    *lines, unread = unread.split(b"\n")
                    for line in lines:
                        self._begin(json.loads(line))

    def _begin(self, request: dict[str, Any]) -> None:
        steps = steps_for(self._project, request["texts"], request["errors"])
        self._advance(Question(request["id"], time.monotonic() + request["seconds"], steps), None)

    def _advance(self, question: Question, outcome: object) -> None:
        try:
            work = question.steps.send(outcome)
        except StopIteration as end:
            self._send({"id": question.id, **_result_as_json(end.value)})
        else:
            self._selector.register(_fork(work, question.deadline), selectors.EVENT_READ, question)

    def _collect(self, pipe: int, question: Question) -> None:
        self._selector.unregister(pipe)
        with os.fdopen(pipe, "rb") as stream:
            try:
                outcome = pickle.load(stream)
            except (EOFError, pickle.UnpicklingError):
                outcome = Inconclusive("mypy ran out of time" if time.monotonic() >= question.deadline else "mypy died")
        self._advance(question, outcome)


def _fork(work: Callable[[], object], deadline: float) -> int:
    """Returns a pipe that will hold the outcome, or nothing where the fork died or the deadline ended it."""
    reading, writing = os.pipe()
    if os.fork():
        os.close(writing)
        return reading
    try:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, max(deadline - time.monotonic(), 0.001))
        with os.fdopen(writing, "wb") as stream:
            stream.write(pickle.dumps(_outcome_of(work)))
    finally:
        os._exit(0)


def _outcome_of(work: Callable[[], object]) -> object:
    try:
        return work()
    except (Inconclusive, NeedsControl, NeedsRebuild, NeedsReload) as outcome:
        return outcome
    except (Exception, SystemExit) as error:
        return Inconclusive(f"mypy stopped: {_describe(error)}")


def _describe(error: BaseException) -> str:
    if isinstance(error, CompileError):
        return " ".join(error.messages[:1])
    return f"{type(error).__name__}: {error}"


def _result_as_json(result: object) -> dict[str, object]:
    if not isinstance(result, Answer):
        return {"inconclusive": str(result)}
    return {"errors": _as_json(result.errors), "stoppedEarly": result.stopped_early}


def _as_json(errors: list[Error]) -> list[dict[str, object]]:
    return [error._replace(path=os.path.abspath(error.path))._asdict() for error in errors]
