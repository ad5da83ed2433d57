"""Whether the numbers of a teaching agree with each other, as those of every real teaching do."""

import numpy as np

from grasp.model.rig import Rig
from grasp.planning.calibration import Calibration
from grasp.planning.viewpoints import Viewpoints
from grasp.safety.envelope import Envelope

_CAP_TOPS = (-0.008, 0.046)  # m above where the tool rested
_TABLE_DEPTHS = (-0.001, 0.046)  # m below it
_HOVERS = (0.05, 0.4)  # m from the table up to the tool
_DEEPEST_DROP = 0.085  # m below the table. A bin may stand beside it, and a job lifts a drop pose by up to 8 cm.


def disagreement(rig: Rig, calibration: Calibration) -> str | None:
    """Return what cannot be so, as part of a sentence, or None if all agrees."""
    rig, camera, shown, measured = (
        calibration.measured.fitted(rig),
        calibration.camera,
        calibration.shown,
        calibration.measured,
    )
    arm, tool, size, axes = rig.arm, rig.tool, np.array(calibration.image_size), camera.mount[:3, :3]
    rigid = np.allclose(axes @ axes.T, np.eye(3), atol=1e-6) and np.array_equal(camera.mount[3], [0, 0, 0, 1])
    if not (rigid and np.linalg.det(axes) > 0 and np.linalg.norm(camera.mount[:3, 3]) < 0.5):
        return "the camera's mount is no pose on the tool"
    if not (0.2 < camera.focal / size[0] < 10 and (abs(camera.centre / size - 0.5) < 0.3).all()):
        return "the camera's lens does not fit its picture"
    delays = calibration.camera_delay, measured.arm_lag, measured.gripper_delay / 10
    if not (all(-0.06 < delay < 0.3 for delay in delays) and np.hypot(*measured.tilt) < np.radians(4)):
        return "a delay or the table's slope is beyond what teaching accepts"

    tips = tool.fingertips(arm.forward_kinematics(shown.grip), shown.grip_opening)
    touched, survey = tips[:, 2].min(), arm.forward_kinematics(calibration.survey)
    beside = np.linalg.norm((tips.mean(axis=0) - calibration.cap.centre)[:2])
    if (
        beside > 0.04
        or not _CAP_TOPS[0] < calibration.cap.centre[2] - touched < _CAP_TOPS[1]
        or calibration.cap.radius > 0.04
    ):
        return "the cap does not lie in the grip"
    if measured.table is not None and not _TABLE_DEPTHS[0] < touched - measured.table < _TABLE_DEPTHS[1]:
        return "the grip does not rest on the table"
    if not np.allclose(survey[:3, 2:], np.c_[[0, 0, -1], arm.forward_kinematics(shown.survey)[:3, 3]], atol=0.002):
        return "the survey pose is not the one that was shown"
    drop = arm.forward_kinematics(shown.drop)
    if drop[2, 2] > 0 or tool.fingertips(drop, shown.grip_opening)[:, 2].min() < touched - _DEEPEST_DROP:
        return "the drop pose points up, or lies under the table"

    viewpoints = Viewpoints(tool, calibration.opening(tool), camera, calibration.image_size)
    region = calibration.region(Envelope.around(rig, shown))
    if (shown.region.low >= shown.region.high).any() or viewpoints.coverage(
        survey, region, calibration.cap.centre[2]
    ) < 0.9:
        return "the survey pose does not show the pick region"
    hover = calibration.hover_over(calibration.cap, survey)
    height = hover[2, 3] - tool.length - (touched if measured.table is None else measured.table)
    if not (_HOVERS[0] < height < _HOVERS[1] and viewpoints.sees(hover, calibration.cap.centre[None], 0.1, 0).all()):
        return "the hover does not show the cap"
    return None
