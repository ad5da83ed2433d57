"""The gripper's shape. It sits on the flange's z axis, and its fingers close along the x axis that teaching finds."""

import math
from dataclasses import dataclass

import numpy as np

from servo.geometry.arrays import Pose

_CLOSED_LINK_ANGLE = -0.09  # rad: when closed, a 2F's links lean slightly inwards
BODY_RADIUS = 0.04
KNUCKLE = 0.03  # how far a finger's linkage stands out beyond its pad
PAD_LENGTH = 0.0375


@dataclass(frozen=True)
class Tool:
    """A gripper or a suction cup. Every length is in m, and an opening is the width between the pads."""

    length: float  # from the flange to the closed fingertips, coupling included
    stroke: float  # the widest opening. A suction cup has a token one: at 0 its vacuum is on.
    link: float = 0.0  # length of the links on which the fingers swing; 0 where they slide
    pad_width: float = 0.022
    pad_thickness: float = 0.0075
    positions: bool = True  # the fingers stop at, and report, any opening; False for open-or-shut tools
    suction: bool = False

    @property
    def body_length(self) -> float:
        """The length from the flange to the end of the housing, beyond which are only the fingers or the cup."""
        if self.suction:
            return 0.55 * self.length
        return max(self.length - PAD_LENGTH - 0.72 * self.link, 0.0)

    def link_angle(self, opening: float) -> float:
        """Return the angle in rad between a swinging finger's link and the tool's axis."""
        return math.asin(min(1.0, math.sin(_CLOSED_LINK_ANGLE) + opening / (2 * self.link)))

    def opening_at(self, link_angle: float) -> float:
        return 2 * self.link * (math.sin(link_angle) - math.sin(_CLOSED_LINK_ANGLE))

    def reach(self, opening: float) -> float:
        """Return the length from the flange to the fingertips. Swinging fingers reach further as they close."""
        if not self.link:
            return self.length
        return self.length + self.link * (math.cos(self.link_angle(opening)) - math.cos(_CLOSED_LINK_ANGLE))

    def fingertips(self, flange_in_base: Pose, opening: float) -> np.ndarray:
        """Return the four outer corners (4, 3) of the fingertips, in the frame that the pose is given in."""
        x, y, z = opening / 2 + self.pad_thickness, self.pad_width / 2, self.reach(opening)
        corners = np.array([[x, y, z], [x, -y, z], [-x, y, z], [-x, -y, z]])
        return corners @ flange_in_base[:3, :3].T + flange_in_base[:3, 3]

    def hides(self, eye: np.ndarray, points: np.ndarray, opening: float, margin: float) -> np.ndarray:
        """Return whether the line from `eye` to each point (n, 3), in the flange frame, comes within `margin` of it."""
        along = np.linspace(0, 1, 120)[:, None, None]
        x, y, z = np.moveaxis(eye + along * (points - eye), -1, 0)
        reach = self.reach(opening)
        half_span = opening / 2 + np.where(
            (z < reach - PAD_LENGTH + margin) & (self.link > 0), KNUCKLE, self.pad_thickness
        )
        fingers = (abs(x) < half_span + margin) & (abs(y) < self.pad_width / 2 + margin) & (z < reach + margin)
        body = (np.hypot(x, y) < BODY_RADIUS + margin) & (z < self.body_length + margin)
        return (fingers | body).any(axis=0)


ROBOTIQ = {
    "2f-85": Tool(length=0.174, stroke=0.085, link=0.05715),
    "2f-140": Tool(length=0.244, stroke=0.14, link=0.1, pad_width=0.027),
    "hand-e": Tool(length=0.157, stroke=0.05, pad_width=0.029, pad_thickness=0.01),
}
