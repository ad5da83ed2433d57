"""Picks out of the steps what a timeline shows, so that a reader need not go through them all."""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import zip_longest

from app.cells.cell import Progress
from app.recording.format.entries import AttemptEntry, Mark, MarkKind, Moment
from app.recording.tally import Tally
from grasp.model.faults import Code, Fault
from grasp.model.order import Request
from grasp.model.phases import Phase

_ONE_MARK_WITHIN = 0.5  # s


class EventIndex:
    def __init__(self, earlier_attempts: int = 0) -> None:
        self.tally, self._earlier_attempts = Tally(), earlier_attempts
        self._request = Request()
        self._halted: Fault | None = None
        self._began, self._was_choosing = 0.0, False
        self._failed_at: float | None = None
        self._guard: Mark | None = None
        self._dropped: Mark | None = None
        self._drops = 0

    def marks(self, moment: Moment) -> Iterator[Mark]:
        """Those that are complete with this step."""
        time, state, inputs = moment.time, moment.state, moment.step.inputs
        yield from self.ended_before(time - _ONE_MARK_WITHIN)
        if action := state.guard_action:
            guard = self._guard or Mark(MarkKind.GUARD, time, time, f"The guard acts: {action}")
            self._guard = replace(
                guard, end=time, words=guard.words if action in guard.words else f"{guard.words}, {action}"
            )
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
        words = f"{why}: {self._drops} frame{'s' if self._drops > 1 else ''} dropped, and no control data."
        self._dropped = Mark(MarkKind.RECORDER, self._dropped.start if self._dropped else time, time, words)

    def fault(self, time: float, fault: Fault) -> Iterator[Mark]:
        """For an error that ended the job from outside its routine, which may have taken it for a stop."""
        if self._halted is None or (fault.code.is_fault and fault.code is not self._halted.code):
            yield self._halt(time, fault)

    def attempts(self, time: float, progress: Progress) -> list[AttemptEntry]:
        """Return those that end in this step. One begins with the last look for a cap to take, or with its job."""
        status, entries = progress.status, []
        if status.is_first or (
            self._was_choosing and (progress.step.inputs.is_whole_frame or not status.between_attempts)
        ):
            self._began = time
        self._was_choosing = status.between_attempts
        for report, attempt in zip_longest(progress.reports, status.ended):
            number, decided = self._earlier_attempts + self.tally.attempts, self._failed_at or time
            entries.append(AttemptEntry(number, self._began, decided, time, report, attempt.cap if attempt else None))
            self.tally += Tally.of([report.outcome])
            if attempt:
                self._failed_at = None
        if status.phase is Phase.ABANDONING:
            self._failed_at = self._failed_at or time
        return entries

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
