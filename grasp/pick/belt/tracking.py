"""The visual servo on a belt: from the survey pose to a hover that keeps pace with one locked cap."""

from dataclasses import replace

import numpy as np

from grasp.model.constraints import Constraint, Limit
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Failed, Outcome, Reason
from grasp.model.part import Rim, same_cap
from grasp.model.poses import shifted
from grasp.perception.triangulation import Cone
from grasp.pick.mount_check import check_moving_views
from grasp.pick.surroundings import obstacle_map_in, patch_around
from grasp.pick.visual_servo import GOAL_FIXED_WITHIN, VisualServo, check_height, check_top
from grasp.planning.calibration import Calibration
from grasp.planning.clearance import ObstacleMap, opening_for
from grasp.planning.selection import Candidate
from grasp.planning.viewpoints import Viewpoints, outline
from grasp.runtime.routine import Routine, Script
from grasp.safety.envelope import EDGES
from servo import Controller
from servo.estimators.unscented import UnscentedTracker

_LOOK_AROUND_WITHIN = 0.07  # m above the hover: the cap is then in mid-picture, with room around it


class TrackedPart:
    """The locked cap and its neighbours, carried along by the belt. The filter knows nothing of the belt itself."""

    def __init__(
        self, routine: Routine, calibration: Calibration, target: Candidate, seen_at: float, velocity: np.ndarray
    ) -> None:
        self._routine, self._calibration, self._locked = routine, calibration, target.seen
        top, flange = calibration.cap.centre[2], routine.flange_at(seen_at)
        self._tracker = UnscentedTracker(calibration.camera, top, seen_at, flange, target.seen.keypoints, velocity)
        self._neighbours = [other.moved(-target.rim.centre) for other in target.neighbours]
        self._viewpoints = Viewpoints(
            routine.rig.tool, calibration.opening(routine.rig.tool), calibration.camera, calibration.image_size
        )
        self._cones, self._first = {seen_at: target.cone}, (target.cone, flange)
        self._obstacle_map: ObstacleMap | None = None  # about the cap's centre

    def at(self, time: float) -> tuple[Rim, np.ndarray]:
        """Return its rim and its velocity in m/s, as predicted for this time."""
        centre, velocity = self._tracker.predict(time)
        return Rim(centre, self._tracker.radius), velocity

    def neighbours(self, cap: Rim) -> list[Rim]:
        return [other.moved(cap.centre) for other in self._neighbours]

    def obstacle_map(self, cap: Rim) -> ObstacleMap | None:
        """What stands around the cap, once that has been mapped."""
        return self._obstacle_map and ObstacleMap(self._obstacle_map.xy + cap.centre[:2], self._obstacle_map.chance)

    def look_beside(self, exposed_at: float) -> PerceptionRequest:
        """The belt has carried all on together. So the first picture is as if taken from that much further along."""
        cap, (cone, flange) = self.at(exposed_at)[0], self._first
        before = shifted(flange, cap.centre - cone.rim_at(cap.centre[2]).centre)
        patch = patch_around(self._routine, self._calibration, cap, before, self._routine.flange_at(exposed_at))
        return PerceptionRequest(self._locked, patch=patch)

    def look(self, exposed_at: float) -> PerceptionRequest:
        cap = self.at(exposed_at)[0]
        return PerceptionRequest(
            self._locked, self._calibration.camera.cap_view(self._routine.flange_at(exposed_at), cap.centre, cap.radius)
        )

    def look_while_clear(self, exposed_at: float) -> PerceptionRequest | None:
        """A rim that the fingers or the frame's edge cut would mislead the filter just as it is needed most."""
        cap, flange = self.at(exposed_at)[0], self._routine.flange_at(exposed_at)
        clear = self._viewpoints.sees(flange, outline(cap.centre, cap.radius), 0.02, 0.005).all()
        return self.look(exposed_at) if clear else None

    def check(self) -> None:
        """Raises Failed unless its views so far can be trusted."""
        check_moving_views(self._cones, self._calibration.cap.centre[2])
        check_top(self.at(self._routine.inputs.now)[0], self._calibration)

    def take_in(self, observation: Observation | None) -> None:
        if observation and observation.request and observation.request.patch:
            obstacle_map = obstacle_map_in(observation)
            self._obstacle_map = ObstacleMap(
                obstacle_map.xy - observation.request.patch.centre[:2], obstacle_map.chance
            )
        if not (observation and observation.caps):
            return
        (seen, *others), time = observation.caps, observation.captured_at
        camera, flange = self._calibration.camera, self._routine.flange_at(time)
        if self._tracker.correct(time, flange, seen.keypoints, seen.noise_px):
            self._cones[time] = Cone.through(camera, flange, seen)
        cap = self.at(time)[0]
        for other in others:
            rim = Cone.through(camera, flange, other).rim_at(cap.centre[2])
            if not same_cap(rim, cap):
                rim = rim.moved(-cap.centre)
                self._neighbours = [rim, *(known for known in self._neighbours if not same_cap(known, rim))]


def track_to_the_hover(
    routine: Routine, calibration: Calibration, controller: Controller, part: TrackedPart
) -> Script[None]:
    """Servo until the controller has converged, and map the obstacles. Raises Failed unless the part can be trusted."""
    survey, looked_around = routine.flange, False

    def height() -> float:
        return float(routine.flange[2, 3] - calibration.hover_height)

    def follow(exposed_at: float) -> PerceptionRequest:
        # Its followers on the belt may have been out of sight when it was chosen.
        return replace(part.look(exposed_at), around=not looked_around and height() < _LOOK_AROUND_WITHIN)

    def update(observation: Observation | None) -> None:
        nonlocal looked_around
        check_course(routine, loop.interrupted)
        check_height(routine, calibration.hover_height)
        part.take_in(observation)
        looked_around |= bool(observation and observation.caps and observation.request and observation.request.around)
        if height() > GOAL_FIXED_WITHIN:
            controller.goal = calibration.goal(part.at(routine.inputs.now)[0], survey)

    cap = part.at(routine.inputs.now)[0]
    controller.goal = calibration.goal(cap, survey)
    loop = VisualServo(routine, controller, opening_for(routine.rig.tool, cap))
    with routine.observing(follow):
        yield from loop.converge(update)
    with routine.observing(part.look_beside):
        while part.obstacle_map(cap) is None:
            part.take_in((yield from loop.coast()))
            check_course(routine, loop.interrupted)
    part.check()


def check_course(routine: Routine, interrupted: bool) -> None:
    """Raises Failed if the arm has stopped following the belt."""
    if interrupted:
        raise Failed(Outcome.LET_GO, Reason.PASSED_IN_A_PAUSE)
    if limit := stopped_by(routine):
        raise Failed(Outcome.LET_GO, Reason.PASSED, limit)


def stopped_by(routine: Routine) -> Constraint | None:
    """Return the edge or the obstacle that keeps the arm from following. The floor only slows a descent."""
    limit = routine.gate.limited_by
    return limit if limit is not Limit.FLOOR and limit in (*EDGES, *routine.envelope.obstacle_limits) else None
