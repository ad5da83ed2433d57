"""From the recorded keypoints, readings and requests, today's job must give the recorded commands and states."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from app.recording.check.part import Difference, Found, Part
from app.recording.format.entries import Moment, StepState
from app.recording.reader import Recording
from grasp.model.faults import Code
from grasp.model.observation import PerceptionRequest
from grasp.model.signals import Commands
from grasp.pick.job import Job
from grasp.runtime.loop import Step

ROUNDING = 1e-5  # rad/s, and m of opening. Another processor differs by about 1e-7, the same one not at all.
_ROUNDING_PX = 1e-3
_STATES = {
    "doing": "the state",
    "halted": "the fault",
    "finished": "whether the job is over",
    "limited_by": "the safety gate's objection",
    "guard_action": "the guard's action",
}


class CommandCheck:
    def __init__(self, recording: Recording, method: str | None) -> None:
        self.part = Part("commands", "steps", "rad/s")
        self._starts, self._method = {job.first_step: job.start for job in recording.jobs}, method
        self._outcomes: dict[float, list[str]] = defaultdict(list)
        for attempt in recording.attempts:
            if attempt.cap:  # the others are the simulator's remarks on caps that the job never saw
                self._outcomes[attempt.end].append(attempt.report.outcome)
        self._outcomes_are_whole = not recording.container.damage
        self._job: Job | None = None
        self._next = 0

    def take(self, moment: Moment) -> None:
        if moment.number != self._next or (self._job and self._job.finished):
            self._job = None  # after a gap, a job's state cannot be rebuilt
        self._next = moment.number + 1
        try:
            if start := self._starts.get(moment.number):
                self._job = start.job(self._method)
            if self._job is None:
                self.part.left_out += 1
                return
            found = next(self._differences(self._job, moment), None)
        except Exception as error:
            found = f"today's code raises {error!r}", None
        self.part.compared += 1
        if found:
            self.part.difference = Difference(moment.number, moment.time, *found)

    def _differences(self, job: Job, moment: Moment) -> Iterator[Found]:
        recorded, inputs, ended = moment.step, moment.step.inputs, len(job.attempts)
        if sight := inputs.sight:
            look = job.look_at(sight.captured_at)
            yield from _looks(look, sight.look)
            inputs = replace(inputs, sight=replace(sight, look=look))
        step = Step(inputs, job.step(inputs), job.wish)
        yield from self._commands(step.wish, recorded.wish, "before")
        yield from self._commands(step.commands, recorded.commands, "after")
        state = StepState.of(job, step)
        for name, what in _STATES.items():
            if (now := getattr(state, name)) != (then := getattr(moment.state, name)):
                yield f"{what} is {now!r}, and was {then!r}", None
        if moment.state.code not in (state.code, Code.UNKNOWN):  # format 1 kept no codes
            yield f"the fault's code is {state.code}, and was {moment.state.code}", None
        outcomes, recorded_outcomes = [one.outcome.value for one in job.attempts[ended:]], self._outcomes[moment.time]
        if self._outcomes_are_whole and outcomes != recorded_outcomes:
            yield f"attempts end as {outcomes}, and ended as {recorded_outcomes}", None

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


def _sought(look: PerceptionRequest | None) -> str:
    if look is None:
        return "nothing"
    if look.patch:
        return "obstacles"
    if look.marker:
        return "a marker"
    if look.locked:
        return "the locked cap and those around it" if look.around else "the locked cap"
    caps = "whatever might be a cap" if look.weak else "every cap"
    return f"{caps} and tall things" if look.stereo else caps
