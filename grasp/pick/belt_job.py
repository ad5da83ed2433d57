"""Picking from a belt: watch, chase, intercept, place. The belt's velocity comes from the pictures alone."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

import servo
from grasp.pick.chase import Quarry, chase
from grasp.pick.choice import Target, Verdict, same_cap, verdicts
from grasp.pick.clearance import opening_for
from grasp.pick.envelope import Rig
from grasp.pick.intercept import Intercept, leg_time, plan_intercept
from grasp.pick.job import Job
from grasp.pick.locate import Cone, Rim
from grasp.pick.moves import look_after, look_around
from grasp.pick.outcomes import Attempt, Failed, Outcome
from grasp.pick.region import Region
from grasp.pick.routine import Script
from grasp.pick.taught import Taught
from grasp.signals import Look, Sight
from servo.kinematics import pose_error

PATIENCE = 90.0  # s with no cap, after which a job that is not endless is over
_GLANCE = 0.1  # s between searches of an empty belt
_FASTEST = 0.4  # m/s
_LONGEST_GAP = 0.25  # s between two looks that give a velocity
_GRACE = 0.25  # s for which a cap that has left the region still counts, since it takes two looks to choose one
_SETTLING = 0.25  # s at the hover


class BeltJob(Job):
    def __init__(
        self,
        rig: Rig,
        taught: Taught,
        method: str = servo.DEFAULT_METHOD,
        picks: int | None = None,
        endless: bool = False,
    ) -> None:
        super().__init__(rig, taught, method, picks, endless)
        self.velocity = np.zeros(3)  # of the belt, when it last had a cap in view
        self._seen_at = 0.0  # the exposure to which all remembered caps have been carried
        self._passing: list[Attempt] = []  # caps that cannot be picked. They are reported once they have gone by.

    def verdicts(self, sight: Sight) -> Iterator[Verdict]:
        taught, region, past = self.taught, self.taught.shown.region, _GRACE * self.velocity[:2]
        stretched = Region.between(region.low + past.clip(max=0), region.high + past.clip(min=0))
        taught = replace(taught, shown=replace(taught.shown, region=stretched))
        flange, chosen = self.flange_at(sight.captured_at), self.inputs.request.chosen
        for verdict in verdicts(self.envelope, taught, flange, sight.caps, self._given_up(), chosen):
            if isinstance(target := verdict.result, Target):
                hover, pace = taught.hover_over(verdict.rim, self._level), self.pace or 1.0
                after = leg_time(self.envelope, pose_error(hover, flange), self.velocity, pace) + _SETTLING
                plan = plan_intercept(
                    self.envelope, taught.survey, hover, verdict.rim, target.neighbours, self.velocity, pace, after
                )
                verdict = replace(verdict, result=plan) if isinstance(plan, Attempt) else verdict
            yield verdict

    def _work(self) -> Script[None]:
        while len(self.attempts) != self.picks and (target := (yield from self._watch())):
            self.between_attempts = False
            yield from self._attempt(target, self.inputs.now)
            self._check_for_a_pattern()
        self.doing = "Finished" if len(self.attempts) == self.picks else f"No cap has come for {PATIENCE:.0f} s"

    def _watch(self) -> Script[Target | None]:
        self.doing, self.between_attempts = "Watching the belt. The arm will move by itself when a cap comes.", True
        looks: deque[tuple[float, list[Rim]]] = deque(maxlen=2)
        sight, last_cap_at = (yield from look_around(self)), self.inputs.now
        while self.endless or self.inputs.now - last_cap_at < PATIENCE:
            flange, top = self.flange_at(sight.captured_at), self.taught.cap.centre[2]
            rims = [
                Cone.through(self.taught.camera, flange, cap).rim_at(top) for cap in sight.caps if cap.radius_px > 1
            ]
            timed = bool(looks) and self._time_the_belt(*looks[0], sight.captured_at, rims)
            looks.append((sight.captured_at, rims))
            self._carry_on_to(sight.captured_at)
            found = list(self.verdicts(sight))
            near = [verdict for verdict in found if not isinstance(verdict.result, str)]
            self._report_those_gone_by(near if timed else [])
            if len(self.attempts) == self.picks:
                return None
            targets = [verdict.result for verdict in near if isinstance(verdict.result, Target)]
            if targets and timed and not self.paused:
                return targets[0]
            last_cap_at = self.inputs.now if targets or self.paused else last_cap_at
            sight = yield from look_after(self, sight.captured_at + (0.0 if near else _GLANCE), Look())
        return None

    def _time_the_belt(self, then: float, before: list[Rim], now: float, rims: list[Rim]) -> bool:
        """From how far the caps over the region have come. Says whether there were any."""
        seconds, region = now - then, self.taught.shown.region
        if not (before and rims and 0 < seconds < _LONGEST_GAP):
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
        self._failures = [
            moved for cap in self._failures if self.envelope.sides.contains((moved := cap.moved(move)).centre)
        ]
        self._passing = [replace(attempt, cap=attempt.cap.moved(move)) for attempt in self._passing]

    def _report_those_gone_by(self, near: list[Verdict]) -> None:
        """Only the last verdict on a cap counts: its neighbour may be taken, or the speed slider raised."""
        region = self.taught.shown.region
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
        self.doing, locked_at = "Keeping pace with the cap", self.inputs.now
        attempt.seen = self._seen_at, attempt.cap
        quarry = Quarry(self, self.taught, target, self._seen_at, self.velocity)
        yield from chase(self, self.taught, self.controller, quarry)
        self.converged_at = self.inputs.now
        attempt.servo_s = self.converged_at - locked_at
        cap, velocity = quarry.at(self.inputs.now)
        hover = self.taught.hover_over(cap, self._level)
        grip = plan_intercept(self.envelope, self.q, hover, cap, quarry.neighbours(cap), velocity, self.pace)
        if isinstance(grip, Attempt):
            raise Failed(Outcome.BLOCKED if grip.outcome is Outcome.BLOCKED else Outcome.LET_GO, grip.reason)
        intercept, opening = Intercept(self, quarry, grip), opening_for(self.rig.tool, cap)
        try:
            self.doing = "Descending"
            yield from intercept.descend(opening)
            yield from intercept.holding_still(self._grip(cap))
        except Failed:
            yield from intercept.rise(opening)
            raise
        self.doing = "Lifting the cap"
        yield from intercept.rise()
        yield from self._place(cap)
