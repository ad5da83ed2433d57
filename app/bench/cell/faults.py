"""Faults, sprung on a moving arm that `capgrasp pick` drives through the real drivers."""

import os
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import psutil

from app.bench.cell.rehearsal import Rehearsal, Status, launch

_WATCHED_FOR = 0.6  # s after the fault has been mended


@dataclass(frozen=True)
class Fault:
    cause: str | Callable[[int], None]  # a console command, or what to do to a process of the app's
    words: str | None  # part of what the operator must be told; None where the app is no longer there to tell
    lasts: float = 0.7
    child: int | None = None  # which of its children that process is, in the order of their starts


def _kill(pid: int) -> None:
    os.kill(pid, signal.SIGKILL)


def _freeze(pid: int) -> None:
    os.kill(pid, signal.SIGSTOP)


def _child(pid: int, index: int) -> int:
    workers = [child for child in psutil.Process(pid).children() if "spawn_main" in " ".join(child.cmdline())]
    return int(sorted(workers, key=psutil.Process.create_time)[index].pid)


FAULTS = {
    "app killed": Fault(_kill, None),
    "all its processes killed": Fault(lambda pid: os.killpg(pid, signal.SIGKILL), None),
    "app frozen": Fault(_freeze, "held up"),
    "all its processes frozen": Fault(lambda pid: os.killpg(pid, signal.SIGSTOP), "stopped"),
    "app interrupted": Fault(lambda pid: os.killpg(pid, signal.SIGINT), "Stopped from the terminal"),
    "arm's process crashed": Fault(_kill, "link to the robot is lost", child=0),
    "camera's process crashed": Fault(_kill, "camera's process has crashed", child=1),
    "camera's process frozen": Fault(_freeze, "frames have stopped", child=1),
    "link dropped": Fault("link dropped", "link to the robot is lost"),
    "control connection cut": Fault("link cut", "link to the robot is lost"),
    "link silent": Fault("link silent", "link to the robot is lost"),
    "link silent, then restored": Fault("link silent", "Check the", lasts=0.17),
    "protective stop": Fault("safety protective", "protective stop"),
    "emergency stop": Fault("safety emergency", "emergency stop"),
    "safeguard stop": Fault("safety safeguard", "safeguard stop", lasts=0.15),
    "local mode": Fault("local", "pendant"),
    "frames stopped": Fault("camera stopped", "frames have stopped"),
    "frames repeating": Fault("camera repeating", "repeat"),
    "frames late": Fault("camera late", "come late"),
    "camera unplugged": Fault("camera unplugged", "unplugged"),
    "gripper inactive": Fault("gripper inactive", "not activated"),
    "gripper faulted": Fault("gripper faulted", "fault 14"),
    "gripper answering ?": Fault("gripper unpowered", "answers `?`"),
}


class Unprovoked(OSError):
    """The job has ended by itself, before the fault, with caps still on the table."""


@dataclass(frozen=True)
class Aftermath:
    braked_after: float  # s from the fault until the arm was told to stand still, and the fingers nothing, for good
    moved_again: bool  # after the fault was mended, with nobody asking
    let_go: bool
    status: int  # the app's exit status
    told: str


def spring(cell: Rehearsal, fault: Fault, when: Callable[[Status], object]) -> Aftermath:
    """Start a job, cause the fault as soon as the cell is as `when` wants it, mend it, and watch."""
    if (start := cell.do())["on_table"] == start["holding"]:  # the job would have nothing to pick
        cell.do("refill")
    app = launch("pick", "--cell", cell.file, "--picks", 1000)
    try:
        before = cell.until(lambda status: when(status) or app.poll() is not None)
        if app.returncode is not None:
            raise Unprovoked(" ".join(app.communicate()[1].splitlines()[-1:]))
        victim = app.pid if fault.child is None else _child(app.pid, fault.child)
        caused_at = time.monotonic()
        cell.do(fault.cause) if isinstance(fault.cause, str) else fault.cause(victim)
        time.sleep(fault.lasts)
        cell.do("mend")
        _signal_group(app, signal.SIGCONT)
        stopped = cell.until(lambda status: status["at_rest"], timeout=3)
        time.sleep(_WATCHED_FOR)
        told = app.communicate(timeout=15)[1]
        after = cell.until(lambda status: status["program"] == 1, timeout=3)
    finally:
        _signal_group(app, signal.SIGKILL)
        app.communicate()
    return Aftermath(
        braked_after=after["braking_since"] - caused_at,
        moved_again=not np.allclose(after["q"], stopped["q"], rtol=0, atol=1e-4),
        # Fingers that were opening over the bin as the fault came may finish. A later command counts as late braking.
        let_go=before["holding"] and not after["holding"] and after["binned"] == before["binned"],
        status=app.wait(),
        told=told,
    )


def _signal_group(app: subprocess.Popen[str], number: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(app.pid, number)
