"""Answers questions from standard input, one JSON object a line, each in forks of the built project."""

from __future__ import annotations

import gc
import json
import os
import selectors
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

from mypy.version import __version__

from .control import ControlRun
from .forks import Fork, Work, describe
from .outcomes import Answer, Inconclusive
from .project import BuiltProject
from .reports import Error
from .steps import Steps, steps_ahead, steps_for
from .trial import PatchTrial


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
        # Nothing follows this line before the greeting, so nothing stays in the buffer.
        launch = json.loads(sys.stdin.buffer.readline())
        project = BuiltProject(arguments, launch.get("libraryCache"), launch["focus"])
    except SystemExit:
        # mypy has printed its reason.
        sys.stderr.flush()
        os._exit(1)
    except Exception as error:
        send({"failure": describe(error)})
        os._exit(1)
    files = [os.path.realpath(state.xpath) for state in project.graph.values()]
    skimmed = [project.graph[name].abspath for name in project.skimmed]
    baseline = _as_json(project.baseline.errors)
    send({"baseline": baseline, "version": __version__, "digest": project.digest, "files": files, "skimmed": skimmed})
    # A collection would write to every object, and so make each fork copy all of memory.
    gc.disable()
    gc.freeze()
    Server(project, send).run()
    os._exit(0)


class Server:
    def __init__(self, project: BuiltProject, send: Callable[[dict[str, object]], None]) -> None:
        self._project = project
        self._send = send
        self._idle: deque[Fork] = deque()
        #: For each control under way, the other questions that need it.
        self._waiting: dict[Work, list[Question]] = {}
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
                    self._collect(*key.data)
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
        if "expect" in request:
            steps = steps_ahead(self._project, request["expect"])
        else:
            steps = steps_for(self._project, request["texts"], request["errors"])
        self._advance(Question(request["id"], time.monotonic() + request["seconds"], steps), None)

    def _advance(self, question: Question, outcome: object) -> None:
        try:
            work = question.steps.send(outcome)
        except StopIteration as end:
            self._send({"id": question.id, **_result_as_json(end.value)})
        else:
            self._assign(question, work)

    def _assign(self, question: Question, work: Work) -> None:
        if isinstance(work, ControlRun):
            if work in self._waiting:
                self._waiting[work].append(question)
                return
            self._waiting[work] = []
        while self._idle and self._idle[0].knowledge != self._project.knowledge():
            self._idle.popleft().close()
        if isinstance(work, PatchTrial) and self._idle:
            fork = self._idle.popleft()
            fork.take(work, question.deadline)
        else:
            fork = Fork(self._project, work, question.deadline)
        self._selector.register(fork.channel, selectors.EVENT_READ, (question, work, fork))

    def _collect(self, question: Question, work: Work, fork: Fork) -> None:
        self._selector.unregister(fork.channel)
        outcome = fork.outcome()
        waiting = self._waiting.pop(work, [])
        if isinstance(work, PatchTrial) and isinstance(outcome, Answer):
            self._idle.append(fork)
        else:
            fork.close()
        if time.monotonic() >= question.deadline and outcome is None:
            self._advance(question, Inconclusive("mypy ran out of time"))
        elif fork.is_reused and (outcome is None or isinstance(outcome, Inconclusive)):
            self._assign(question, work)
        else:
            self._advance(question, Inconclusive("mypy died") if outcome is None else outcome)
        for other in waiting:
            if outcome is None:
                self._assign(other, work)
            else:
                self._advance(other, outcome)


def _result_as_json(result: object) -> dict[str, object]:
    if not isinstance(result, Answer):
        return {"inconclusive": str(result)}
    return {"errors": _as_json(result.errors), "stoppedEarly": result.stopped_early}


def _as_json(errors: list[Error]) -> list[dict[str, object]]:
    return [error._replace(path=os.path.abspath(error.path))._asdict() for error in errors]
