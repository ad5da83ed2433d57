"""Watches the operator guide the arm from the survey pose to the hover over a cap. It commands no motion."""

import numpy as np

from grasp.model.faults import Code, Halt
from grasp.model.observation import PerceptionRequest
from grasp.model.part import Rim
from grasp.model.phases import Phase
from grasp.model.rig import Rig
from grasp.model.signals import still
from grasp.planning.calibration import Calibration
from grasp.planning.route_learning import AT_THE_SURVEY, Demonstration, flaw
from grasp.runtime.motion import look_around
from grasp.runtime.routine import Routine, Script
from grasp.runtime.status import ServoState
from servo.geometry.arrays import Pose
from servo.geometry.kinematics import pose_error
from vision.cap import Cap

_AT_THE_HOVER = 0.02  # m
_MAX_TURN = np.radians(12)
_SLOW = 0.1  # rad/s
_STRIDE = 0.008  # m of the flange between the frames that are kept
_GLANCE = 0.2  # s between looks while the arm goes less far than that
_MAX_FRAMES = 250
_UNSEEN = np.full((4, 2), np.nan)


class Demonstrating(Routine):
    """Leaves its result in `demonstration`. Its status tells the operator, step by step, where to go."""

    starts_anywhere = True

    def __init__(self, rig: Rig, calibration: Calibration) -> None:
        super().__init__(calibration.envelope(rig), calibration.camera_delay)
        self.calibration, self._level = calibration, self.rig.arm.forward_kinematics(calibration.survey)
        self.demonstration: Demonstration | None = None

    def script(self) -> Script[None]:
        shown = None
        while shown is None:
            shown = yield from self._follow(*(yield from self._find_the_cap()))
        self.enter(Phase.CHECKING_DEMONSTRATION)
        self.excuse_this_step()
        if what := flaw(self.rig, self.calibration, shown):
            raise Halt(Code.BAD_ROUTE, f"That demonstration {what}, so it was not kept.")
        self.demonstration = shown

    def _find_the_cap(self) -> Script[tuple[Cap, Rim]]:
        while True:
            while way := self._way_to(self._level, AT_THE_SURVEY):
                self.enter(Phase.GUIDING_TO_SURVEY, way)
                yield still()
            observation = yield from look_around(self, 0.2)
            found = [
                (cap, self._rim(cap, observation.captured_at))
                for cap in observation.caps
                if cap.upright and cap.is_part
            ]
            found = [(cap, rim) for cap, rim in found if self.calibration.region(self.envelope).contains(rim.centre)]
            if len(found) == 1 and not self._way_to(self._level, AT_THE_SURVEY):
                return found[0]
            self.enter(Phase.AWAITING_ONE_CAP, len(found))

    def _follow(self, locked: Cap, cap: Rim) -> Script[Demonstration | None]:
        """None if the cap is taken away before the arm has set off."""
        camera, start, seen_at = self.calibration.camera, self.flange[:3, 3], self.inputs.now
        joints, keypoints, last = [self.q], [locked.keypoints], start
        width, height = self.calibration.image_size
        servoing = ServoState(self.calibration.goal(cap, self._level), (0.0, 0.0, width - 1.0, height - 1.0))

        def look(exposed_at: float) -> PerceptionRequest | None:
            flange = self.flange_at(exposed_at)
            due = np.linalg.norm(flange[:3, 3] - last) > _STRIDE or exposed_at - looked_at > _GLANCE
            return PerceptionRequest(locked, camera.cap_view(flange, cap.centre, cap.radius)) if due else None

        looked_at = seen_at
        with self.observing(look):
            while True:
                way = self._way_to(self.calibration.hover_over(cap, self._level), _AT_THE_HOVER)
                if not way and self.inputs.arm.speed <= _SLOW:
                    break
                self.enter(Phase.GUIDING_TO_CAP, way or "hold it there")
                yield still()
                self.servoing, observation = servoing, self.inputs.observation
                if not (observation and observation.request):
                    continue
                looked_at, place = observation.captured_at, self.flange_at(observation.captured_at)[:3, 3]
                if observation.caps:
                    cap, seen_at = self._rim(observation.caps[0], looked_at), self.inputs.now
                elif self.inputs.now - seen_at > 1 and np.linalg.norm(place - start) < AT_THE_SURVEY:
                    return None
                if np.linalg.norm(place - last) > _STRIDE:
                    last = place
                    joints.append(self.history.at(looked_at))
                    keypoints.append(observation.caps[0].keypoints if observation.caps else _UNSEEN)
                if len(joints) > _MAX_FRAMES:
                    words = "That demonstration is over 2 m long, so it was not kept. Show a shorter way."
                    raise Halt(Code.BAD_ROUTE, words)
        return Demonstration(cap, np.array(joints), np.array(keypoints))

    def _rim(self, cap: Cap, exposed_at: float) -> Rim:
        return self.calibration.rim_of(cap, self.flange_at(exposed_at))

    def _way_to(self, pose: Pose, within: float) -> str:
        """In words; none once the arm is there."""
        error = pose_error(pose, self.flange)
        if np.linalg.norm(error[:3]) > within:
            return "x {:+d}, y {:+d}, z {:+d} cm".format(*np.round(100 * error[:3]).astype(int))
        if np.hypot(*error[3:5]) > _MAX_TURN:
            return "point the tool straight down"
        return f"turn the wrist by {np.degrees(error[5]):+.0f}°" if abs(error[5]) > _MAX_TURN else ""
