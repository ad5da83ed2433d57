"""Watches the operator guide the arm from the survey pose to the hover over a cap. It commands no motion."""

import numpy as np

from grasp.model.faults import Code, Halt
from grasp.model.observation import PerceptionRequest
from grasp.model.part import Rim
from grasp.model.rig import Rig
from grasp.model.signals import still
from grasp.planning.calibration import Calibration
from grasp.planning.route_learning import AT_THE_SURVEY, Demonstration, flaw
from grasp.runtime.motion import look_around
from grasp.runtime.routine import Routine, Script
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
    """Leaves its result in `demonstration`. `doing` tells the operator, step by step, where to go."""

    starts_anywhere = True

    def __init__(self, rig: Rig, taught: Calibration) -> None:
        super().__init__(taught.envelope(rig), taught.camera_delay)
        self.taught, self._level = taught, self.rig.arm.forward_kinematics(taught.survey)
        self.safe_area = (0.0, 0.0, taught.image_size[0] - 1.0, taught.image_size[1] - 1.0)
        self.goal: np.ndarray | None = None  # the keypoints to reach, once a cap is locked
        self.demonstration: Demonstration | None = None

    def script(self) -> Script[None]:
        shown = None
        while shown is None:
            shown = yield from self._follow(*(yield from self._find_the_cap()))
        self.doing, self.thought = "Checking the demonstration", True
        if what := flaw(self.rig, self.taught, shown):
            raise Halt(Code.BAD_ROUTE, f"That demonstration {what}, so it was not kept.")
        self.demonstration = shown

    def _find_the_cap(self) -> Script[tuple[Cap, Rim]]:
        self.goal = None
        while True:
            while way := self._way_to(self._level, AT_THE_SURVEY):
                self.doing = f"Guide the arm to the survey pose: {way}"
                yield still()
            sight = yield from look_around(self, 0.2)
            found = [(cap, self._rim(cap, sight.captured_at)) for cap in sight.caps if cap.upright]
            found = [(cap, rim) for cap, rim in found if self.taught.region(self.envelope).contains(rim.centre)]
            if len(found) == 1 and not self._way_to(self._level, AT_THE_SURVEY):
                return found[0]
            self.doing = f"Hold the arm still, and leave one cap in the pick area. The camera sees {len(found)}."

    def _follow(self, locked: Cap, cap: Rim) -> Script[Demonstration | None]:
        """None if the cap is taken away before the arm has set off."""
        camera, start, seen_at = self.taught.camera, self.flange[:3, 3], self.inputs.now
        joints, keypoints, last = [self.q], [locked.keypoints], start
        self.goal = self.taught.goal(cap, self._level)

        def look(exposed_at: float) -> PerceptionRequest | None:
            flange = self.flange_at(exposed_at)
            due = np.linalg.norm(flange[:3, 3] - last) > _STRIDE or exposed_at - looked_at > _GLANCE
            return PerceptionRequest(locked, camera.cap_view(flange, cap.centre, cap.radius)) if due else None

        self.watch, looked_at = look, seen_at
        while (
            way := self._way_to(self.taught.hover_over(cap, self._level), _AT_THE_HOVER)
        ) or self.joint_speed > _SLOW:
            self.doing = f"Guide the arm to the cap, by the way that it should take: {way or 'hold it there'}"
            yield still()
            if not ((sight := self.inputs.sight) and sight.look):
                continue
            place, looked_at = self.flange_at(sight.captured_at)[:3, 3], sight.captured_at
            if sight.caps:
                cap, seen_at = self._rim(sight.caps[0], sight.captured_at), self.inputs.now
            elif self.inputs.now - seen_at > 1 and np.linalg.norm(place - start) < AT_THE_SURVEY:
                return None
            if np.linalg.norm(place - last) > _STRIDE:
                last = place
                joints.append(self.joints_at(sight.captured_at))
                keypoints.append(sight.caps[0].keypoints if sight.caps else _UNSEEN)
            if len(joints) > _MAX_FRAMES:
                raise Halt(
                    Code.BAD_ROUTE, "That demonstration is over 2 m long, so it was not kept. Show a shorter way."
                )
        self.watch = None
        return Demonstration(cap, np.array(joints), np.array(keypoints))

    def _rim(self, cap: Cap, exposed_at: float) -> Rim:
        return self.taught.rim_of(cap, self.flange_at(exposed_at))

    def _way_to(self, pose: np.ndarray, within: float) -> str:
        """In words; none once the arm is there."""
        error = pose_error(pose, self.flange)
        if np.linalg.norm(error[:3]) > within:
            return "x {:+d}, y {:+d}, z {:+d} cm".format(*np.round(100 * error[:3]).astype(int))
        if np.hypot(*error[3:5]) > _MAX_TURN:
            return "point the tool straight down"
        return f"turn the wrist by {np.degrees(error[5]):+.0f}°" if abs(error[5]) > _MAX_TURN else ""
