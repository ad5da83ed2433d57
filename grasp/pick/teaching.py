"""Teaching: the operator has put the fingers roughly around a cap, and the arm works out the rest."""

import numpy as np

from grasp.faults import Code, Halt
from grasp.pick.camera_fit import Fit, View, fit_camera, fit_delay
from grasp.pick.clearance import opening_for
from grasp.pick.envelope import Envelope, Rig, Shown
from grasp.pick.job import OVER_CAPS, transit_height
from grasp.pick.locate import Rim
from grasp.pick.moves import level, look_around, move_fingers, move_to, placed, settle, think, travel
from grasp.pick.poses import checked_survey, with_poses
from grasp.pick.routine import Routine, Script, still
from grasp.pick.taught import Taught
from grasp.pick.viewpoints import Viewpoints
from grasp.signals import Look
from vision.cap import Cap

TEACHING_OPENING = 0.06  # m: room for a hand's error around the widest cap
_TIP_GAP = 0.002  # m above the floor while centring
_PINCH_STEP = 0.008  # m of opening; the arm rises between steps by as much as the fingertips will reach further
_NARROWEST_CAP = 0.018
_BY_HAND, _BY_FINGERS = 0.005, 0.0001  # m: how well each puts the cap on the tool's axis
_USUAL_RADIUS, _USUAL_HEIGHT = 0.015, 0.01
_PAUSE = 0.25  # s at rest before a frame is trusted, since the camera's delay is not known yet
_FIRST_MOVES = ((0.03, 0, -0.02), (0, 0.03, -0.04), (-0.02, -0.02, -0.06))
_SWAY = 0.03
_LEAST_STUDIES = 3
_WORST_FIT_PX = 2.0


class Teaching(Routine):
    """Starts from the grip that the operator showed and ends at the survey pose, leaving its result in `taught`."""

    def __init__(self, rig: Rig, shown: Shown, image_size: tuple[int, int]) -> None:
        """Raises ValueError, before anything moves, for poses that cannot work."""
        super().__init__(Envelope.around(rig, shown))
        self.taught: Taught | None = None
        self._shown, self._image_size = shown, image_size
        self._views: list[View] = []
        self._transit = transit_height(self.envelope, shown.drop)
        self._survey = checked_survey(rig, shown)
        self._level = level(rig.arm.flange(shown.survey))

    def script(self) -> Script[None]:
        cap = yield from self._centre_the_cap()
        fit = yield from self._learn_the_camera(cap)
        fit, hover = yield from self._find_a_hover(fit)
        delay = yield from self._time_the_camera(fit, hover)
        self.doing = "Going to the survey pose"
        yield from travel(self, self._survey, self._transit, 0.002)
        offset = (fit.cap.centre - hover[:3, 3]) @ hover[:3, :2]
        taught = Taught(self._shown, self._survey, fit.camera, self._image_size, delay, fit.cap, offset, hover[2, 3])
        try:
            self.taught = with_poses(self.rig, taught, self._shown)
        except ValueError as error:
            raise Halt(Code.TEACHING_FAILED, str(error)) from None
        self.doing = "Taught"

    def _centre_the_cap(self) -> Script[Rim]:
        """A hand is not accurate. Closing the fingers twice, a quarter turn apart, puts the cap on the tool's axis."""
        self.doing = "Centring the cap between the fingers"
        tool, floor, opening = self.rig.tool, self.envelope.floor, self.inputs.gripper.opening
        middle = tool.fingertips(self.flange, opening).mean(axis=0)
        if tool.suction:  # a suction cup cannot push the cap, and rests on its top
            return Rim(middle, _USUAL_RADIUS)
        yield from move_to(self, placed(self.flange, z=self.flange[2, 3] + _TIP_GAP), 0.0005)
        upright, width = placed(level(self.flange), middle), 2 * _USUAL_RADIUS
        towards_slack = np.sign(np.mean(self.rig.wrist_range) - self.q[5]) or 1.0
        for turn in (0, towards_slack * np.pi / 2):
            yield from self._hold_tips(placed(upright, turn=turn), opening)
            width = yield from self._pinch(placed(upright, turn=turn))
            opening = min(width + 0.014, tool.stroke) if tool.positions else tool.stroke
            yield from move_fingers(self, opening)
        return Rim(np.r_[middle[:2], floor + _USUAL_HEIGHT], width / 2)

    def _pinch(self, flange: np.ndarray) -> Script[float]:
        """Close on the cap without pressing on the table. Returns its width."""
        if not self.rig.tool.positions:
            yield from move_fingers(self, 0.0)
            return 2 * _USUAL_RADIUS
        opening = self.inputs.gripper.opening
        while not self.inputs.gripper.holding:
            if opening < _NARROWEST_CAP:
                raise Halt(
                    Code.TEACHING_FAILED,
                    "The fingers closed on nothing. Put them around a cap, tips on the table, and teach again.",
                )
            opening -= _PINCH_STEP
            yield from self._hold_tips(flange, opening)
            yield from move_fingers(self, opening)
        return self.inputs.gripper.opening

    def _hold_tips(self, flange: np.ndarray, opening: float) -> Script[None]:
        height = self.envelope.floor + _TIP_GAP + self.rig.tool.reach(opening)
        yield from move_to(self, placed(flange, z=height), 0.0002)
        yield from settle(self)

    def _learn_the_camera(self, cap: Rim) -> Script[Fit]:
        self.doing = "Rising to find the cap"
        yield from travel(self, self._survey, self._transit, 0.002)
        yield from move_fingers(self, opening_for(self.rig.tool, cap))
        if not (yield from self._view(None)):
            raise Halt(
                Code.TARGET_UNSEEN,
                "The camera sees no cap from the survey pose. Check its view and the light, "
                "or take a cap that stands out more, and teach again.",
            )
        self.doing = "Making small moves to learn the camera"
        for move in _FIRST_MOVES:
            position = self._level[:3, 3] + move
            yield from move_to(self, placed(self._level, position, position[2]), 0.002)
            yield from self._view(self._views[-1].cap.centre)
        rough, found = (yield from self._fit(cap, 3)), len(self._views)
        self.doing = "Looking at the cap from several sides"
        for pose in self._viewpoints(rough).studies(self._level, rough.cap, self._transit + OVER_CAPS):
            yield from self._view_from(pose, rough)
        return (yield from self._fit(cap, found + _LEAST_STUDIES))

    def _find_a_hover(self, fit: Fit) -> Script[tuple[Fit, np.ndarray]]:
        self.doing = "Choosing where to hover"
        lowest = self.envelope.floor + self.rig.tool.length + 2 * OVER_CAPS
        for hover in self._viewpoints(fit).hovers(self._level, fit.cap, lowest)[::3][:6]:
            if (yield from self._view_from(hover, fit)):
                return (yield from self._fit(fit.cap, 0)), hover
        raise Halt(
            Code.TEACHING_FAILED,
            "The gripper hides the cap wherever the arm hovers. Mount the camera further out, and teach again.",
        )

    def _time_the_camera(self, fit: Fit, hover: np.ndarray) -> Script[float]:
        self.doing = "Measuring the camera's delay"
        stamped: list[tuple[float, Cap]] = []

        def sway() -> Script[None]:
            # Towards the camera's side, which takes the cap away from the fingers' shadow and the image's edge.
            away = hover[:2, :2] @ fit.camera.mount[:2, 3]
            yield from move_to(self, placed(hover, hover[:2, 3] - _SWAY * away / np.linalg.norm(away)), 0.003)
            yield from move_to(self, hover, 0.003)
            until = self.inputs.now + _PAUSE
            while self.inputs.now < until:
                yield still()

        self.watch = lambda _: Look()
        for commands in sway():
            yield commands
            if (sight := self.inputs.sight) and sight.caps:
                stamped.append((sight.captured_at, _nearest(sight.caps, self._expected(fit))))
        self.watch = None
        if len(stamped) < 5:
            raise Halt(
                Code.TARGET_UNSEEN, "The camera loses the cap as soon as the arm moves. Add light, and teach again."
            )
        return (yield from think(self, lambda: fit_delay(fit, stamped, self.flange_at)))

    def _view_from(self, pose: np.ndarray, fit: Fit) -> Script[bool]:
        if self.envelope.obstacle(pose, self.inputs.gripper.opening, self._survey):
            return False
        yield from move_to(self, pose, 0.001)
        return (yield from self._view(self._expected(fit)))

    def _view(self, near: np.ndarray | None) -> Script[bool]:
        """Add a view of the cap nearest to a pixel, or of the most confident one."""
        for pause in (_PAUSE, 0, 0):
            if caps := (yield from look_around(self, pause)).caps:
                self._views.append(View(self.flange, caps[0] if near is None else _nearest(caps, near)))
                return True
        return False

    def _fit(self, cap: Rim, least_views: int) -> Script[Fit]:
        if len(self._views) < least_views:
            raise Halt(
                Code.TARGET_UNSEEN,
                "The camera keeps losing the cap. Put it in the middle of the region, and teach again.",
            )
        centred_to = _BY_HAND if self.rig.tool.suction else _BY_FINGERS
        fit = yield from think(self, lambda: fit_camera(self._views, cap, centred_to, self._image_size))
        if not fit.error_px < _WORST_FIT_PX:
            raise Halt(
                Code.TEACHING_FAILED,
                f"The camera's views disagree by {fit.error_px:.1f} px. Leave only one cap in view, "
                "check that the camera is fixed tight, and teach again.",
            )
        return fit

    def _expected(self, fit: Fit) -> np.ndarray:
        return fit.camera.project(self.flange, fit.cap.centre[None])[0]

    def _viewpoints(self, fit: Fit) -> Viewpoints:
        return Viewpoints(self.rig.tool, opening_for(self.rig.tool, fit.cap), fit.camera, self._image_size)


def _nearest(caps: tuple[Cap, ...], pixel: np.ndarray) -> Cap:
    return min(caps, key=lambda cap: float(np.linalg.norm(cap.centre - pixel)))
