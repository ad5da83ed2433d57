"""The pick, from top to bottom: look, choose, servo, descend, grip, confirm, lift, place, and look again."""

from collections.abc import Iterator

import numpy as np

import servo
from grasp.faults import Code, Halt
from grasp.pick.approach import approach
from grasp.pick.choice import Target, Verdict, choose, plan_grip, same_cap, verdicts
from grasp.pick.clearance import SKIRT, Relief, finger_reach, opening_for
from grasp.pick.cross_check import move_over
from grasp.pick.envelope import Envelope, Rig
from grasp.pick.locate import Cone, Rim
from grasp.pick.moves import Obstructed, look_around, move_fingers, move_to, placed, settle, travel
from grasp.pick.outcomes import Attempt, Failed, Outcome, SetAside
from grasp.pick.routine import Routine, Script, still
from grasp.pick.surroundings import look_beside, measure_again
from grasp.pick.taught import Taught
from grasp.signals import Sight
from servo.shown.corridor import Corridor

_LOOKS = 4  # frames without a cap to pick, before the table counts as clear
_TRIES = 2
_QUIET = 1.0  # s for which a cap that has just arrived must lie still: a hand may have put it there
_MOST_FAILURES_IN_A_ROW = 12  # ends a job even if each failure pushes its cap somewhere new
OVER_CAPS = 0.028  # m above the floor, where the fingertips clear the tallest cap
_SQUEEZE = 0.006  # m inside the cap's width, to which the fingers are sent
_WIDTH_TOLERANCE = 0.004
_LOWEST_TOP = 0.004  # m above the floor; a coin is lower, and a crown cap nearly always higher
_FLAT = 0.0024  # m above the floor: the fingertips would only brush it, whatever it is


def transit_height(envelope: Envelope, drop: np.ndarray) -> float:
    """The flange's height for carrying: one cap clears another, and the bin's edge."""
    return max(envelope.floor + envelope.rig.tool.length + 2 * OVER_CAPS, envelope.rig.arm.flange(drop)[2, 3])


def over_caps(envelope: Envelope, grip: np.ndarray) -> np.ndarray:
    """The pose straight above a grip, with the fingertips clear of every cap."""
    return placed(grip, z=envelope.floor + OVER_CAPS + envelope.rig.tool.length)


class Job(Routine):
    """Picks until it has made `picks` attempts or no cap is left that it can take. If `endless`, it waits for more."""

    def __init__(
        self,
        rig: Rig,
        taught: Taught,
        method: str = servo.DEFAULT_METHOD,
        picks: int | None = None,
        endless: bool = False,
        corridor: Corridor | None = None,
    ) -> None:
        super().__init__(Envelope.around(rig, taught.shown), taught.camera_delay)
        self.taught, self.method, self.picks, self.endless = taught, method, picks, endless
        self.corridor, self._level, self._lowest = corridor, rig.arm.flange(taught.survey), taught.hover_height
        self.attempts: list[Attempt] = []  # those that have ended
        self.controller = servo.make_controller(
            method,
            goal=taught.goal(taught.cap, self._level),
            image_size=taught.image_size,
            target="cap",
            arm=rig.arm.name,
            limits=rig.limits,
            camera=taught.camera,
            top=taught.cap.centre[2],
            corridor=corridor,
        )
        self.between_attempts = True  # a stop now cuts no attempt short
        self.converged_at = 0.0
        self._failures: list[Rim] = []  # where attempts have failed
        self._set_aside: list[tuple[Rim, Attempt | str]] = []
        self._transit = transit_height(self.envelope, taught.shown.drop)

    def script(self) -> Script[None]:
        self.between_attempts = False
        gripper = self.inputs.gripper
        if gripper.holding or (gripper.holding is None and gripper.target == 0):
            yield from self._place(self.taught.cap)
        yield from self._return()
        yield from move_fingers(self, self.taught.opening(self.rig.tool))
        yield from self._work()

    def _work(self) -> Script[None]:
        while len(self.attempts) != self.picks:
            started = self.inputs.now
            self.between_attempts = True
            target, passed_over = yield from self._survey()
            if target is None and self.endless:
                yield from self._await_caps()
                continue
            self.between_attempts = False
            if target is None:
                self.attempts += passed_over[: self.picks and self.picks - len(self.attempts)]
                left = len(passed_over) + len(self._given_up())
                self.doing = f"Finished, leaving {left} that could not be picked" if left else "The table is clear"
                return
            yield from self._attempt(target, started)
            self._check_for_a_pattern()
        self.doing = "Finished"

    def verdicts(self, sight: Sight) -> Iterator[Verdict]:
        flange, chosen = self.flange_at(sight.captured_at), self.inputs.request.chosen
        return verdicts(self.envelope, self.taught, flange, sight.caps, self._given_up(), chosen, self._set_aside)

    def _survey(self) -> Script[tuple[Target | None, list[Attempt]]]:
        self.doing = "Looking for caps"
        for _ in range(_LOOKS):
            while self.paused:
                yield still()
            sight = yield from look_around(self)
            self._surveyed_from = self.flange_at(sight.captured_at)
            if self.endless:
                self._forget_vanished_failures(sight)
            target, passed_over = choose(self.verdicts(sight))
            if target:
                break
        return target, passed_over

    def _await_caps(self) -> Script[None]:
        """Until two looks, a while apart, find caps to pick in the same places."""
        self.doing = "Waiting for caps. The arm will move by itself when one lies still."
        before: list[Verdict] = []
        while True:
            self._forget_vanished_failures(sight := (yield from look_around(self, _QUIET)))
            now = list(self.verdicts(sight))
            unmoved = all(any(same_cap(new.rim, old.rim) for old in before) for new in now if not new.objection)
            if unmoved and choose(now)[0]:
                return
            before = now

    def _attempt(self, target: Target, started: float) -> Script[None]:
        attempt, counts = Attempt(target.cone.rim_at(self.taught.cap.centre[2])), True
        try:
            try:
                yield from self._pick(target, attempt)
                attempt.outcome = Outcome.PLACED
                self._reconsider_around(attempt.cap)
            except SetAside as aside:
                counts = False
                if isinstance(aside.why, str):
                    self._reconsider_around(attempt.cap)
                self._set_aside.append((attempt.cap, aside.why))
            except Failed as failure:
                attempt.outcome, attempt.reason = failure.outcome, str(failure)
                self.doing = f"Leaving the cap: {failure}"
                yield from move_fingers(self, opening_for(self.rig.tool, attempt.cap))
            yield from self._return()
            attempt.cycle_s = self.inputs.now - started
        except Halt as halt:
            if attempt.outcome is Outcome.STOPPED:
                attempt.reason = str(halt).split(". ")[0].removesuffix(".")  # the cause, without the advice
            raise
        finally:
            if counts:
                self.attempts.append(attempt)
                self._failures += [attempt.cap] * (attempt.outcome is not Outcome.PLACED)

    def _pick(self, target: Target, attempt: Attempt) -> Script[None]:
        self.doing, locked_at = "Moving over the cap", self.inputs.now
        cap = attempt.cap = yield from approach(self, self.taught, self.controller, target, self._lowest)
        self.converged_at = self.inputs.now
        attempt.servo_s = self.converged_at - locked_at
        hover = self.taught.hover_over(cap, self._level)
        relief = yield from look_beside(self, self.taught, target.seen, cap, self._surveyed_from)
        if self._is_flat(cap, relief):
            cap = attempt.cap = yield from measure_again(self, self.taught, target.seen, cap)
            if self._is_flat(cap, relief):
                raise SetAside("too flat for a cap")
        grip = plan_grip(self.envelope, self.q, hover, cap, target.neighbours, relief)
        if isinstance(grip, Attempt):
            raise SetAside(grip)
        yield from self._descend(target, cap, grip)
        yield from self._grip(cap)
        if self.inputs.gripper.holding is None:
            yield from self._confirm_by_looking(cap, hover)
        yield from self._place(cap)

    def _is_flat(self, cap: Rim, relief: Relief) -> bool:
        height = cap.centre[2] - self.envelope.floor
        return height < _FLAT or (height < _LOWEST_TOP and relief.share_under(cap) < 0.5)

    def _reconsider_around(self, gone: Rim) -> None:
        """A cap that was set aside may have room now that its neighbour has gone, or has proved flat."""
        self._set_aside = [
            (cap, why)
            for cap, why in self._set_aside
            if isinstance(why, str)
            or np.linalg.norm((cap.centre - gone.centre)[:2]) > finger_reach(self.rig.tool, cap) + gone.radius + SKIRT
        ]

    def _descend(self, target: Target, cap: Rim, grip: np.ndarray) -> Script[None]:
        self.doing = "Descending"
        opening = opening_for(self.rig.tool, cap)
        if abs(self.inputs.gripper.opening - opening) > 0.002 or self.inputs.gripper.moving:
            yield from move_fingers(self, opening)
        try:
            yield from move_over(self, self.taught.camera, target.seen, cap, over_caps(self.envelope, grip))
            yield from move_to(self, grip, 0.0004)
        except Obstructed as obstruction:
            raise Failed(Outcome.UNREACHABLE, str(obstruction)) from None

    def _grip(self, cap: Rim) -> Script[None]:
        self.doing = "Gripping"
        width, by_position = 2 * cap.radius, self.rig.tool.positions
        yield from move_fingers(self, width - _SQUEEZE if by_position else 0.0)
        gripper = self.inputs.gripper
        if gripper.holding is False:
            raise Failed(Outcome.MISSED, "the gripper closed on nothing")
        if by_position and not -_WIDTH_TOLERANCE < gripper.opening - width < _WIDTH_TOLERANCE + SKIRT:
            raise Failed(
                Outcome.MISSED, f"the fingers stopped at {gripper.opening * 1e3:.0f} mm, not {width * 1e3:.0f}"
            )

    def _confirm_by_looking(self, cap: Rim, hover: np.ndarray) -> Script[None]:
        self.doing = "Checking that the cap has left the table"
        yield from move_to(self, placed(self.flange, z=hover[2, 3]), 0.01)
        yield from move_to(self, hover, 0.002)
        for _ in range(_LOOKS):
            sight = yield from look_around(self)
            for seen in sight.caps:
                rim = Cone.through(self.taught.camera, self.flange, seen).rim_at(cap.centre[2])
                # The held cap may be in view too, but it is much nearer, and so looks too large.
                if same_cap(rim, cap) and abs(rim.radius / cap.radius - 1) < 0.15:
                    raise Failed(Outcome.MISSED, "the cap is still on the table")

    def _place(self, cap: Rim) -> Script[None]:
        self.doing = "Carrying the cap to the bin"
        yield from travel(self, self.taught.shown.drop, self._transit, 0.004)
        yield from settle(self)
        held = self.inputs.gripper.holding
        self.doing = "Letting go"
        yield from move_fingers(self, opening_for(self.rig.tool, cap))
        if held is False and cap is not self.taught.cap:
            raise Failed(Outcome.DROPPED, "it fell on the way to the bin")

    def _return(self) -> Script[None]:
        self.doing = "Going to the survey pose"
        yield from travel(self, self.taught.survey, self._transit, 0.002)

    def _forget_vanished_failures(self, sight: Sight) -> None:
        """A new cap may arrive where one that could not be picked has been taken away."""
        if not (self._failures or self._set_aside):
            return
        flange, top = self.flange_at(sight.captured_at), self.taught.cap.centre[2]
        rims = [Cone.through(self.taught.camera, flange, cap).rim_at(top) for cap in sight.caps]
        self._failures = [failure for failure in self._failures if any(same_cap(failure, rim) for rim in rims)]
        self._set_aside = [aside for aside in self._set_aside if any(same_cap(aside[0], rim) for rim in rims)]

    def _given_up(self) -> list[Rim]:
        failed = self._failures
        return [
            cap
            for index, cap in enumerate(failed)
            if sum(same_cap(cap, earlier) for earlier in failed[:index]) == _TRIES - 1
        ]

    def _check_for_a_pattern(self) -> None:
        outcomes = [attempt.outcome for attempt in self.attempts[-_MOST_FAILURES_IN_A_ROW:]]
        if outcomes[-2:] == [Outcome.MOVED] * 2:
            raise Halt(
                Code.CAMERA_MOVED,
                "The camera has moved on its mount, or the caps are moving, so the arm did not descend. "
                "Tighten the mount and teach the cell again.",
            )
        if len(outcomes) == _MOST_FAILURES_IN_A_ROW and Outcome.PLACED not in outcomes:
            raise Halt(
                Code.REPEATED_FAILURES,
                f"The last {len(outcomes)} attempts have all failed. Check the cell, then start again.",
            )
