"""Picks out of the steps what a timeline shows, so that a reader need not go through them all."""

from collections import deque
from collections.abc import Iterator
from dataclasses import fields, replace

from app.cells.cell import Report
from app.recording.format.entries import AttemptEntry, Mark, MarkKind, Moment
from app.recording.tally import Tally
from grasp.model.faults import Code, Fault
from grasp.model.part import Rim
from grasp.model.signals import Request

_ONE_MARK_WITHIN = 0.5  # s


class EventIndex:
    def __init__(self, earlier_attempts: int = 0) -> None:
        self.tally, self._earlier_attempts = Tally(), earlier_attempts
        self._request = Request()
        self._halted: Fault | None = None
        self._doings: deque[tuple[float, str]] = deque(maxlen=8)
        self._surveyed_at = 0.0
        self._guard: Mark | None = None
        self._dropped: Mark | None = None
        self._drops = 0

    def job_begins(self, time: float) -> None:
        """A cap that the job delivers before it has looked at anything is an attempt from this time on."""
        self._surveyed_at = time

    def surveyed(self, time: float) -> None:
        """The job has looked for a cap to take. The last such look before an attempt ends is the attempt's start."""
        self._surveyed_at = time

    def marks(self, moment: Moment) -> Iterator[Mark]:
        """Those that are complete with this step."""
        time, state, inputs = moment.time, moment.state, moment.step.inputs
        if not self._doings or state.doing != self._doings[-1][1]:
            self._doings.append((time, state.doing))
        yield from self.ended_before(time - _ONE_MARK_WITHIN)
        if action := state.guard_action:
            guard = self._guard or Mark(MarkKind.GUARD, time, time, f"The guard acts: {action}")
            self._guard = replace(guard, end=time, words=guard.words + f", {action}" * (action not in guard.words))
        if inputs.request != self._request:
            yield Mark(MarkKind.OPERATOR, time, time, _change(self._request, inputs.request))
        halted = Fault(state.code or Code.UNKNOWN, state.halted) if state.halted else None
        if halted and halted != self._halted:
            yield self._halt(time, halted)
        if state.finished and not state.halted:
            yield Mark(MarkKind.ENDING, time, time, state.doing)
        for remark in state.remarks:
            yield Mark(MarkKind.REMARK, time, time, remark)
        self._request, self._halted = inputs.request, halted

    def ended_before(self, time: float) -> Iterator[Mark]:
        if self._guard and self._guard.end < time:
            yield self._guard
            self._guard = None
        # A long run of drops is written in pieces, so that a file which is cut off still tells of it.
        if self._dropped and self._dropped.start < time:
            yield self._dropped
            self._dropped, self._drops = None, 0

    def frame_dropped(self, time: float, why: str) -> None:
        self._drops += 1
        words = f"{why}: {self._drops} frame{'s' * (self._drops > 1)} dropped, and no control data."
        self._dropped = Mark(MarkKind.RECORDER, self._dropped.start if self._dropped else time, time, words)

    def fault(self, time: float, fault: Fault) -> Iterator[Mark]:
        """For an error that ended the job from outside its routine, which may have taken it for a stop."""
        if self._halted is None or (fault.code.is_fault and fault.code is not self._halted.code):
            yield self._halt(time, fault)

    def attempt(self, time: float, report: Report, cap: Rim | None) -> AttemptEntry:
        start = self._surveyed_at
        told = (at for at, doing in self._doings if at >= start and report.reason and report.reason in doing)
        entry = AttemptEntry(self._earlier_attempts + self.tally.attempts, start, next(told, time), time, report, cap)
        self.tally += Tally.of([report.outcome])
        return entry

    @staticmethod
    def _halt(time: float, fault: Fault) -> Mark:
        return Mark(MarkKind.FAULT if fault.code.is_fault else MarkKind.OPERATOR, time, time, fault.message, fault.code)


def _change(before: Request, after: Request) -> str:
    words = {
        "paused": "Paused" if after.paused else "Resumed",
        "speed": f"Speed set to {after.speed:.0%}",
        "chosen": "Chose the cap at x {:.3f}, y {:.3f} m".format(*after.chosen) if after.chosen else "No cap is chosen",
    }
    changed = [field.name for field in fields(after) if getattr(before, field.name) != getattr(after, field.name)]
    return ". ".join(words.get(name, f"{name.capitalize()}: {getattr(after, name)}") for name in changed)
