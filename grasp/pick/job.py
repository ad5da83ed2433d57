"""The pick, from top to bottom: look, choose, servo, descend, grip, confirm, lift, place, and look again."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

import servo
from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Attempt, Failed, Outcome, SetAside, Skipped
from grasp.model.part import SKIRT, Rim
from grasp.model.rig import Rig
from grasp.model.signals import still
from grasp.pick.grip import close_on, confirm_by_looking, has_let_go
from grasp.pick.table.approach import approach
from grasp.pick.table.cross_check import move_over
from grasp.pick.table.ledger import Ledger
from grasp.pick.table.surroundings import look_beside, look_closer, look_from_aside, measure_again
from grasp.pick.tall_things import CAMERA_MOVED, check_the_mount, look_for_tall_things
from grasp.planning.calibration import Calibration
from grasp.planning.clearance import ObstacleMap, finger_reach, opening_for
from grasp.planning.grasp import CUP_PRESS, plan_grip
from grasp.planning.heights import over_caps, release_joints, transit_height
from grasp.planning.paths import Blocked, plan
from grasp.planning.selection import Target, Verdict, choose, verdicts
from grasp.runtime.motion import (
    Obstructed,
    Paused,
    look_around,
    move_fingers,
    move_linear,
    retract_and_move,
    settle,
    until_paused,
)
from grasp.runtime.routine import Routine, Script
from servo.demonstration.corridor import Corridor

_LOOKS = 4  # frames without a cap to pick, before the doubtful things get their turn
_QUIET = 1.0  # s for which a cap that has just arrived must lie still: a hand may have put it there
_MAX_UNREST = 30.0  # s
_MAX_FAILURES_IN_A_ROW = 12  # ends a job even if each failure pushes its cap somewhere new
_LOWEST_TOP = 0.004  # m above the table; a coin is lower, and a crown cap nearly always higher
_FLAT = 0.0024  # m above the table: the fingertips would only brush it, whatever it is
_EASILY_MISSED = (0.006, 0.0095)  # m above the floor: were a cap a little lower, the grip would pass over it
_OVER_THE_REGION = 0.12  # m from its edge, within which the arm may be over something that stands in it


class Job(Routine):
    """Picks until it has made `picks` attempts or no cap is left that it can take. If `endless`, it waits for more.

    With `camera_in_doubt`, nothing descends until the camera has been found to be where it was taught.
    """

    def __init__(
        self,
        rig: Rig,
        taught: Calibration,
        method: str = servo.DEFAULT_METHOD,
        picks: int | None = None,
        endless: bool = False,
        corridor: Corridor | None = None,
        camera_in_doubt: bool = False,
    ) -> None:
        super().__init__(taught.envelope(rig), taught.camera_delay, taught.measured.arm_lag)
        self.taught, self.method, self.picks, self.endless, self.corridor = taught, method, picks, endless, corridor
        self.began_in_doubt = self.camera_in_doubt = camera_in_doubt
        self._level, self._lowest = self.rig.arm.forward_kinematics(taught.survey), taught.hover_height
        self.attempts: list[Attempt] = []  # those that have ended
        self.left: list[tuple[Rim, str]] | None = None  # once it has run out of caps: what stays, and why
        self.controller = servo.make_controller(
            method,
            goal=taught.goal(taught.cap, self._level),
            image_size=taught.image_size,
            target="cap",
            arm=self.rig.arm,
            limits=rig.limits,
            camera=taught.camera,
            top=taught.cap.centre[2],
            corridor=corridor,
        )
        self.between_attempts = True  # a stop now cuts no attempt short
        self.converged_at = 0.0
        self._ledger = Ledger()
        self._pauses_when_inspected: int | None = None
        try:
            self._release = release_joints(self.envelope, taught.shown.drop)
            self._transit = transit_height(self.envelope, self._release)
            plan(self.envelope, self._release, taught.survey, self._transit, taught.opening(rig.tool))
        except Blocked as blocked:
            words = (
                f"The way from the survey pose to the drop pose is barred by {blocked.edge}. Show the drop pose again."
            )
            raise Halt(Code.PATH_BLOCKED, words) from None

    def script(self) -> Script[None]:
        self.between_attempts = False
        gripper = self.inputs.gripper
        if gripper.holding or (gripper.holding is None and gripper.target == 0):
            yield from self._deliver_the_held_cap()
        yield from self._return()
        yield from move_fingers(self, self.taught.opening(self.rig.tool))
        yield from self._work()

    def verdicts(self, sight: Observation) -> Iterator[Verdict]:
        """On each cap of a whole-frame look. All that they depend on is fixed now, so any thread may work them out."""
        flange, chosen, ledger = self.flange_at(sight.captured_at), self.inputs.request.chosen, self._ledger
        return verdicts(self.envelope, self.taught, flange, sight.caps, ledger.given_up, chosen, [*ledger.set_aside])

    def _work(self) -> Script[None]:
        while len(self.attempts) != self.picks:
            self.between_attempts, started = True, self.working_time
            target, found = yield from self._survey()
            if target is None and self.endless:
                self.doing = "Waiting for caps. The arm will move by itself when one lies still."
                while not choose(self._judged((yield from look_around(self, _QUIET))))[0]:
                    pass
                continue
            self.between_attempts = False
            if target is None:
                self._finish(found)
                return
            yield from self._attempt(target, started)
            self._check_for_a_pattern()
        self.doing = "Finished"

    def _survey(self) -> Script[tuple[Target | None, list[Verdict]]]:
        """The cap to take next. Failing that, the verdicts on all that is in view."""
        passed_over: list[Verdict] = []
        for _ in range(_LOOKS):
            target, passed_over = choose(self._judged((yield from self._trusted_look())))
            if target:
                return target, []
        last_look = yield from look_around(self, look=PerceptionRequest(weak=True, thorough=True))
        doubtful, others = choose(self._judged(last_look))
        return doubtful, passed_over + others

    def _trusted_look(self) -> Script[Observation]:
        """At a table that nobody can have touched unnoticed: one that is still, and has nothing tall on it."""
        while True:
            self.doing = "Looking for caps"
            while self.paused:
                yield still()
            if self._pauses_when_inspected == self.pauses:
                sight = yield from look_around(self)
            else:
                self._pauses_when_inspected = self.pauses
                sight = yield from look_around(self, look=PerceptionRequest(weak=True))
                self._ledger.lying_still = self._rims(sight)
                sight = yield from look_for_tall_things(self, self.taught, sight, self._free_way())
            if any(map(self._ledger.is_new, self._rims(sight))):
                yield from self._await_stillness()
            elif self._pauses_when_inspected == self.pauses:
                return sight

    def _await_stillness(self) -> Script[None]:
        """Until two looks, a while apart, find the caps in the same places. Only an endless job waits for ever."""
        self.doing = "Waiting for the caps to lie still. The arm will then move by itself."
        deadline, self._pauses_when_inspected = self.working_time + _MAX_UNREST, None
        while self.endless or self.working_time < deadline:
            self._ledger.lying_still = self._rims((yield from look_around(self, look=PerceptionRequest(weak=True))))
            if not any(map(self._ledger.is_new, self._rims((yield from look_around(self, _QUIET))))):
                return
        raise Halt(Code.NOT_STILL, "The caps do not lie still. Check that the table and the camera do not shake.")

    def _rims(self, sight: Observation) -> list[Rim]:
        """Of the caps in the pick region."""
        flange, region = self.flange_at(sight.captured_at), self.taught.region(self.envelope)
        rims = (self.taught.rim_of(seen, flange) for seen in sight.caps if seen.radius_px > 1)
        return [rim for rim in rims if region.contains(rim.centre)]

    def _judged(self, sight: Observation) -> Iterator[Verdict]:
        self._surveyed_from = self.flange_at(sight.captured_at)
        if self.endless and sight.look and sight.look.weak:
            self._ledger.keep_only(self._rims(sight))
        return (it.as_doubt() if sight.look and sight.look.weak else it for it in self.verdicts(sight))

    def _finish(self, found: list[Verdict]) -> None:
        passed_over = [verdict.result for verdict in found if isinstance(verdict.result, Attempt)]
        self.attempts += passed_over[: self.picks and self.picks - len(self.attempts)]
        self.left = self._ledger.left(found)
        self.doing = (
            f"Finished, leaving {len(self.left)} that could not be picked" if self.left else "The table is clear"
        )
        self.remarks = [f"Left at x {rim.centre[0]:.3f}, y {rim.centre[1]:.3f} m: {why}." for rim, why in self.left]

    def _attempt(self, target: Target, started: float) -> Script[None]:
        attempt, counts = Attempt(target.cone.rim_at(self.taught.cap.centre[2])), True
        try:
            try:
                yield from self._pick(target, attempt)
                self._ledger.cap_has_gone(attempt.cap)
                self._make_room_around(attempt.cap)
            except Paused:  # anything may have been moved meanwhile, and nothing has been touched yet
                counts = False
            except SetAside as aside:
                counts = False
                if isinstance(aside.why, Skipped):
                    self._make_room_around(attempt.cap)
                self._ledger.set_aside.append((attempt.cap, aside.why))
            except Failed as failure:
                attempt.outcome, attempt.reason = failure.outcome, str(failure)
                self._ledger.failures.append(attempt.cap)
                self.doing = f"Leaving the cap: {failure}"
                yield from move_fingers(
                    self, opening_for(self.rig.tool, attempt.cap), self.taught.measured.gripper_delay
                )
            yield from self._return()
            attempt.cycle_s = self.working_time - started
        except Halt as halt:
            attempt.halted_by(halt)
            raise
        finally:
            if counts:
                self.attempts.append(attempt)

    def _deliver_the_held_cap(self) -> Script[None]:
        """The job that gripped it was stopped, so it is counted here."""
        fingertips = self.rig.tool.fingertips(self.flange, 0.0).mean(axis=0)
        attempt = Attempt(Rim(fingertips, max(self.taught.cap.radius, self.inputs.gripper.opening / 2)))
        try:
            yield from self._place(attempt)
        except Failed as failure:
            attempt.outcome, attempt.reason = failure.outcome, str(failure)
        except Halt as halt:
            attempt.halted_by(halt)
            raise
        finally:
            self.attempts.append(attempt)

    def _pick(self, target: Target, attempt: Attempt) -> Script[None]:
        hover = yield from until_paused(self, self._reach(target, attempt))
        self.doing = "Gripping"
        yield from close_on(self, attempt.cap, self.taught.measured.gripper_delay)
        if self.inputs.gripper.holding is None:
            self.doing = "Checking that the cap has left the table"
            yield from confirm_by_looking(self, self.taught, attempt.cap, hover)
        yield from self._place(attempt)

    def _reach(self, target: Target, attempt: Attempt) -> Script[np.ndarray]:
        """Until the open fingers stand around the cap. Returns the hover that they came down from."""
        self.doing, locked_at = "Moving over the cap", self.working_time
        if target.doubtful or not self._servos_from_the_survey():
            yield from self._go_to(self.taught.hover_over(attempt.cap, self._level))
            target, self._surveyed_from = yield from look_closer(self, self.taught, target, self._surveyed_from)
        cap = attempt.cap = yield from approach(self, self.taught, self.controller, target, self._lowest)
        self.converged_at = self.inputs.now
        attempt.servo_s = self.working_time - locked_at
        yield from self._clear_the_camera(target, cap)
        hover = self.taught.hover_over(cap, self._level)
        relief = yield from look_beside(self, self.taught, target.seen, cap, self._surveyed_from)
        if self._is_flat(cap, relief) or self._is_easily_missed(cap):
            cap = attempt.cap = yield from measure_again(self, self.taught, target.seen, cap)
            if self._is_flat(cap, relief):
                raise SetAside(Skipped.FLAT)
        relief = relief.without(self._ledger.flat)
        grip = plan_grip(self.envelope, self.q, hover, cap, target.neighbours, relief)
        blocked = isinstance(grip, Attempt) and grip.outcome is Outcome.BLOCKED
        if blocked and (second := (yield from look_from_aside(self, self.taught, target.seen, cap))):
            grip = plan_grip(self.envelope, self.q, hover, cap, target.neighbours, relief.confirmed_by(second))
        if isinstance(grip, Attempt):
            raise SetAside(grip)
        yield from self._descend(target, cap, grip)
        return hover

    def _servos_from_the_survey(self) -> bool:
        return True

    def _go_to(self, hover: np.ndarray) -> Script[None]:
        """From the survey pose, with no help from the camera."""
        yield from move_linear(self, hover, 0.003)

    def _free_way(self) -> np.ndarray:
        """A point towards which the arm may step from the survey pose."""
        return np.r_[self.rig.arm.forward_kinematics(self._release)[:2, 3], self._level[2, 3]]

    def _clear_the_camera(self, target: Target, cap: Rim) -> Script[None]:
        if self.camera_in_doubt:
            self.doing = "Checking that the camera has not moved"
            yield from check_the_mount(self, self.taught, target.seen, cap)
            self.camera_in_doubt = False

    def _is_flat(self, cap: Rim, relief: ObstacleMap) -> bool:
        height = cap.centre[2] - self.taught.table(self.envelope)
        return height < _FLAT or (height < _LOWEST_TOP and relief.share_under(cap) < 0.5)

    def _is_easily_missed(self, cap: Rim) -> bool:
        """Whether the grip would fail if the approach had taken the cap for a few millimetres taller than it is."""
        if self.rig.tool.suction:
            return bool(abs(cap.centre[2] - self.taught.cap.centre[2]) > CUP_PRESS / 2)
        return bool(_EASILY_MISSED[0] < cap.centre[2] - self.envelope.floor < _EASILY_MISSED[1])

    def _make_room_around(self, gone: Rim) -> None:
        self._ledger.reconsider(gone, finger_reach(self.rig.tool, gone) + SKIRT)

    def _descend(self, target: Target, cap: Rim, grip: np.ndarray) -> Script[None]:
        self.doing = "Descending"
        opening = opening_for(self.rig.tool, cap)
        if abs(self.inputs.gripper.opening - opening) > 0.002 or self.inputs.gripper.moving:
            yield from move_fingers(self, opening)
        try:
            yield from move_over(self, self.taught.camera, target.seen, cap, over_caps(self.envelope, grip))
            yield from move_linear(self, grip, 0.0004)
        except Obstructed as obstruction:
            raise Failed(Outcome.UNREACHABLE, obstruction.cause) from None

    def _place(self, attempt: Attempt) -> Script[None]:
        """Sets the attempt's outcome as soon as the cap is let go, since a stop may come at any step after that."""
        yield from self._travel("Carrying the cap to the bin", self._release, 0.004)
        yield from settle(self)
        held, opening = self.inputs.gripper.holding is not False, opening_for(self.rig.tool, attempt.cap)
        self.doing = "Letting go"
        try:
            yield from move_fingers(self, opening, self.taught.measured.gripper_delay)
        except Halt as halt:
            if held and has_let_go(self, opening, halt):
                attempt.outcome = Outcome.PLACED
            raise
        if not held:
            raise Failed(Outcome.DROPPED, "it fell on the way to the bin")
        attempt.outcome = Outcome.PLACED

    def _return(self) -> Script[None]:
        yield from self._travel("Going to the survey pose", self.taught.survey, 0.002)

    def _travel(self, doing: str, q: np.ndarray, within: float) -> Script[None]:
        """After a pause or a stop something tall may stand on the table, so the arm first rises as high as it can."""
        while True:
            self.doing, height = doing, self._transit
            over_the_region = self.taught.region(self.envelope).grown(_OVER_THE_REGION).contains(self.flange[:2, 3])
            if self._pauses_when_inspected != self.pauses and over_the_region and not self.corridor:
                with suppress(Blocked):
                    plan(self.envelope, self.q, q, max(height, self._level[2, 3]), self.inputs.gripper.opening)
                    height = max(height, self._level[2, 3])
            with suppress(Paused):
                return (yield from until_paused(self, retract_and_move(self, q, height, within)))

    def _check_for_a_pattern(self) -> None:
        outcomes = [attempt.outcome for attempt in self.attempts[-_MAX_FAILURES_IN_A_ROW:]]
        tried = [attempt.outcome for attempt in self.attempts if attempt.cycle_s is not None]
        if tried[-2:] == [Outcome.MOVED] * 2 or (self.camera_in_doubt and tried[-1:] == [Outcome.MOVED]):
            self.camera_in_doubt = True
            raise Halt(Code.CAMERA_MOVED, CAMERA_MOVED)
        if len(outcomes) == _MAX_FAILURES_IN_A_ROW and Outcome.PLACED not in outcomes:
            words = f"The last {len(outcomes)} attempts have all failed. Check the cell, then start again."
            raise Halt(Code.REPEATED_FAILURES, words)
