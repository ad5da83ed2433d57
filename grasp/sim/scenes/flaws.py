"""How a simulated cell falls short of an ideal one. The seed draws each flaw, and the pick is told none of them."""

from dataclasses import dataclass

import numpy as np

DEFAULT_GRADE = "typical"


@dataclass(frozen=True)
class Flaws:
    """The defaults are those of an ideal cell."""

    flange_offset: float = 0.0  # m by which the true flange differs from the nominal one, at most
    flange_turn: float = 0.0  # rad, likewise
    table_tilt: float = 0.0  # rad between the table and the robot's base
    arm_lag: float = 0.0  # s from a velocity command until the arm begins to obey it
    gripper_lag: float = 0.0  # s by which the gripper obeys late, and again by which it reports late
    exposure: float = 0.0  # s
    readout: float = 0.0  # s from the exposure of the first row of pixels to that of the last
    distortion: float = 0.0  # the lens's radial coefficient k1
    focal: float | None = None  # px at 640x480; None leaves the one that the scene draws, from 520 to 700
    light: float = 1.0  # the brightness once the cell has been taught, as a share of what it was
    noise: float = 1.0  # the sensor's noise in that light, likewise
    glare: float = 0.0  # the share of white in the middle of a reflection on the table
    mjpeg: bool = False  # the camera sharpens and compresses its frames


@dataclass(frozen=True)
class Grade:
    """The worst of each flaw. A cell draws each evenly between its best and this."""

    worst: Flaws
    least_arm_lag: float = 0.0
    brightest: float = 1.0

    def draw(self, rng: np.random.Generator) -> Flaws:
        worst = self.worst
        kinematics, dimness = rng.random(2)
        return Flaws(
            flange_offset=kinematics * worst.flange_offset,
            flange_turn=kinematics * worst.flange_turn,
            table_tilt=rng.random() * worst.table_tilt,
            arm_lag=rng.uniform(self.least_arm_lag, worst.arm_lag),
            gripper_lag=rng.random() * worst.gripper_lag,
            exposure=rng.random() * worst.exposure,
            readout=rng.random() * worst.readout,
            distortion=rng.random() * worst.distortion,
            focal=None if worst.focal is None else rng.uniform(worst.focal, 700),
            light=self.brightest + dimness * (worst.light - self.brightest),
            noise=1 + dimness * (worst.noise - 1),
            glare=rng.random() * worst.glare,
            mjpeg=worst.mjpeg,
        )


_TYPICAL = Flaws(
    flange_offset=0.002,
    flange_turn=np.radians(0.4),
    table_tilt=np.radians(0.5),
    arm_lag=0.04,
    gripper_lag=0.05,
    exposure=0.01,
    readout=0.03,
    distortion=-0.1,
    light=0.8,
)
_HARSH = Flaws(
    flange_offset=0.0035,
    flange_turn=np.radians(0.7),
    table_tilt=np.radians(2),
    arm_lag=0.1,
    gripper_lag=0.15,
    exposure=0.03,
    readout=0.03,
    distortion=-0.3,
    focal=380,
    light=0.5,
    noise=2.0,
    glare=0.5,
    mjpeg=True,
)
GRADES = {
    "none": Grade(Flaws()),
    "typical": Grade(_TYPICAL, least_arm_lag=0.01, brightest=1.2),
    "harsh": Grade(_HARSH, least_arm_lag=0.01),
}


def grade_named(name: str) -> Grade:
    if name.lower() not in GRADES:
        raise ValueError(f"unknown flaws {name!r}: choose from {', '.join(GRADES)}")
    return GRADES[name.lower()]
