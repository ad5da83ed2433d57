"""Draws a solid under random light, with its shadow, as a cut-out that can be laid on any table."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from vision.synthetic import paint
from vision.synthetic.solid import ALONG, AROUND, Solid, angles
from vision.traits import Traits

CANVAS_PX = 168
OBJECT_PX = 104
"""The longer side of the object on its canvas. The rest is room for the shadow."""
SPREAD_PX = 0.4
"""A pixel belongs to any point that falls in it, which draws every edge this much further out."""
GAMMA = 2.2
INDEX_BITS = 17


@dataclass(frozen=True)
class Sprite:
    pixels: np.ndarray
    """BGR multiplied by opacity, then opacity."""
    shadow: np.ndarray
    outline: np.ndarray
    """The corners of the object's convex hull."""
    is_cap: bool = False
    rim: np.ndarray | None = None
    traits: Traits | None = None


def draw(solid: Solid, rng: Generator) -> Sprite:
    low, high = np.array([cv2.minMaxLoc(axis)[:2] for axis in cv2.split(solid.points)]).T
    middle, size = (low + high) / 2, (high - low).max()
    # Seen any more steeply, a cap on edge would look like one lying flat.
    tilt = abs(rng.normal(0, 0.4)) % (0.95 if solid.rim is not None or not solid.is_cap else 0.55)
    view = Rotation.from_euler("zx", [rng.uniform(0, 2 * np.pi), tilt]).as_matrix()
    to_camera = np.c_[view, -view @ middle] / size
    points = cv2.transform(solid.points, to_camera)
    lens = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, -1 / paint.log_uniform(rng, 3, 20), 1]])
    left, right = np.array(
        [cv2.minMaxLoc(a)[:2] for a in cv2.split(cv2.perspectiveTransform(points[::3, ::3], lens))]
    ).T
    zoom = OBJECT_PX / (right - left)[:2].max()
    to_canvas = np.diag([zoom, zoom, 1, 1])
    to_canvas[:2, 3] = CANVAS_PX / 2 - zoom * (left + right)[:2] / 2
    to_canvas = to_canvas @ lens

    nearest = _nearest(cv2.perspectiveTransform(points, to_canvas))
    covered = nearest >= 0
    ring, spoke = np.divmod(nearest[covered] & (2**INDEX_BITS - 1), AROUND)
    up, table = view[:, 2], (low[2] - middle[2]) / size
    light = view @ _direction(rng.uniform(0, 2 * np.pi), rng.uniform(0.05, 0.85))
    # Sliding each point down the light onto the table gives both the cast shadow and what the light reaches.
    onto_table = np.r_[
        np.c_[np.eye(3) - np.outer(light, up) / (light @ up), light * table / (light @ up)], [[0, 0, 0, 1]]
    ]
    from_light = to_canvas @ onto_table
    from_light[2] = np.r_[up, 0]
    cast = cv2.perspectiveTransform(points, from_light)
    first_lit = _nearest(cast)
    lit: np.ndarray = np.ones(covered.shape, np.float32)
    lit[covered] = first_lit.ravel()[_cell(cast[ring, spoke])] >> INDEX_BITS < _level(cast[ring, spoke, 2] + 0.05)
    softness = paint.log_uniform(rng, 0.8, 12)
    lit = cv2.GaussianBlur(lit, (0, 0), 0.5 + softness / 2)

    depth = np.zeros(covered.shape, np.float32)
    depth[covered] = points[ring, spoke] @ up - table
    hollow = np.sum([(cv2.blur(depth, (span, span)) - depth).clip(0) for span in (7, 21, 45)], axis=0)
    sky = np.exp(-rng.uniform(1, 7) * hollow[covered])
    pixels = np.zeros((CANVAS_PX, CANVAS_PX, 4), np.uint8)
    pixels[covered, :3] = 255 * _shade(solid, points, ring, spoke, light, up, lit[covered], sky, rng)
    pixels[covered, 3] = 255
    spread = (int(rng.choice([7, 13, 25])),) * 2
    contact = cv2.blur(cv2.blur(covered.astype(np.float32), spread), spread) * min(1.0, 4 * float(depth.max()))
    shadow = cv2.GaussianBlur((first_lit >= 0).astype(np.float32), (0, 0), softness)
    shadow = 1 - (1 - rng.uniform(0, 0.85) * shadow) * (1 - rng.uniform(0, 0.7) * contact)
    outline = cv2.convexHull(cv2.findNonZero(pixels[..., 3])).reshape(-1, 2).astype(float)
    rim = solid.rim
    if rim is not None:
        rim = cv2.perspectiveTransform(cv2.transform(rim[None], to_camera), to_canvas)[0, :, :2]
        outward = rim - rim.mean(axis=0)
        rim = rim + SPREAD_PX * outward / np.linalg.norm(outward, axis=1, keepdims=True)
    softened = cv2.GaussianBlur(pixels, (3, 3), 0.55)
    return Sprite(softened, (255 * shadow).astype(np.uint8), outline, solid.is_cap, rim, solid.traits)


def _direction(azimuth: float, from_zenith: float) -> np.ndarray:
    return np.array([np.cos(azimuth) * np.sin(from_zenith), np.sin(azimuth) * np.sin(from_zenith), np.cos(from_zenith)])


def _cell(points: np.ndarray) -> np.ndarray:
    u, v = ((points[..., axis] + 0.5).astype(np.int32).clip(0, CANVAS_PX - 1) for axis in (0, 1))
    return v * CANVAS_PX + u


def _level(height: np.ndarray) -> np.ndarray:
    return ((height + 2) * 4000).astype(np.int32)


def _nearest(points: np.ndarray) -> np.ndarray:
    """A z-buffer: in each pixel, the highest point's level and index packed into one integer, or -1."""
    packed = _level(points[..., 2]).ravel() << INDEX_BITS | np.arange(ALONG * AROUND, dtype=np.int32)
    buffer = np.full(CANVAS_PX**2, -1, np.int32)
    np.maximum.at(buffer, _cell(points).ravel(), packed)
    return buffer.reshape(CANVAS_PX, CANVAS_PX)


def _shade(
    solid: Solid,
    points: np.ndarray,
    ring: np.ndarray,
    spoke: np.ndarray,
    light: np.ndarray,
    up: np.ndarray,
    lit: np.ndarray,
    sky: np.ndarray,
    rng: Generator,
) -> np.ndarray:
    """The colour of each visible point: one lamp, the sky, and a mirrored room with bright windows."""
    along = points[np.minimum(ring + 1, ALONG - 1), spoke] - points[np.maximum(ring - 1, 0), spoke]
    normal = np.cross(along, points[ring, (spoke + 1) % AROUND] - points[ring, spoke - 1])
    normal[:, 2] += 1e-9  # on the axis, a ring has no direction
    normal /= np.copysign(np.linalg.norm(normal, axis=1), normal[:, 2])[:, None]
    radial = solid.face[ring].clip(0, 1) * (paint.ARTWORK_PX / 2 - 1)
    u, v = ((paint.ARTWORK_PX / 2 + radial * wave(angles())[spoke]).astype(int) for wave in (np.cos, np.sin))
    which = solid.material_of[ring]
    albedo = np.array([material.colour for material in solid.materials], np.float32)[which]
    metal, gloss, glow = np.array([(m.metal, m.gloss, m.glow) for m in solid.materials], np.float32)[which].T
    for index, material in enumerate(solid.materials):
        here = which == index
        if material.artwork is not None:
            albedo[here] = material.artwork[v[here], u[here]]
        if material.relief is not None:
            normal[here, :2] += np.dstack(np.gradient(material.relief))[v[here], u[here]]
    wear = 1 + paint.log_uniform(rng, 0.004, 0.07) * paint.noise(rng, paint.ARTWORK_PX, rng.uniform(5, 50))[v, u]
    albedo = (albedo * wear[:, None]).clip(0.03, 1) ** GAMMA

    mirrored = 2 * normal[:, 2:] * normal - (0, 0, 1) + points[ring, spoke] * (0.25, 0.25, 0)
    room = np.exp(rng.uniform(0.3, 1.1) * paint.noise(rng, 64, rng.uniform(3, 10))) * 0.6
    room = room[tuple((32 + 24 * mirrored[:, :2]).astype(int).clip(0, 63).T)]
    room *= np.where(mirrored @ up > 0, 1, rng.uniform(0.1, 0.9))
    glint = (mirrored @ light).clip(0, 1) ** (4 + 90 * gloss**2) * lit * paint.log_uniform(rng, 0.5, 8)
    ambient = rng.uniform(0.2, 0.9)
    diffuse = ambient * sky * (0.65 + 0.35 * normal @ up) + (1 - ambient) * lit * (normal @ light).clip(0) / (
        light @ up
    )
    diffuse += glow * (0.8 - diffuse)
    sheen = rng.uniform(0.02, 0.08)
    shine = (gloss * room + (1 - gloss) * 0.7) * sky + glint
    linear = (
        albedo * (diffuse + metal * (shine - diffuse))[:, None] + (gloss * (sheen * room * sky + 0.15 * glint))[:, None]
    )
    return (linear * rng.uniform(0.7, 1.25)).clip(0, 1) ** (1 / GAMMA)
