"""A job, from top to bottom: its feed takes a cap, its transit carries it, and its destination receives it."""

from dataclasses import replace
from typing import Protocol

import numpy as np

from grasp.model.faults import Halt
from grasp.model.observation import Observation
from grasp.model.outcomes import Failed, Outcome, SetAside
from grasp.model.part import Rim
from grasp.model.phases import Phase
from grasp.pick.cap_map import Outdated
from grasp.pick.ledger import Ledger
from grasp.pick.mount_check import CAMERA_MOVED
from grasp.planning.clearance import opening_for
from grasp.planning.selection import Candidate, Selection
from grasp.planning.spec import JobSpec
from grasp.runtime.attempts import AttemptLog
from grasp.runtime.motion import Paused, move_fingers
from grasp.runtime.routine import Routine, Script
from grasp.runtime.status import Status
from servo.geometry.arrays import Joints, Pose

_AT_THE_DESTINATION = 0.006  # m. The arm makes the rest while the fingers begin to open.


class Feed(Protocol):
    """Where the caps come from, and how one is taken from there."""

    def next_cap(self, job: Job) -> Script[Candidate | None]:
        """Choose. If there is no cap, enter the phase that ends the job."""

    def goes_straight_on(self, job: Job) -> bool:
        """After an attempt: whether it has the next cap already. If not, the arm goes to the survey pose."""

    def take(self, job: Job, target: Candidate) -> Script[None]:
        """Servo, descend and grip. Raises Failed, SetAside, Paused or Outdated unless it ends with the cap held."""

    def candidates(self, job: Job, observation: Observation) -> Selection:
        """Judge the caps of a frame that has been searched whole."""


class Transit(Protocol):
    """How the arm gets between the survey pose, the caps and the destination."""

    lowest: float  # m: the least height of the flange that is expected on the way to a hover
    servos_from_survey: bool  # if not, the servo begins only after `go_to_hover`
    leads_from_destination: bool  # to a hover, without passing the survey pose

    def check(self, candidate: Candidate) -> None:
        """Raises Failed for a cap to which it does not lead."""

    def go_to_hover(self, job: Job, hover: Pose) -> Script[None]:
        """Move there from the survey pose, with no help from the camera."""

    def go_from_destination(self, job: Job, hover: Pose) -> Script[None]:
        """Move there with no help from the camera. Raises Failed if there is no way."""

    def travel(self, job: Job, phase: Phase, q: Joints, within: float) -> Script[None]:
        """Move from wherever the arm stands, until the flange is `within` m of its pose at `q`."""

    def free_way(self, job: Job) -> np.ndarray:
        """Return a point towards which the flange may step from the survey pose."""


class Destination(Protocol):
    """Where the caps go."""

    entry: Joints  # where the transit hands the cap over
    transit_height: float  # m: the least height of the flange on the way there and back

    def receive(self, job: Job) -> Script[None]:
        """Let the cap go, and note the attempt as placed at once, since a stop may come at any step after that."""


class Job(Routine):
    """Picks until its order is met, or no cap is left that it can take. `make_job` chooses its parts."""

    def __init__(self, spec: JobSpec, feed: Feed, transit: Transit, destination: Destination) -> None:
        super().__init__(spec.envelope, spec.calibration.camera_delay, spec.calibration.measured.arm_lag)
        self.spec, self.feed, self.transit, self.destination = spec, feed, transit, destination
        self.calibration, self.controller = spec.calibration, spec.controller()
        self.attempts, self.ledger = AttemptLog(spec.order.picks), Ledger()
        self.camera_in_doubt = spec.camera_in_doubt
        self.between_attempts = True
        self.cycle_began = 0.0  # the `working_time` from which the feed wants the next attempt timed
        self.inspected_at: int | None = None  # `pauses`, when the pick area was last found free of tall things

    def script(self) -> Script[None]:
        self.between_attempts = False
        gripper = self.inputs.gripper
        if gripper.holding or (gripper.holding is None and gripper.target == 0):
            yield from self._deliver_the_held_cap()
        yield from self._return()
        yield from move_fingers(self, self.calibration.opening(self.rig.tool))
        while not self.attempts.is_complete:
            self.between_attempts = True
            if (target := (yield from self.feed.next_cap(self))) is None:
                return
            self.between_attempts = False
            yield from self._attempt(target)
            self._check_for_a_moved_camera()
            self.attempts.check_for_repeated_failures()
        yield from self._return()
        self.enter(Phase.FINISHED)

    @property
    def is_inspected(self) -> bool:
        """Whether the pick area is known to hold nothing tall. During a pause anything may be put there."""
        return self.inspected_at == self.pauses

    def status(self) -> Status:
        observation = None if self.halt else self.inputs.observation
        caps_lie_still = self.between_attempts or not self.rig.belt
        return replace(
            super().status(),
            spec=self.spec,
            between_attempts=self.between_attempts,
            candidates=self.feed.candidates(self, observation) if observation and observation.is_whole_frame else (),
            flange_at_exposure=self.flange_at(observation.captured_at) if observation and caps_lie_still else None,
            left=self.ledger.left,
        )

    def _attempt(self, target: Candidate) -> Script[None]:
        attempts, tool = self.attempts, self.rig.tool
        with attempts.attempt(target.rim):
            attempts.describe(target.seen)
            try:
                yield from self.feed.take(self, target)
                yield from self._place()
                self.ledger.cap_has_gone(attempts.current.cap, tool)
            except Paused, Outdated:  # anything may have been moved meanwhile, and nothing has been touched yet
                attempts.discount()
            except SetAside as aside:
                attempts.discount()
                self.ledger.put_aside(attempts.current.cap, aside.why, tool)
            except Failed as failed:
                attempts.note(failure=failed.failure)
                self.ledger.failures.append(attempts.current.cap)
                self.enter(Phase.ABANDONING, failed.failure)
                opening = opening_for(tool, attempts.current.cap)
                yield from move_fingers(self, opening, self.calibration.measured.gripper_delay)
            if not self.feed.goes_straight_on(self):
                yield from self._return()
            attempts.note(cycle_s=self.working_time - self.cycle_began)

    def _deliver_the_held_cap(self) -> Script[None]:
        """The job that gripped it was stopped, so it is counted here."""
        fingertips = self.rig.tool.fingertips(self.flange, 0.0).mean(axis=0)
        radius = max(self.calibration.cap.radius, self.inputs.gripper.opening / 2)
        with self.attempts.attempt(Rim(fingertips, radius)):
            try:
                yield from self._place()
            except Failed as failed:
                self.attempts.note(failure=failed.failure)

    def _place(self) -> Script[None]:
        yield from self.transit.travel(self, Phase.CARRYING, self.destination.entry, _AT_THE_DESTINATION)
        yield from self.destination.receive(self)

    def _return(self) -> Script[None]:
        yield from self.transit.travel(self, Phase.RETURNING, self.calibration.survey, 0.002)

    def _check_for_a_moved_camera(self) -> None:
        """One cap may have been nudged. Two in a row, or one while the camera is in doubt, point to the camera."""
        tried = [attempt.outcome for attempt in self.attempts.ended if attempt.cycle_s is not None]
        enough = 1 if self.camera_in_doubt else 2
        if tried[-enough:] == [Outcome.MOVED] * enough:
            self.camera_in_doubt = True
            raise Halt.of(CAMERA_MOVED)
