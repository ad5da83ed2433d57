"""Servoing in six degrees of freedom onto an AprilTag. The controller is told nothing about the camera."""

from collections.abc import Iterator

import numpy as np

import servo
from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Attempt, Failed, Outcome
from grasp.model.part import Rim
from grasp.model.poses import with_position
from grasp.model.rig import Rig
from grasp.model.signals import still
from grasp.pick.job import Job
from grasp.pick.table.approach import Pursuit
from grasp.planning.calibration import Calibration
from grasp.planning.selection import Verdict
from grasp.runtime.motion import move_fingers, move_linear, settle
from grasp.runtime.routine import Script
from vision.cap import Cap

_FURTHER = 0.35  # than the hover is from a cap, so that the fingers hide none of the tag
_PAUSE = 0.1
_LOOKS = 6


class MarkerJob(Job):
    """First it looks at the tag, lying level in the middle of the region, and that view becomes the goal.

    Each attempt then starts at the survey pose, and regains that view wherever the tag has been put.
    """

    def __init__(
        self, rig: Rig, taught: Calibration, method: str = servo.DEFAULT_METHOD, picks: int | None = None
    ) -> None:
        super().__init__(rig, taught, method, picks)
        self.knows_the_goal = False
        self._middle = Rim(np.r_[taught.region(self.envelope).centre, taught.cap.centre[2]], taught.cap.radius)

    def script(self) -> Script[None]:
        yield from self._return()
        yield from move_fingers(self, 0.0)
        yield from self._learn_the_goal()
        while len(self.attempts) != self.picks:
            attempt, started = Attempt(self._middle), self.working_time
            try:
                yield from self._return()
                attempt.servo_s = yield from self._regain_the_view()
                attempt.outcome = Outcome.PLACED
            except Failed as failure:
                attempt.outcome, attempt.reason = failure.outcome, str(failure)
            except Halt as halt:
                attempt.halted_by(halt)
                raise
            finally:
                attempt.cycle_s = self.working_time - started
                self.attempts.append(attempt)
            yield from settle(self)
            self._check_for_a_pattern()
        yield from self._return()
        self.doing = "Finished"

    def verdicts(self, sight: Observation) -> Iterator[Verdict]:
        return iter(())

    def _learn_the_goal(self) -> Script[None]:
        self.doing = "Taking the goal view of the marker"
        hover = self.taught.hover_over(self._middle, self._level)
        position = hover[:3, 3] + _FURTHER * ((hover @ self.taught.camera.mount)[:3, 3] - self._middle.centre)
        yield from move_linear(self, with_position(hover, position, position[2]), 0.0005)
        if len(seen := (yield from self._sightings(_LOOKS))) < _LOOKS:
            raise Halt(
                Code.TARGET_UNSEEN,
                "The camera sees no marker. Lay one in the middle of the pick region, then start again.",
            )
        self.controller = servo.make_controller(
            self.method,
            goal=np.mean([marker.keypoints for marker in seen], axis=0),
            image_size=self.taught.image_size,
            target="marker",
            arm=self.rig.arm,
            limits=self.rig.limits,
        )
        self.knows_the_goal = True

    def _regain_the_view(self) -> Script[float]:
        self.doing = "Looking for the marker"
        if not (seen := (yield from self._sightings(1))):
            raise Failed(Outcome.LOST, "the camera does not see it")
        self.doing, self.watch = "Servoing onto the marker", lambda _: PerceptionRequest(seen[0], marker=True)
        pursuit, started = Pursuit(self, self.controller), self.working_time
        try:
            while not self.controller.converged:
                pursuit.steer((yield from pursuit.next_sighting()))
        finally:
            self.watch = None
        self.converged_at = self.inputs.now
        return self.working_time - started

    def _sightings(self, wanted: int) -> Script[list[Cap]]:
        """From rest, in at most `_LOOKS` frames."""
        yield from settle(self)
        since, looks, seen = self.inputs.now + _PAUSE, 0, list[Cap]()
        self.watch = lambda exposed_at: PerceptionRequest(marker=True) if exposed_at >= since else None
        while looks < _LOOKS and len(seen) < wanted:
            yield still()
            if (sight := self.inputs.sight) and sight.look:
                looks, seen = looks + 1, [*seen, *sight.caps[:1]]
        self.watch = None
        return seen
