"""From the recorded keypoints, readings and requests, today's job must give the recorded commands and states."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from app.cells.cell import Report
from app.recording.check.part import Difference, Found, Part
from app.recording.counterfactual import job_of
from app.recording.format.entries import Moment, StepState
from app.recording.reader import Recording
from grasp.model.faults import Code
from grasp.model.observation import PerceptionRequest
from grasp.model.signals import Commands
from grasp.runtime.loop import Step
from grasp.runtime.routine import Routine

ROUNDING = 1e-5  # rad/s, and m of opening. Another processor differs by about 1e-7, the same one not at all.
_ROUNDING_PX = 1e-3
_STATES = {"finished": "whether the job is over", "guard_action": "the guard's action"}
_CODES = {"phase": "the phase", "limit": "the safety gate's limit"}


class CommandCheck:
    def __init__(self, recording: Recording, method: str | None) -> None:
        self.part = Part("commands", "steps", "rad/s")
        self._specs, self._method = {job.first_step: job.spec for job in recording.jobs}, method
        self._reports: dict[float, list[Report]] = defaultdict(list)
        for attempt in recording.attempts:
            if attempt.cap:  # the others are the simulator's remarks on caps that the job never saw
                self._reports[attempt.end].append(attempt.report)
        self._outcomes_are_whole = not recording.container.damage
        self._job: Routine | None = None
        self._next = 0

    def take(self, moment: Moment) -> None:
        if moment.number != self._next or (self._job and self._job.finished):
            self._job = None  # after a gap, a job's state cannot be rebuilt
        self._next = moment.number + 1
        try:
            if spec := self._specs.get(moment.number):
                self._job = job_of(spec, self._method)
            if self._job is None:
                self.part.left_out += 1
                return
            found = next(self._differences(self._job, moment), None)
        except Exception as error:
            found = f"today's code raises {error!r}", None
        self.part.compared += 1
        if found:
            self.part.difference = Difference(moment.number, moment.time, *found)

    def _differences(self, job: Routine, moment: Moment) -> Iterator[Found]:
        recorded, inputs = moment.step, moment.step.inputs
        if observation := inputs.observation:
            request = job.request_for(observation.captured_at)
            yield from _looks(request, observation.request)
            inputs = replace(inputs, observation=replace(observation, request=request))
        step = Step(inputs, job.step(inputs), job.requested)
        yield from self._commands(step.requested, recorded.requested, "before")
        yield from self._commands(step.commands, recorded.commands, "after")
        status = job.status()
        yield from _states(StepState.of(status), moment.state)
        if self._outcomes_are_whole:
            yield from _attempts([Report.of(attempt) for attempt in status.ended], self._reports[moment.time])

    def _commands(self, now: Commands, then: Commands, side: str) -> Iterator[Found]:
        apart = np.where(np.isnan(now.velocity) & np.isnan(then.velocity), 0, np.abs(now.velocity - then.velocity))
        joint = int(apart.argmax())
        if not (amount := float(apart[joint])) <= ROUNDING:
            speeds = f"{now.velocity[joint]:.6f}, and was {then.velocity[joint]:.6f}"
            yield f"by {amount:.3g} rad/s: joint {joint + 1}'s speed {side} the gate is {speeds}", amount
        self.part.largest = max(self.part.largest, amount)
        if now.opening is None or then.opening is None:
            if now.opening != then.opening:
                yield f"the fingers' command {side} the gate is {now.opening}, and was {then.opening}", None
        elif (amount := abs(now.opening - then.opening)) > ROUNDING:
            openings = f"{now.opening:.6f}, and was {then.opening:.6f}"
            yield f"by {amount:.3g} m: the fingers' opening {side} the gate is {openings}", amount


def _states(now: StepState, then: StepState) -> Iterator[Found]:
    """Only codes are compared, and only where they were recorded. Any wording may change."""
    for name, what in (_CODES | _STATES if then.phase else _STATES).items():
        if getattr(now, name) != getattr(then, name):
            yield f"{what} is {getattr(now, name)!r}, and was {getattr(then, name)!r}", None
    if now.code is not then.code and not (now.code and then.code is Code.UNKNOWN):
        yield f"the fault's code is {now.code}, and was {then.code}", None


def _attempts(now: list[Report], then: list[Report]) -> Iterator[Found]:
    outcomes, recorded = ([report.outcome for report in reports] for reports in (now, then))
    if outcomes != recorded:
        yield f"attempts end as {outcomes}, and ended as {recorded}", None
    for one, other in zip(now, then, strict=False):
        if other.reason_code not in (None, one.reason_code):
            yield f"the attempt's reason is {one.reason_code}, and was {other.reason_code}", None


def _looks(now: PerceptionRequest | None, then: PerceptionRequest | None) -> Iterator[Found]:
    if _sought(now) != _sought(then):
        yield f"the job looks for {_sought(now)}, and looked for {_sought(then)}", None
    elif now and then and now.expected is not None and then.expected is not None:
        amount = float(np.abs(now.expected - then.expected).max())
        if amount > _ROUNDING_PX:
            yield f"by {amount:.3g} px: the job expects the locked cap elsewhere", amount
    elif now and then and now.stereo and then.stereo:
        parts = ("before", "after", "low", "high")
        amount = max(float(np.abs(getattr(now.stereo, part) - getattr(then.stereo, part)).max()) for part in parts)
        if amount > ROUNDING:
            yield f"by {amount:.3g} m: the job looks for tall things elsewhere", amount


def _sought(request: PerceptionRequest | None) -> str:
    if request is None:
        return "nothing"
    if request.patch:
        return "obstacles"
    if request.marker:
        return "a marker"
    if request.locked:
        return "the locked cap and those around it" if request.around else "the locked cap"
    caps = "whatever might be a cap" if request.weak else "every cap"
    return f"{caps} and tall things" if request.stereo else caps
