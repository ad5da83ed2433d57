"""The visual servo on a belt: from the survey pose to a hover that keeps pace with one locked cap."""

from dataclasses import replace

import numpy as np

from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Failed, Outcome
from grasp.model.part import Rim, same_cap
from grasp.model.poses import shifted
from grasp.perception.triangulation import Cone, moving_residual
from grasp.pick.table.approach import GOAL_FIXED_WITHIN, Pursuit, check_height, check_top
from grasp.pick.table.surroundings import obstacle_map_in, patch_around
from grasp.planning.calibration import Calibration
from grasp.planning.clearance import ObstacleMap, opening_for
from grasp.planning.selection import Target
from grasp.planning.viewpoints import Viewpoints, outline
from grasp.runtime.routine import Routine, Script
from grasp.safety.envelope import EDGES
from servo import Controller
from servo.estimators.unscented import UnscentedTracker

_LOOK_AROUND_WITHIN = 0.07  # m above the hover: the cap is then in mid-picture, with room around it
_MAX_DISCORD = 0.002  # m at the fingers


class TrackedPart:
    """The locked cap and its neighbours, carried along by the belt. The filter knows nothing of the belt itself."""

    def __init__(
        self, routine: Routine, taught: Calibration, target: Target, seen_at: float, velocity: np.ndarray
    ) -> None:
        self._routine, self._taught, self._locked = routine, taught, target.seen
        top, flange = taught.cap.centre[2], routine.flange_at(seen_at)
        self._tracker = UnscentedTracker(taught.camera, top, seen_at, flange, target.seen.keypoints, velocity)
        first = target.cone.rim_at(top)
        self._neighbours = [other.moved(-first.centre) for other in target.neighbours]
        self._viewpoints = Viewpoints(
            routine.rig.tool, taught.opening(routine.rig.tool), taught.camera, taught.image_size
        )
        self._cones, self._first = {seen_at: target.cone}, (target.cone, flange)
        self._relief: ObstacleMap | None = None  # about the cap's centre

    def at(self, time: float) -> tuple[Rim, np.ndarray]:
        """Its rim and its velocity."""
        centre, velocity = self._tracker.predict(time)
        return Rim(centre, self._tracker.radius), velocity

    def neighbours(self, cap: Rim) -> list[Rim]:
        return [other.moved(cap.centre) for other in self._neighbours]

    def relief(self, cap: Rim) -> ObstacleMap | None:
        """What stands around the cap, once that has been mapped."""
        return self._relief and ObstacleMap(self._relief.xy + cap.centre[:2], self._relief.chance)

    def look_beside(self, exposed_at: float) -> PerceptionRequest:
        """The belt has carried all on together. So the first picture is as if taken from that much further along."""
        cap, (cone, flange) = self.at(exposed_at)[0], self._first
        before = shifted(flange, cap.centre - cone.rim_at(cap.centre[2]).centre)
        patch = patch_around(self._routine, self._taught, cap, before, self._routine.flange_at(exposed_at))
        return PerceptionRequest(self._locked, patch=patch)

    def look(self, exposed_at: float) -> PerceptionRequest:
        cap = self.at(exposed_at)[0]
        return PerceptionRequest(
            self._locked, self._taught.camera.cap_view(self._routine.flange_at(exposed_at), cap.centre, cap.radius)
        )

    def look_while_clear(self, exposed_at: float) -> PerceptionRequest | None:
        """A rim that the fingers or the frame's edge cut would mislead the filter just as it is needed most."""
        cap, flange = self.at(exposed_at)[0], self._routine.flange_at(exposed_at)
        clear = self._viewpoints.sees(flange, outline(cap.centre, cap.radius), 0.02, 0.005).all()
        return self.look(exposed_at) if clear else None

    def check(self) -> None:
        """Raises Failed unless its views so far can be trusted."""
        if moving_residual(self._cones, self._taught.cap.centre[2]) > _MAX_DISCORD:
            raise Failed(Outcome.MOVED, "it does not move in the picture as it should")
        check_top(self.at(self._routine.inputs.now)[0], self._taught)

    def take_in(self, sight: Observation | None) -> None:
        if sight and sight.look and sight.look.patch:
            relief = obstacle_map_in(sight)
            self._relief = ObstacleMap(relief.xy - sight.look.patch.centre[:2], relief.chance)
        if not (sight and sight.caps):
            return
        (seen, *others), time = sight.caps, sight.captured_at
        camera, flange = self._taught.camera, self._routine.flange_at(time)
        if self._tracker.correct(time, flange, seen.keypoints, seen.noise_px):
            self._cones[time] = Cone.through(camera, flange, seen)
        cap = self.at(time)[0]
        for other in others:
            rim = Cone.through(camera, flange, other).rim_at(cap.centre[2])
            if not same_cap(rim, cap):
                rim = rim.moved(-cap.centre)
                self._neighbours = [rim, *(known for known in self._neighbours if not same_cap(known, rim))]


def chase(routine: Routine, taught: Calibration, controller: Controller, part: TrackedPart) -> Script[None]:
    """Servo until the controller has converged. Raises Failed unless the quarry can then be trusted."""
    survey, looked_around = routine.flange, False

    def height() -> float:
        return float(routine.flange[2, 3] - taught.hover_height)

    def follow(exposed_at: float) -> PerceptionRequest:
        # Its followers on the belt may have been out of sight when it was chosen.
        return replace(part.look(exposed_at), around=not looked_around and height() < _LOOK_AROUND_WITHIN)

    cap = part.at(routine.inputs.now)[0]
    routine.watch, controller.goal = follow, taught.goal(cap, survey)
    pursuit = Pursuit(routine, controller, opening_for(routine.rig.tool, cap))
    try:
        while not controller.converged:
            sight = yield from pursuit.next_sighting()
            check_course(routine, pursuit.interrupted)
            check_height(routine, taught.hover_height)
            part.take_in(sight)
            looked_around |= bool(sight and sight.caps and sight.look and sight.look.around)
            if height() > GOAL_FIXED_WITHIN:
                controller.goal = taught.goal(part.at(routine.inputs.now)[0], survey)
            pursuit.steer(sight)
        routine.watch = part.look_beside
        while part.relief(cap) is None:
            part.take_in((yield from pursuit.next_sighting()))
            check_course(routine, pursuit.interrupted)
    finally:
        routine.watch = None
    part.check()


def check_course(routine: Routine, interrupted: bool) -> None:
    if interrupted:
        raise Failed(Outcome.LET_GO, "the belt took it on during a pause")
    if edge := stopped_by(routine):
        raise Failed(Outcome.LET_GO, f"it went beyond {edge}")


def stopped_by(routine: Routine) -> str | None:
    """The edge that keeps the arm from following. The floor only slows a descent."""
    return (
        routine.gate.limited_by if routine.gate.limited_by in (*EDGES[1:], *routine.envelope.obstacle_names) else None
    )
