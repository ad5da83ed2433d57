"""An object that lives in a process of its own, so that a library which hangs or crashes takes only that with it."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Protocol

from grasp.model.faults import Code, Fault, Halt

SPAWN = multiprocessing.get_context("spawn")
# A terminal and `timeout` send these to the whole process group. A child outlives them to brake the arm in good order.
_GROUP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP")


class ProxiedDevice(Protocol):
    period: float  # s that it may wait for a request between cycles

    def cycle(self) -> None: ...

    def close(self) -> None:
        """Called when the parent asks, or is gone."""


class WorkerDied(Halt):
    """The process has died or does not answer. Either way it has been ended."""


class ProcessProxy:
    """Calls a resident's methods by name. A Halt that they raise is raised here, and an OSError as a Halt."""

    def __init__(self, make: Callable[[], ProxiedDevice], timeout: float, gone: Fault) -> None:
        """`gone` is the fault of a process that dies or hangs. An OSError takes its code."""
        self._gone = gone
        self._pipe, far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve, args=(make, far_end, gone.code), daemon=True)
        self._process.start()
        far_end.close()
        try:
            self._await(timeout)
        except BaseException:
            self.kill()
            raise

    @property
    def pid(self) -> int | None:
        return self._process.pid

    def call(self, method: str, *arguments: object, timeout: float) -> Any:
        self.ask(method, *arguments)
        return self._await(timeout)

    def ask(self, method: str, *arguments: object, answered: bool = True) -> None:
        try:
            self._pipe.send((method, arguments, answered))
        except OSError:
            raise self._lost() from None

    def answers_within(self, timeout: float) -> bool:
        return self._pipe.closed or self._pipe.poll(timeout)

    def answer(self) -> Any:
        try:
            result, error = self._pipe.recv()
        except EOFError, OSError:
            raise self._lost() from None
        if error is not None:
            raise Halt.of(error)
        return result

    def close(self, timeout: float) -> None:
        """Let the resident finish in good order, but not for long."""
        self._pipe.close()
        self._process.join(timeout)
        self.kill()

    def kill(self) -> None:
        self._pipe.close()
        self._process.kill()
        self._process.join()

    def _await(self, timeout: float) -> Any:
        # The second look is for a parent that was itself frozen while the timeout ran.
        if not (self.answers_within(timeout) or self.answers_within(0.02)):
            raise self._lost()
        return self.answer()

    def _lost(self) -> WorkerDied:
        self.kill()
        return WorkerDied(self._gone.code, self._gone.message)


def _serve(make: Callable[[], ProxiedDevice], pipe: Connection, code: Code) -> None:
    for name in _GROUP_SIGNALS:
        if hasattr(signal, name):  # Windows has only the first two
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    os.dup2(2, 1)  # the device libraries print from C++, and standard output is for results
    resident = None
    with suppress(EOFError, BrokenPipeError, ConnectionResetError):
        resident, error = _attempt(code, make)
        pipe.send((None, error))
        while resident is not None:
            if pipe.poll(resident.period):
                while pipe.poll():
                    method, arguments, answered = pipe.recv()
                    reply = _attempt(code, getattr(resident, method), *arguments)
                    if answered:
                        pipe.send(reply)
            resident.cycle()
    if resident is not None:
        _attempt(code, resident.close)
    os._exit(0)  # the libraries' destructors can hang


def _attempt(code: Code, function: Callable[..., Any], *arguments: object) -> tuple[Any, Fault | None]:
    try:
        return function(*arguments), None
    except Halt as halt:
        return None, halt.fault
    except OSError as error:
        return None, Fault(code, str(error))
    except ImportError as error:
        words = f"A device library cannot be loaded ({error}). Real cells need Linux or Windows on x86-64."
        return None, Fault(Code.NOT_CONNECTED, words)
