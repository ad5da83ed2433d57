"""The round things that a camera meets on a machine, and other small goods that are no caps."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from vision.synthetic import paint
from vision.synthetic.solid import Corner, Material, Solid, circle, flats, metal, plastic, turn

_MIDDLE = paint.ARTWORK_PX // 2


def screw_head(rng: Generator) -> Solid:
    """A flat or domed head with a hexagon socket, a slot or a cross, now and then on a washer."""
    steel, recess = _steel(rng), np.zeros((paint.ARTWORK_PX,) * 2, np.uint8)
    if rng.random() < 0.6:
        corners = np.arange(6) * np.pi / 3
        hexagon = _MIDDLE + rng.uniform(26, 42) * np.c_[np.cos(corners), np.sin(corners)]
        cv2.fillPoly(recess, [hexagon.astype(np.int32)], (255,), cv2.LINE_AA)
    else:
        reach, width = int(rng.uniform(28, 62)), int(rng.integers(7, 16))
        for u, v in [(reach, 0), (0, reach)][: rng.integers(1, 3)]:
            cv2.line(recess, (_MIDDLE - u, _MIDDLE - v), (_MIDDLE + u, _MIDDLE + v), (255,), width)
    depth = cv2.GaussianBlur(recess.astype(np.float32) / 255, (0, 0), rng.uniform(0.8, 2.5))
    face = replace(steel, artwork=steel.colour * (1 - rng.uniform(0.4, 0.95) * depth[..., None]), relief=-4 * depth)
    head, high, dome = (
        paint.one_of(rng, [1, rng.uniform(0.6, 0.85)]),
        rng.uniform(0.2, 1.3),
        paint.one_of(rng, [0, 0.3]),
    )
    top = [(head * share, high + dome * (1 - share**2), 1, 0) for share in (0, 0.4, 0.7, 0.9)]
    profile = [*top, (head, high - 0.06, 0, 0), (head, 0.12, 2, 0), (1.001, 0.12, 2, 0), (1.001, 0, 2, 0)]
    return turn(profile, [steel, face, _steel(rng)], face_radius=head)


def bolt_head(rng: Generator) -> Solid:
    """A hexagonal head, or a nut on its stud, on a washer."""
    steel, head, high = _steel(rng), rng.uniform(0.6, 0.85), rng.uniform(0.5, 0.9)
    stamped = replace(steel, relief=paint.relief(rng, 1) * rng.random())
    stud = high + paint.one_of(rng, [0, rng.uniform(0.1, 0.6)])
    profile: list[Corner] = [(0, stud, 1, 0), (0.55 * head, stud, 0, 0), (0.56 * head, high, 0, 0)]
    profile += [(0.95 * head, high, 0, 0), (head, high - 0.08, 0, head), (head, 0.12, 2, head)]
    profile += [(1, 0.12, 2, 0), (1, 0, 2, 0)]
    return turn(profile, [steel, stamped, _steel(rng)], flats())


def sensor(rng: Generator) -> Solid:
    """The face of a barrel sensor, a lamp or a push button, in its lock nut or bezel."""
    face, high, steel = rng.uniform(0.45, 0.75), rng.uniform(0.4, 1.5), _steel(rng)
    nut = rng.uniform(0.2, 0.4)
    profile = [(0, high + rng.uniform(0, 0.2), 1, 0), (face - 0.08, high, 0, 0), (face, high, 0, 0)]
    profile += [(face, nut, 0, 0), (0.95, nut, 0, 0), (1, nut - 0.06, 0, 1), (1, 0, 0, 1)]
    return turn(profile, [steel, replace(plastic(rng), gloss=1.0)], flats() * (rng.random() < 0.7))


def hole(rng: Generator) -> Solid:
    """A countersunk hole, drawn flat: it casts no shadow."""
    bore, inside = rng.uniform(0.5, 0.92), Material(np.full(3, rng.uniform(0.03, 0.25), np.float32), gloss=0.0)
    return turn([(0, 0, 1, 0), (bore, 0, 0, 0), (1, 0.03, 0, 0)], [metal(rng), inside], fillet=0.005)


def bearing(rng: Generator) -> Solid:
    bore, high = rng.uniform(0.25, 0.55), rng.uniform(0.4, 0.8)
    seal = plastic(rng) if rng.random() < 0.5 else metal(rng)
    inner = [(bore, 0, 0, 0), (bore, high, 0, 0), (bore + 0.14, high, 1, 0), (bore + 0.15, high - 0.05, 1, 0)]
    outer = [(0.85, high - 0.05, 0, 0), (0.86, high, 0, 0), (1, high, 0, 0), (1, 0, 0, 0)]
    return replace(turn([*inner, *outer], [metal(rng), seal]), rim=circle(1, high))


def tablet(rng: Generator) -> Solid:
    """A domed pill with a score across it, or a printed badge."""
    material, dome = plastic(rng), rng.uniform(0.15, 0.35)
    if rng.random() < 0.4:
        material, edge = replace(material, artwork=paint.artwork(rng, material.colour), gloss=1.0), 0.08
    else:
        score = cv2.line(np.zeros((paint.ARTWORK_PX,) * 2, np.float32), (0, _MIDDLE), (127, _MIDDLE), (1,), 4)
        chalk = 0.6 + 0.4 * material.colour
        material, edge = Material(chalk, gloss=0.1, relief=cv2.GaussianBlur(score, (0, 0), 1.5) * -4), 0.3
    top = [(share, edge + dome * np.sqrt(1 - share**2), 0, 0) for share in np.sin(np.linspace(0, np.pi / 2, 8))]
    return replace(turn([*top, (1, 0, 0, 0)], [material], fillet=0.05), rim=circle(1, edge))


def _steel(rng: Generator) -> Material:
    """Bright, or blackened."""
    bright = metal(rng)
    return bright if rng.random() < 0.7 else replace(bright, colour=bright.colour * rng.uniform(0.2, 0.5))
