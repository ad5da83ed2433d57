"""At the hover: how high and how wide the cap really is, and whether it is only a coin."""

import numpy as np

from grasp.model.outcomes import SetAside, Skipped
from grasp.model.part import Rim
from grasp.pick.job import Job
from grasp.pick.surroundings import Surroundings, measure_again
from grasp.planning.clearance import ObstacleMap
from grasp.planning.grasp import CUP_PRESS
from grasp.runtime.routine import Script
from vision.cap import Cap

_MIN_TOP = 0.007  # m above the table, to which a coin can be mismeasured. Below it the obstacle map decides.
_CROWN_HEIGHT = 0.006  # m; no cap is lower
_STANDS = 0.5  # of the obstacle map under a cap. Where it is less, the approach may have mismeasured a coin.
_SURELY_STANDS, _SURELY_A_CAP = 0.85, 0.6
_FLAT = 0.0024  # m above the table: the fingertips would only brush it, whatever it is
_EASILY_MISSED = (0.006, 0.0095)  # m above the floor: were a cap a little lower, the grip would pass over it
_LINER = 0.87  # of a crown's width. An edge that is narrower is its liner's.


def measured(job: Job, locked: Cap, cap: Rim, around: Surroundings) -> Script[Rim]:
    """Return the rim to grip, given the one that the approach has triangulated. Raises SetAside for what is no cap."""
    if around.seen and _is_a_mismeasured_crown(job, cap, around.seen, around.obstacles):
        cap = _by_its_outline(job, cap, around.seen)
    elif _height_is_in_doubt(job, cap, around.obstacles):
        cap = yield from measure_again(job, job.calibration, locked, cap)
        job.attempts.note(cap=cap)
        if _is_flat(job, cap, around.obstacles):
            raise SetAside(Skipped.FLAT)
    job.attempts.note(cap=cap)
    if not job.calibration.has_a_parts_size(cap, from_the_hover=True):
        raise SetAside(Skipped.WRONG_SIZE)
    return _at_least_a_crown(job, cap)


def _height(job: Job, cap: Rim) -> float:
    return float(cap.centre[2] - job.calibration.table(job.envelope))


def _is_a_mismeasured_crown(job: Job, cap: Rim, seen: Cap, obstacles: ObstacleMap) -> bool:
    """It is surely a cap and surely stands, yet measures lower than any: an upturned crown's teeth make a poor rim."""
    is_too_low = _height(job, cap) < min(_CROWN_HEIGHT, job.calibration.part_height(job.envelope)) - 0.001
    return bool(seen.confidence > _SURELY_A_CAP and is_too_low and obstacles.share_under(cap) > _SURELY_STANDS)


def _by_its_outline(job: Job, cap: Rim, seen: Cap) -> Rim:
    """Its rim is its widest part, so the detector's box gives its size where the fit has taken the liner's edge."""
    top = job.calibration.table(job.envelope) + _CROWN_HEIGHT
    rim = job.calibration.rim_of(seen, job.flange, top)
    outline = rim.radius * float((seen.box[2:] - seen.box[:2]).min()) / (2 * seen.radius_px)
    return Rim(np.r_[cap.centre[:2], top], outline) if cap.radius < _LINER * outline else rim


def _height_is_in_doubt(job: Job, cap: Rim, obstacles: ObstacleMap) -> bool:
    """Whether it may be a coin, or the grip would fail were it a few millimetres lower than it was measured."""
    if obstacles.share_under(cap) < _STANDS or _height(job, cap) < _FLAT:
        return True
    if job.rig.tool.suction:
        return bool(abs(cap.centre[2] - job.calibration.cap.centre[2]) > CUP_PRESS / 2)
    return bool(_EASILY_MISSED[0] < cap.centre[2] - job.envelope.floor < _EASILY_MISSED[1])


def _is_flat(job: Job, cap: Rim, obstacles: ObstacleMap) -> bool:
    """The map often lacks a thin part. Where that is what has been learned, its looks and size rule a coin out."""
    height, taught = _height(job, cap), job.calibration.part_height(job.envelope)
    if taught < _CROWN_HEIGHT - 0.001 or (job.calibration.diameters and taught < _MIN_TOP + 0.001):
        return height < _FLAT
    return height < _FLAT or (height < _MIN_TOP and obstacles.share_under(cap) < _STANDS)


def _at_least_a_crown(job: Job, cap: Rim) -> Rim:
    """A cap that was measured too low would take the fingertips down among coins and washers, or on to one."""
    lack = min(_CROWN_HEIGHT, job.calibration.part_height(job.envelope)) - _height(job, cap)
    return cap if job.rig.tool.suction else cap.moved(np.array([0, 0, max(lack, 0.0)]))
