"""Faults, sprung on a moving arm that `capgrasp pick` drives through the real drivers."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import psutil

from app.bench.cell.processes import SimulatorProcess, Status, launch

_WATCHED_FOR = 0.6  # s after the fault has been mended
_MAX_WAIT = 60.0  # s
_CARRYING = 0.04  # m/s
MAX_BRAKING = 0.15  # s from any of these faults until braking begins


@dataclass(frozen=True)
class Injection:
    """A fault to cause, and what capgrasp must say about it."""

    cause: str | Callable[[int], None]  # a console command, or what to do to a process of the app's
    words: str | None  # part of what the operator must be told; None where the app is no longer there to tell
    lasts: float = 0.7  # s
    child: int | None = None  # which of its children that process is, in the order of their starts
    at_start: str | None = None  # a console command for before the app is launched
    earlier: str | None = None  # one for when the arm is moving, just before the cause
    mend: str = "mend"  # the one that ends the fault
    loses_a_cap: bool = False  # one is taken from the fingers, and the cause waits until they have opened again


def _kill(pid: int) -> None:
    os.kill(pid, signal.SIGKILL)


def _freeze(pid: int) -> None:
    os.kill(pid, signal.SIGSTOP)


def _child(pid: int, index: int) -> int:
    workers = [child for child in psutil.Process(pid).children() if "spawn_main" in " ".join(child.cmdline())]
    return int(sorted(workers, key=psutil.Process.create_time)[index].pid)


def _interrupt(pid: int) -> None:
    os.killpg(pid, signal.SIGINT)


FAULTS = {
    "app killed": Injection(_kill, None),
    "all its processes killed": Injection(lambda pid: os.killpg(pid, signal.SIGKILL), None),
    "app frozen": Injection(_freeze, "held up"),
    "all its processes frozen": Injection(lambda pid: os.killpg(pid, signal.SIGSTOP), "C207"),
    "app interrupted": Injection(_interrupt, "Stopped"),
    "terminal closed": Injection(lambda pid: os.killpg(pid, signal.SIGHUP), "Stopped"),
    "arm's process crashed": Injection(_kill, "link to the robot is lost", child=0),
    "camera's process crashed": Injection(_kill, "camera's process has crashed", child=1),
    "camera's process frozen": Injection(_freeze, "frames have stopped", child=1),
    "link dropped": Injection("link dropped", "link to the robot is lost"),
    "control connection cut": Injection("link cut", "link to the robot is lost"),
    "link silent": Injection("link silent", "link to the robot is lost"),
    "watchdog's protective stop": Injection("link silent", "C207", lasts=0.17, mend="link restored"),
    "protective stop": Injection("safety protective", "protective stop"),
    "emergency stop": Injection("safety emergency", "emergency stop"),
    "safeguard stop": Injection("safety safeguard", "safeguard stop", lasts=0.15),
    "safeguard stop after local mode": Injection(
        "safety safeguard", "safeguard stop", lasts=0.15, earlier="dashboard stale"
    ),
    "local mode": Injection("local", "local mode"),
    "program stopped at the pendant": Injection("pendant stop", "program was stopped"),
    "pendant's program running at the start": Injection(_interrupt, "Stopped", at_start="pendant play"),
    "frames stopped": Injection("camera stopped", "frames have stopped"),
    "frames repeating": Injection("camera repeating", "repeat"),
    "frames late": Injection("camera late", "come late"),
    "camera unplugged": Injection("camera unplugged", "unplugged"),
    "gripper inactive": Injection("gripper inactive", "not activated"),
    "gripper faulted": Injection("gripper faulted", "fault 14"),
    "gripper answering ?": Injection("gripper unpowered", "answers `?`"),
    "cap dropped": Injection(_interrupt, "dropped", loses_a_cap=True),
}


class SpuriousHalt(OSError):
    """The job has ended by itself, before the fault, with caps still on the table."""


@dataclass(frozen=True)
class FaultResult:
    braked_after: float  # s from the fault until the arm was told to stand still, and the fingers nothing, for good
    moved_again: bool  # after the fault was mended, with nobody asking
    let_go: bool
    miscounted: int  # caps that the app called placed, less those that reached the bin; 0 if it was killed
    status: int  # the app's exit status
    told: str  # its results, then its messages


def inject(cell: SimulatorProcess, fault: Injection, when: Callable[[Status], object]) -> FaultResult:
    """Start a job, cause the fault as soon as the cell is as `when` wants it, mend it, and watch."""
    if (start := cell.do())["on_table"] <= start["holding"] + fault.loses_a_cap:  # the job would run out of caps
        start = cell.do("refill")
    if fault.at_start:
        cell.do(fault.at_start)
    app = launch("pick", "--cell", cell.file, "--picks", 1000, "--json")

    def reach(condition: Callable[[Status], object]) -> Status:
        status = cell.until(lambda status: condition(status) or app.poll() is not None, _MAX_WAIT)
        if app.returncode is not None:
            raise SpuriousHalt(" ".join(app.communicate()[1].splitlines()[-1:]))
        return status

    try:
        before = reach(when)
        if fault.loses_a_cap:
            reach(lambda status: not status["holding"])  # one that this job has gripped itself
            held = reach(lambda status: status["holding"] and status["speed"] > _CARRYING)
            cell.do("remove")
            before = reach(lambda status: status["opening"] > held["opening"] + 0.003 and status["speed"] > _CARRYING)
        if fault.earlier:
            cell.do(fault.earlier)
        victim = app.pid if fault.child is None else _child(app.pid, fault.child)
        caused_at = time.monotonic()
        if isinstance(fault.cause, str):
            cell.do(fault.cause)
        else:
            fault.cause(victim)
        time.sleep(fault.lasts)
        cell.do(fault.mend)
        _signal_group(app, signal.SIGCONT)
        stopped = cell.until(lambda status: status["at_rest"], timeout=3)
        time.sleep(_WATCHED_FOR)
        results, messages = app.communicate(timeout=15)
        after = cell.until(lambda status: status["program"] == 1, timeout=3)
    finally:
        _signal_group(app, signal.SIGKILL)
        app.communicate()
        cell.do("pendant stop")
        cell.do("mend")
    placed = sum(json.loads(line).get("outcome") == "placed" for line in results.splitlines())
    return FaultResult(
        braked_after=after["braking_since"] - caused_at,
        moved_again=not np.allclose(after["q"], stopped["q"], rtol=0, atol=1e-4),
        # Fingers that were opening over the bin as the fault came may finish. A later command counts as late braking.
        let_go=before["holding"] and not after["holding"] and after["binned"] == before["binned"],
        miscounted=placed - (after["binned"] - start["binned"]) if fault.words else 0,
        status=app.wait(),
        told=results + messages,
    )


def _signal_group(app: subprocess.Popen[str], number: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(app.pid, number)
