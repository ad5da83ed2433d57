"""Servoing in six degrees of freedom onto an AprilTag. The controller is told nothing about the camera."""

from dataclasses import replace

import numpy as np

import servo
from grasp.model.faults import Code, Halt
from grasp.model.observation import PerceptionRequest
from grasp.model.outcomes import Failed, Outcome, Reason
from grasp.model.part import Rim
from grasp.model.phases import Phase
from grasp.model.poses import shifted
from grasp.pick.visual_servo import VisualServo
from grasp.planning.spec import JobSpec
from grasp.runtime.attempts import AttemptLog
from grasp.runtime.motion import look_after, move_fingers, move_linear, retract_and_move, settle
from grasp.runtime.routine import Routine, Script
from grasp.runtime.status import Status
from servo.geometry.arrays import Keypoints
from vision.cap import Cap

_FURTHER = 0.35  # than the hover is from a cap, so that the fingers hide none of the tag
_PAUSE = 0.1
_LOOKS = 6


class MarkerServo(Routine):
    """First it looks at the tag, lying level in the middle of the region, and that view becomes the goal.

    Each attempt then starts at the survey pose, and counts as placed if it regains that view of the tag.
    """

    def __init__(self, spec: JobSpec) -> None:
        calibration = spec.calibration
        super().__init__(spec.envelope, calibration.camera_delay, calibration.measured.arm_lag)
        self.spec, self.attempts = spec, AttemptLog(spec.order.picks)
        self.camera_in_doubt = spec.camera_in_doubt
        middle = np.r_[calibration.region(self.envelope).centre, calibration.cap.centre[2]]
        self._middle = Rim(middle, calibration.cap.radius)

    def script(self) -> Script[None]:
        yield from self._return()
        yield from move_fingers(self, 0.0)
        controller = self.spec.controller((yield from self._goal_view()))
        while not self.attempts.is_complete:
            started = self.working_time
            with self.attempts.attempt(self._middle):
                try:
                    yield from self._return()
                    yield from self._regain_the_view(controller)
                except Failed as failed:
                    self.attempts.note(failure=failed.failure)
                finally:
                    self.attempts.note(cycle_s=self.working_time - started)
            yield from settle(self)
            self.attempts.check_for_repeated_failures()
        yield from self._return()
        self.enter(Phase.FINISHED)

    def status(self) -> Status:
        return replace(super().status(), spec=self.spec, between_attempts=True)

    def _return(self) -> Script[None]:
        self.enter(Phase.RETURNING)
        yield from retract_and_move(self, self.spec.calibration.survey, self.spec.survey_pose[2, 3], 0.002)

    def _goal_view(self) -> Script[Keypoints]:
        self.enter(Phase.TAKING_GOAL_VIEW)
        hover = self.spec.calibration.hover_over(self._middle, self.spec.survey_pose)
        sight_line = (hover @ self.spec.calibration.camera.mount)[:3, 3] - self._middle.centre
        yield from move_linear(self, shifted(hover, _FURTHER * sight_line), 0.0005)
        if len(seen := (yield from self._markers(_LOOKS))) < _LOOKS:
            words = "The camera sees no marker. Lay one in the middle of the pick region, then start again."
            raise Halt(Code.TARGET_UNSEEN, words)
        return np.mean([marker.keypoints for marker in seen], axis=0)

    def _regain_the_view(self, controller: servo.Controller) -> Script[None]:
        self.enter(Phase.SEEKING_MARKER)
        if not (seen := (yield from self._markers(1))):
            raise Failed(Outcome.LOST, Reason.UNSEEN)
        self.enter(Phase.SERVOING_ON_MARKER)
        started = self.working_time
        with self.observing(lambda _: PerceptionRequest(seen[0], marker=True)):
            yield from VisualServo(self, controller).converge()
        self.attempts.note(placed=True, servo_s=self.working_time - started)

    def _markers(self, wanted: int) -> Script[list[Cap]]:
        """Look from rest, in at most `_LOOKS` frames."""
        yield from settle(self)
        since, seen = self.inputs.now + _PAUSE, list[Cap]()
        for _ in range(_LOOKS):
            observation = yield from look_after(self, since, PerceptionRequest(marker=True))
            seen += observation.caps[:1]
            if len(seen) == wanted:
                break
        return seen
