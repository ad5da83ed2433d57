"""Picking from a belt: watch, chase, intercept, place. The belt's velocity comes from the pictures alone."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

import servo
from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Attempt, Failed, Outcome, Skipped
from grasp.model.part import Rim, same_cap
from grasp.model.poses import shifted
from grasp.model.region import Region
from grasp.model.rig import Rig
from grasp.pick.belt.intercept import Intercept, leg_time, plan_intercept
from grasp.pick.belt.tracking import TrackedPart, chase
from grasp.pick.grip import close_on
from grasp.pick.job import Job
from grasp.pick.tall_things import MIN_POINTS, check_for_tall_things, look_for_tall_things, tall_things, unexplained
from grasp.planning.calibration import Calibration
from grasp.planning.clearance import opening_for
from grasp.planning.selection import Target, Verdict, verdicts
from grasp.runtime.motion import look_after, look_around, look_when
from grasp.runtime.routine import Script
from servo.geometry.kinematics import pose_error

NO_CAP_TIMEOUT = 90.0  # s with no cap, after which a job that is not endless is over
_GLANCE = 0.1  # s between searches of an empty belt
_FASTEST = 0.4  # m/s
_MAX_GAP = 0.25  # s between two looks that give a velocity
_GRACE = 0.25  # s for which a cap that has left the region still counts, since it takes two looks to choose one
_MAX_WAIT = 0.8  # s for that travel; on a slower belt the arm steps aside instead
_STANDING = 0.004  # m/s
_BASELINE = 0.025  # m that the belt travels between the two pictures of a stereo pair
_SURELY_TALL = 0.036  # m; so short a baseline makes heights uncertain
_SETTLING = 0.25  # s at the hover


class BeltJob(Job):
    def __init__(
        self,
        rig: Rig,
        taught: Calibration,
        method: str = servo.DEFAULT_METHOD,
        picks: int | None = None,
        endless: bool = False,
        camera_in_doubt: bool = False,
    ) -> None:
        super().__init__(rig, taught, method, picks, endless, camera_in_doubt=camera_in_doubt)
        self.velocity = np.zeros(3)  # of the belt, when it last had a cap in view
        self._seen_at = 0.0  # the exposure to which all remembered caps have been carried
        self._passing: list[Attempt] = []  # caps that cannot be picked. They are reported once they have gone by.

    def verdicts(self, sight: Observation) -> Iterator[Verdict]:
        taught, region, velocity = self.taught, self.taught.shown.region, self.velocity
        past = _GRACE * velocity[:2]
        stretched = Region.between(region.low + past.clip(max=0), region.high + past.clip(min=0))
        taught = replace(taught, shown=replace(taught.shown, region=stretched))
        flange, speed_override, delay = (
            self.flange_at(sight.captured_at),
            self.speed_override or 1.0,
            taught.measured.gripper_delay,
        )

        def in_time(verdict: Verdict) -> Verdict:
            if not isinstance(target := verdict.result, Target):
                return verdict
            hover = taught.hover_over(verdict.rim, self._level)
            after = leg_time(self.envelope, pose_error(hover, flange), velocity, speed_override) + _SETTLING
            plan = plan_intercept(
                self.envelope,
                taught.survey,
                hover,
                verdict.rim,
                target.neighbours,
                velocity,
                speed_override,
                after,
                delay,
            )
            return replace(verdict, result=plan) if isinstance(plan, Attempt) else verdict

        chosen = self.inputs.request.chosen
        return map(in_time, verdicts(self.envelope, taught, flange, sight.caps, self._ledger.given_up, chosen))

    def _work(self) -> Script[None]:
        while len(self.attempts) != self.picks and (target := (yield from self._watch())):
            self.between_attempts = False
            yield from self._attempt(target, self.working_time)
            self._check_for_a_pattern()
        self.doing = "Finished" if len(self.attempts) == self.picks else f"No cap has come for {NO_CAP_TIMEOUT:.0f} s"

    def _watch(self) -> Script[Target | None]:
        self.doing, self.between_attempts = "Watching the belt. The arm will move by itself when a cap comes.", True
        looks: deque[tuple[float, list[Rim]]] = deque(maxlen=2)
        sight, last_cap_at = (yield from look_around(self)), self.inputs.now
        while self.endless or self.inputs.now - last_cap_at < NO_CAP_TIMEOUT:
            flange = self.flange_at(sight.captured_at)
            rims = [self.taught.rim_of(cap, flange) for cap in sight.caps if cap.radius_px > 1]
            inspected = bool(sight.look and sight.look.stereo)
            timed = inspected or (bool(looks) and self._time_the_belt(*looks[0], sight.captured_at, rims))
            looks.append((sight.captured_at, rims))
            self._carry_on_to(sight.captured_at)
            near = [verdict for verdict in self.verdicts(sight) if not isinstance(verdict.result, Skipped)]
            self._report_those_gone_by(near if timed else [])
            if len(self.attempts) == self.picks:
                return None
            targets = [verdict.result for verdict in near if isinstance(verdict.result, Target)]
            last_cap_at = self.inputs.now if targets or self.paused else last_cap_at
            if not (targets and timed) or self.paused:
                sight = yield from look_after(self, sight.captured_at + (0.0 if near else _GLANCE), PerceptionRequest())
            elif inspected:
                self._pauses_when_inspected = self.pauses
                return targets[0]
            else:
                sight = yield from self._inspect(sight)
        return None

    def _inspect(self, last: Observation) -> Script[Observation]:
        """Raises Halt if the belt carries something tall. A second stereo pair is taken if the first shows any."""
        if np.linalg.norm(self.velocity) < _BASELINE / _MAX_WAIT:
            return (yield from look_for_tall_things(self, self.taught, last, self._free_way(), self.velocity))
        first = yield from self._stereo_after(last, _BASELINE)
        if len(suspects := unexplained(self, self.taught, first, _SURELY_TALL)) < MIN_POINTS:
            return first
        second = yield from self._stereo_after(first, 1.4 * _BASELINE)
        moved_on = suspects + self.velocity * (second.captured_at - first.captured_at)
        table = self.taught.table(self.envelope)
        check_for_tall_things([moved_on, unexplained(self, self.taught, second, _SURELY_TALL)], table)
        return second

    def _stereo_after(self, last: Observation, baseline: float) -> Script[Observation]:
        """The belt's own travel since the last look, of `baseline` metres, makes the pair."""
        flange = self.flange_at(last.captured_at)

        def ask(exposed_at: float) -> PerceptionRequest | None:
            travel = self.velocity * (exposed_at - last.captured_at)
            stereo = tall_things(self, self.taught, shifted(flange, travel), self.flange_at(exposed_at))
            return PerceptionRequest(stereo=stereo) if np.linalg.norm(travel) >= baseline else None

        return (yield from look_when(self, ask))

    def _time_the_belt(self, then: float, before: list[Rim], now: float, rims: list[Rim]) -> bool:
        """From how far the caps over the region have come. Says whether there were any."""
        seconds, region = now - then, self.taught.region(self.envelope)
        if not (before and rims and 0 < seconds < _MAX_GAP):
            return False
        moves = np.array([[rim.centre - old.centre for old in before] for rim in rims])
        lengths = np.linalg.norm(moves, axis=2)
        # Each must be the other's nearest, or a cap that has just come into view would pass for its neighbour.
        pairs = [(new, old) for new, old in enumerate(lengths.argmin(1)) if lengths[:, old].argmin() == new]
        found = [
            moves[new, old] / seconds
            for new, old in pairs
            if lengths[new, old] < _FASTEST * seconds
            and any(region.contains(rims[new].centre - ago * moves[new, old] / seconds) for ago in (0, _GRACE))
        ]
        if found:
            self.velocity = np.median(found, axis=0)
        return bool(found)

    def _carry_on_to(self, time: float) -> None:
        move, self._seen_at = self.velocity * (time - self._seen_at), time
        carried = (cap.moved(move) for cap in self._ledger.failures)
        self._ledger.failures = [cap for cap in carried if self.envelope.sides.contains(cap.centre)]
        self._passing = [replace(attempt, cap=attempt.cap.moved(move)) for attempt in self._passing]

    def _report_those_gone_by(self, near: list[Verdict]) -> None:
        """Only the last verdict on a cap counts: its neighbour may be taken, or the speed slider raised."""
        region = self.taught.region(self.envelope)
        missing = [old for old in self._passing if not any(same_cap(old.cap, verdict.rim) for verdict in near)]
        gone = [old for old in missing if not region.contains(old.cap.centre)]
        self.attempts += gone[: self.picks and self.picks - len(self.attempts)]
        self._passing = [old for old in missing if region.contains(old.cap.centre)]
        self._passing += [
            replace(verdict.result, seen=(self._seen_at, verdict.rim))
            for verdict in near
            if isinstance(verdict.result, Attempt)
        ]

    def _pick(self, target: Target, attempt: Attempt) -> Script[None]:
        if self.camera_in_doubt and np.linalg.norm(self.velocity) > _STANDING:
            words = (
                "The camera may have moved. To have it checked, stop the belt with a cap in the pick area, and start."
            )
            raise Halt(Code.CAMERA_MOVED, words)
        self.doing, locked_at = "Keeping pace with the cap", self.working_time
        attempt.seen = self._seen_at, attempt.cap
        part = TrackedPart(self, self.taught, target, self._seen_at, self.velocity)
        yield from chase(self, self.taught, self.controller, part)
        self.converged_at = self.inputs.now
        attempt.servo_s = self.working_time - locked_at
        cap, velocity = part.at(self.inputs.now)
        hover = self.taught.hover_over(cap, self._level)
        yield from self._clear_the_camera(target, cap)
        delay, others, relief = self.taught.measured.gripper_delay, part.neighbours(cap), part.relief(cap)
        grip = plan_intercept(
            self.envelope, self.q, hover, cap, others, velocity, self.speed_override, 0.0, delay, relief
        )
        if isinstance(grip, Attempt):
            raise Failed(Outcome.BLOCKED if grip.outcome is Outcome.BLOCKED else Outcome.LET_GO, grip.reason)
        intercept, opening = Intercept(self, part, grip), opening_for(self.rig.tool, cap)
        try:
            self.doing = "Descending"
            yield from intercept.descend(opening)
            self.doing = "Gripping"
            yield from intercept.holding_still(close_on(self, cap, delay))
        except Failed:
            yield from intercept.rise(opening)
            raise
        self.doing = "Lifting the cap"
        yield from intercept.rise()
        yield from self._place(attempt)
