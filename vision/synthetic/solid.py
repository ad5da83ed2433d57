"""Objects as dense grids of surface points, most of them turned from a profile as on a lathe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from vision.synthetic import paint
from vision.traits import Colour, Traits, commonest_colour

ALONG, AROUND = 300, 420
"""Points along the profile and around the axis: enough that none of a sprite's pixels falls between them."""

Corner = tuple[float, float, int, float]
"""Of a profile: radius, height, the material from here on, and the share of the ripple."""


@dataclass(frozen=True)
class Material:
    colour: np.ndarray
    metal: float = 0.0
    gloss: float = 0.3
    artwork: np.ndarray | None = None
    """Replaces the colour, seen along the axis."""
    relief: np.ndarray | None = None
    """A height map, seen along the axis."""
    glow: float = 0.0
    """How far light passes through and fills in the shadows, as in thin plastic."""


@dataclass(frozen=True)
class Solid:
    points: np.ndarray
    """(ALONG, AROUND, 3), with z up."""
    face: np.ndarray
    """(ALONG,): each ring's place in the artwork, from 0 on the axis to 1 at its edge."""
    material_of: np.ndarray
    """(ALONG,): each ring's index into `materials`."""
    materials: Sequence[Material]
    is_cap: bool = False
    rim: np.ndarray | None = None
    """Points on the top rim, for an upright cap or another round part that lies flat."""
    traits: Traits | None = None


def colour_from_above(solid: Solid) -> Colour:
    """The colour that covers most of a turned solid, as it is seen along its axis."""
    radius, height = np.hypot(*solid.points[:, 0, :2].T), solid.points[:, 0, 2]
    paints, metallic = [], []
    for reach in radius.max() * np.sqrt(np.linspace(0.02, 0.98, 25)):  # circles that stand for equal areas
        near = np.flatnonzero(np.abs(radius - reach) < 0.03)
        if len(near):
            ring = near[height[near].argmax()]
            material, around = solid.materials[solid.material_of[ring]], angles()[::12]
            u, v = (paint.ARTWORK_PX / 2 + min(solid.face[ring], 1) * 63 * wave(around) for wave in (np.cos, np.sin))
            plain = np.tile(material.colour, (len(around), 1))
            paints.append(plain if material.artwork is None else material.artwork[v.astype(int), u.astype(int)])
            metallic.append(material.metal)
    return commonest_colour(paints, is_metal=bool(np.mean(metallic) > 0.5))


def metal(rng: Generator) -> Material:
    alloy = paint.near(rng, paint.SILVER, paint.SILVER, paint.COPPER, paint.BRASS, paint.GOLD, darkest=0.45)
    return Material(alloy, rng.uniform(0.3, 1), rng.random())


def plastic(rng: Generator) -> Material:
    return Material(paint.colour(rng), gloss=rng.random())


def angles() -> np.ndarray:
    return np.linspace(0, 2 * np.pi, AROUND, endpoint=False, dtype=np.float32)


def flats() -> np.ndarray:
    """The ripple that makes a circle of radius 1 into the hexagon around it."""
    return np.asarray(1 / np.cos(angles() % (np.pi / 3) - np.pi / 6) - 1)


def circle(radius: float, height: float) -> np.ndarray:
    around = angles()[::6]
    return np.c_[radius * np.cos(around), radius * np.sin(around), np.full(len(around), height)]


def turn(
    profile: Sequence[Corner],
    materials: Sequence[Material],
    ripple: np.ndarray | None = None,
    fillet: float = 0.02,
    face_radius: float = 1.0,
) -> Solid:
    """Revolve a profile.

    `ripple` is added to the radius at each of `angles()`, which makes ribs, teeth and flats.
    """
    corners = np.array(profile, np.float32)
    distance = np.r_[0, np.linalg.norm(np.diff(corners[:, :2], axis=0), axis=1).cumsum()]
    along = np.linspace(0, distance[-1], ALONG)
    rings = np.array([np.interp(along, distance, corners[:, column]) for column in (0, 1, 3)], np.float32)
    radius, height, share = gaussian_filter1d(rings, fillet / along[1] + 0.01, mode="nearest")
    reach = radius[:, None] + share[:, None] * (np.zeros(AROUND) if ripple is None else ripple).astype(np.float32)
    points = cv2.merge([reach * np.cos(angles()), reach * np.sin(angles()), height[:, None].repeat(AROUND, 1)])
    material_of = corners[np.searchsorted(distance, along, "right") - 1, 2].astype(int)
    return Solid(points, radius / face_radius, material_of, materials)


def posed(solid: Solid, about_x: float = 0.0, about_y: float = 0.0, scale: Sequence[float] = (1, 1, 1)) -> Solid:
    """Stretch a solid and then tip it over. The rim does not follow: a cap is given its rim afterwards."""
    matrix = Rotation.from_euler("xy", [about_x, about_y]).as_matrix() * scale
    return replace(solid, points=cv2.transform(solid.points, matrix))
