"""What can lie on the table: caps, and things that are not caps."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from grasp.model.tool import Tool

CROWN_TOP = 0.83  # of the skirt's radius: a crown cap is 26.6 mm across its top and 32 mm across its teeth
_OUTLINE_STEP = 0.001
_YAWS = np.radians(sorted(range(-90, 91, 5), key=abs))
_PLAY = 0.005  # m between the cap and each open finger


class PieceKind(StrEnum):
    SCREW = "screw"
    CROWN = "crown"
    COIN = "coin"
    WASHER = "washer"
    NUT = "nut"
    BLOCK = "block"
    LID = "lid"
    STOPPER = "stopper"
    BEARING = "bearing"
    BUSH = "bush"


_PART_SIZES = {  # the least and the greatest diameter, and height, in m
    PieceKind.LID: ((0.045, 0.075), (0.006, 0.016)),
    PieceKind.STOPPER: ((0.015, 0.032), (0.008, 0.022)),
    PieceKind.BEARING: ((0.016, 0.062), (0.004, 0.018)),
    PieceKind.BUSH: ((0.015, 0.06), (0.004, 0.04)),
}


@dataclass(frozen=True)
class Piece:
    kind: PieceKind
    radius: float  # of the circle that holds it
    height: float
    corner: float = np.pi / 4  # of a block: the angle between its diagonal and its longer side

    @property
    def is_cap(self) -> bool:
        return self.kind in (PieceKind.SCREW, PieceKind.CROWN)

    @property
    def name(self) -> str:
        """Of its class, as an operator would call it."""
        return "cap" if self.is_cap else self.kind.value

    @property
    def is_plastic(self) -> bool:
        return self.kind in (PieceKind.SCREW, PieceKind.BLOCK, PieceKind.STOPPER, PieceKind.BUSH)

    def rim_radius(self, upturned: bool) -> float:
        """Of the rim that is uppermost."""
        return self.radius * (CROWN_TOP if self.kind is PieceKind.CROWN and not upturned else 1)

    def corners(self) -> np.ndarray:
        """Of its footprint (n, 2), anticlockwise. A round piece has many."""
        angles = np.linspace(0, 2 * np.pi, 6 if self.kind is PieceKind.NUT else 42, endpoint=False)
        if self.kind is PieceKind.BLOCK:
            angles = np.array([0, np.pi, np.pi, 2 * np.pi]) + self.corner * np.array([1, -1, 1, -1])
        return self.radius * np.c_[np.cos(angles), np.sin(angles)]

    def outline(self, xy: np.ndarray, turn: float) -> np.ndarray:
        """Points (n, 2) at most a millimetre apart around its footprint, as it lies."""
        corners = self.corners() @ np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]) + xy
        sides = np.roll(corners, -1, axis=0) - corners
        steps = np.linspace(0, 1, int(np.hypot(*sides.T).max() / _OUTLINE_STEP) + 1, endpoint=False)
        return (corners + steps[:, None, None] * sides).reshape(-1, 2)


def draw_caps(rng: np.random.Generator) -> list[Piece]:
    """Eleven screw caps that span 26 to 43 mm in width and 8 to 20 mm in height, and five crown caps."""
    widths, heights = (rng.permutation(np.r_[0, 1, rng.random(9)]) for _ in range(2))
    screws = [
        Piece(PieceKind.SCREW, (0.026 + 0.017 * width) / 2, 0.008 + 0.012 * height)
        for width, height in zip(widths, heights, strict=True)
    ]
    return [*screws, *[Piece(PieceKind.CROWN, 0.016, 0.006)] * 4, Piece(PieceKind.CROWN, 0.0175, 0.007)]


def draw_part(rng: np.random.Generator) -> Piece:
    """A jar's lid, a vial's stopper, a bearing or a bush. Together they span 15 to 75 mm wide and 4 to 40 mm tall."""
    kind = list(_PART_SIZES)[rng.integers(len(_PART_SIZES))]
    diameters, heights = _PART_SIZES[kind]
    diameter = rng.uniform(*diameters)
    return Piece(kind, diameter / 2, min(rng.uniform(*heights), 1.2 * diameter))  # any taller, it would not stand


def draw_things(rng: np.random.Generator) -> list[Piece]:
    """Two coins, two washers, three nuts from M6 to M16, and three blocks."""
    things = [Piece(PieceKind.COIN, rng.uniform(0.008, 0.0145), rng.uniform(0.0015, 0.0024)) for _ in range(2)]
    things += [Piece(PieceKind.WASHER, radius, 0.15 * radius) for radius in rng.uniform(0.008, 0.016, 2)]
    things += [Piece(PieceKind.NUT, 0.9 * thread, 0.84 * thread) for thread in rng.uniform(0.006, 0.016, 3)]
    for _ in range(3):
        width, length = np.sort(rng.uniform(0.01, 0.04, 2))
        things.append(
            Piece(PieceKind.BLOCK, np.hypot(width, length) / 2, rng.uniform(0.006, 0.025), np.arctan2(width, length))
        )
    return things


def free_turns(tool: Tool, bearing: float, xy: np.ndarray, radius: float, outlines: Sequence[np.ndarray]) -> np.ndarray:
    """The turns at which fingers can close on a cap without touching any point of these outlines, the smallest first.

    Unturned, the fingers close along `bearing`. Both are anticlockwise seen from above, in rad.
    """
    if tool.suction or not outlines:
        return _YAWS
    gap = min(radius + _PLAY, tool.stroke / 2) if tool.positions else tool.stroke / 2
    points = (np.vstack(outlines) - xy) @ [1, 1j] * np.exp(-1j * (bearing + _YAWS))[:, None]
    swept = (np.abs(points.real) <= gap + tool.pad_thickness) & (np.abs(points.imag) <= tool.pad_width / 2)
    return _YAWS[~swept.any(axis=1)]
