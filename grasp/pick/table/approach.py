"""The visual servo: from the survey pose to the hover over one locked cap."""

import numpy as np

from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Failed, Outcome
from grasp.model.part import Rim
from grasp.model.signals import Commands, still
from grasp.perception.triangulation import Cone, intersect, merged, triangulation_residual
from grasp.planning.calibration import Calibration
from grasp.planning.clearance import opening_for
from grasp.planning.selection import Target
from grasp.runtime.motion import settle
from grasp.runtime.routine import Routine, Script
from servo import Controller

_TIMEOUT = 12.0  # s
_LOST_AFTER = 0.7  # s unseen. The controller has stopped the arm well before.
GOAL_FIXED_WITHIN = 0.03  # m of the hover; nearer, a shifting goal would only delay convergence
_LOWEST = 0.025  # m below the hover
_TOPS = (-0.02, 0.02)  # m from the top of the taught cap
_MAX_DISCORD = np.radians(0.7)  # would put the fingers 2.5 mm out, half their clearance


class Pursuit:
    """A controller driving the arm after one locked target, a step at a time."""

    def __init__(self, routine: Routine, controller: Controller, opening: float | None = None) -> None:
        self._routine, self._controller = routine, controller
        self.started = self._seen_at = routine.inputs.now
        self._deadline = routine.deadline(_TIMEOUT)
        self._commands = still(opening)
        self.interrupted = False  # by a pause
        controller.reset()

    def next_sighting(self) -> Script[Observation | None]:
        """Send the command, and fail if the target is lost or the time is up."""
        routine = self._routine
        yield self._commands
        self._commands = Commands(self._commands.velocity)
        if routine.paused:
            # The controller would take an arm that ignores it for a slow one. It starts afresh, from rest.
            while routine.paused:
                yield still()
            yield from settle(routine)
            self._controller.reset()
            self._seen_at, self._commands, self.interrupted = routine.inputs.now, still(), True
        if routine.inputs.now - self._seen_at > _LOST_AFTER:
            raise Failed(Outcome.LOST, "the camera lost sight of it")
        if routine.robot_time > self._deadline:
            if edge := routine.gate.limited_by:
                raise Failed(Outcome.UNREACHABLE, f"the way to it is barred by {edge}")
            raise Failed(Outcome.TIMED_OUT, "the servo did not settle")
        return routine.inputs.sight

    def steer(self, sight: Observation | None) -> None:
        if sight:
            now, points, noise = self._routine.inputs.now, None, None
            if sight.caps:
                self._seen_at, points, noise = now, sight.caps[0].keypoints, sight.caps[0].noise_px
            captured_at = sight.captured_at - self.started
            self._commands = Commands(
                self._controller.step(now - self.started, self._routine.q, captured_at, points, noise)
            )


def approach(
    routine: Routine, taught: Calibration, controller: Controller, target: Target, lowest: float
) -> Script[Rim]:
    """Servo until the controller has converged. Returns where the cap is, if that can be trusted.

    `lowest` is the least height of the flange on the way that is expected.
    """
    camera, usual_top, survey = taught.camera, taught.cap.centre[2], routine.flange

    def rim_from(cone: Cone) -> Rim:
        top = intersect([target.cone, cone], usual_top).centre[2]
        return cone.rim_at(usual_top + np.clip(top - usual_top, *_TOPS))

    latest = target.near or target.cone
    cap = rim_from(latest)

    def follow(exposed_at: float) -> PerceptionRequest:
        # From the latest view alone, so that a wrong camera model cannot make the lock drift.
        rim = latest.rim_at(cap.centre[2])
        return PerceptionRequest(target.seen, camera.cap_view(routine.flange_at(exposed_at), rim.centre, rim.radius))

    cones = [target.cone]
    routine.watch = follow
    pursuit = Pursuit(routine, controller, opening_for(routine.rig.tool, cap))
    controller.goal = taught.goal(cap, survey)
    try:
        while not controller.converged:
            sight = yield from pursuit.next_sighting()
            check_height(routine, lowest)
            if sight and sight.caps:
                latest = Cone.through(camera, routine.flange_at(sight.captured_at), sight.caps[0])
                cones.append(latest)
                *aside, above = (routine.flange - taught.hover_over(cap, survey))[:3, 3]
                if above > GOAL_FIXED_WITHIN or np.hypot(*aside) > 2 * GOAL_FIXED_WITHIN:  # a route may come in level
                    cap = rim_from(latest)
                    controller.goal = taught.goal(cap, survey)
            pursuit.steer(sight)
    finally:
        routine.watch = None

    far, near = (merged(cones, like, usual_top) for like in (target.cone, latest))
    if triangulation_residual(far, near, usual_top) > _MAX_DISCORD:
        raise Failed(Outcome.MOVED, "it is not where it was first seen")
    cap = intersect([far, near], usual_top)
    check_top(cap, taught)
    return near.rim_at(cap.centre[2])


def check_height(routine: Routine, lowest: float) -> None:
    if routine.flange[2, 3] < lowest - _LOWEST:
        raise Failed(Outcome.LOST, "following it led below the hover")


def check_top(cap: Rim, taught: Calibration) -> None:
    if not _TOPS[0] <= cap.centre[2] - taught.cap.centre[2] <= _TOPS[1]:
        raise Failed(Outcome.UNREACHABLE, "it does not lie on the table")
