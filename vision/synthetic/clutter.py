"""Things that are not caps, the round and cap-sized ones above all."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from vision.synthetic import paint
from vision.synthetic.machine_parts import bearing, bolt_head, hole, screw_head, sensor, tablet
from vision.synthetic.round_parts import bush, lid, lid_top, stopper
from vision.synthetic.solid import (
    ALONG,
    AROUND,
    Material,
    Solid,
    angles,
    circle,
    colour_from_above,
    flats,
    metal,
    plastic,
    posed,
    turn,
)
from vision.traits import Traits


def any_clutter(rng: Generator) -> Solid:
    odds = {coin: 18, washer: 6, nut: 5, ring: 5, button: 2, chip: 5, lump: 16, scallop: 4, gem: 4, block: 10, rod: 13}
    odds |= {vessel: 2, screw_head: 6, bolt_head: 3, sensor: 3, hole: 2, tablet: 3}
    odds |= {lid: 5, lid_top: 3, stopper: 3, bush: 3, bearing: 3}
    shares = np.array(list(odds.values())) / sum(odds.values())
    solid = list(odds)[rng.choice(len(odds), p=shares)](rng)
    return solid if solid.rim is None else replace(solid, traits=Traits(colour_from_above(solid)))


def coin(rng: Generator) -> Solid:
    design = paint.relief(rng, int(rng.integers(2, 5)))
    tarnish = 1 + rng.normal(0, 0.11) * design + rng.uniform(0, 0.1) * paint.noise(rng, paint.ARTWORK_PX, 7)
    alloys = [metal(rng), metal(rng)]
    depth = paint.log_uniform(rng, 0.15, 3)
    edge, centre = (replace(m, artwork=m.colour * tarnish[..., None], relief=design * depth) for m in alloys)
    thick, lip = rng.uniform(0.1, 0.2), rng.uniform(0.86, 0.95)
    face = [(0, thick, int(rng.random() < 0.25), 0), (0.7, thick, 0, 0), (lip - 0.03, thick, 0, 0)]
    border = [(lip, thick + rng.uniform(0, 0.04), 0, 0), (1, thick + 0.02, 0, 1), (1, 0, 0, 1)]
    solid = turn([*face, *border], [edge, centre], paint.one_of(rng, [0, 0.004]) * np.sin(105 * angles()), 0.01)
    return replace(solid, rim=circle(1, thick))


def washer(rng: Generator) -> Solid:
    bore, thick = rng.uniform(0.25, 0.75), rng.uniform(0.06, 0.25)
    material = metal(rng) if rng.random() < 0.8 else plastic(rng)
    solid = turn([(bore, 0, 0, 0), (bore, thick, 0, 0), (1, thick, 0, 0), (1, 0, 0, 0)], [material])
    return replace(solid, rim=circle(1, thick))


def nut(rng: Generator) -> Solid:
    """A hexagonal nut or a gear."""
    bore, thick = rng.uniform(0.35, 0.65), rng.uniform(0.4, 0.95)
    outline = flats() if rng.random() < 0.8 else 0.13 * np.tanh(4 * np.sin(rng.integers(6, 15) * angles()))
    thread = [(bore + 0.05 * (k % 2), thick * k / 7, 0, 0) for k in range(8)]
    outside = [(0.95, thick, 0, 0), (1, thick - 0.08, 0, 1), (1, 0, 0, 1), (bore, 0, 0, 0)]
    solid = turn([*thread, *outside], [metal(rng)], outline)
    return posed(solid, np.pi / 2) if rng.random() < 0.15 else solid


def ring(rng: Generator) -> Solid:
    """A finger ring, an O-ring, a key ring or a roll of tape: the table shows through."""
    wide, high = paint.log_uniform(rng, 0.04, 0.25), paint.log_uniform(rng, 0.05, 0.35)
    section = [(1 + wide * np.cos(a), high * np.sin(a), 0, 0) for a in np.linspace(0, 2 * np.pi, 16)]
    solid = turn(section, [metal(rng) if rng.random() < 0.55 else plastic(rng)], fillet=0.005)
    return replace(solid, rim=circle(1 + wide, 0))


def button(rng: Generator) -> Solid:
    material = plastic(rng)
    holes = np.tile(material.colour, (paint.ARTWORK_PX, paint.ARTWORK_PX, 1))
    apart, size = int(rng.uniform(12, 22)), int(rng.uniform(5, 10))
    for u, v in [(1, 0), (-1, 0), (0, 1), (0, -1)][: rng.choice([2, 4])]:
        cv2.circle(holes, (64 + u * apart, 64 + v * apart), size, (material.colour * 0.25).tolist(), -1)
    profile = [(0, 0.15, 0, 0), (0.68, 0.15, 0, 0), (0.8, rng.uniform(0.15, 0.3), 0, 0), (1, 0.2, 0, 0), (1, 0, 0, 0)]
    return replace(turn(profile, [replace(material, artwork=holes)], fillet=0.05), rim=circle(0.98, 0.18))


def chip(rng: Generator) -> Solid:
    """A gaming token: a thin disc with blocks of colour around its edge."""
    material = plastic(rng)
    face, ink, blocks = paint.artwork(rng, material.colour), paint.colour(rng).tolist(), int(rng.choice([4, 6, 8]))
    for start in np.arange(blocks) * 360 / blocks:
        cv2.ellipse(face, (64, 64), (58, 58), 0, start, start + 90 / blocks, ink, 12)
    solid = turn([(0, 0.16, 0, 0), (1, 0.16, 0, 0), (1, 0, 0, 0)], [replace(material, artwork=face)])
    return replace(solid, rim=circle(1, 0.16))


def scallop(rng: Generator) -> Solid:
    """A sea shell, a leaf or a flower: ribbed like a crown, but the ribs run to one point."""
    ribs, lopsided = np.sin(rng.integers(5, 30) * angles()), rng.uniform(0, 0.25) * np.cos(3 * angles())
    height = rng.uniform(0.2, 0.6) * rng.choice([-1, 1])
    profile = [(np.sin(a), height * np.cos(a), 0, np.sin(a)) for a in np.linspace(0, np.pi / 2, 10)]
    pale = Material(paint.near(rng, (0.8, 0.88, 0.95)), glow=0.4)
    solid = turn(profile, [pale if rng.random() < 0.5 else plastic(rng)], rng.uniform(0.01, 0.06) * ribs + lopsided / 2)
    points = solid.points.copy()
    points[..., 0] += rng.uniform(0.4, 0.9) * (1 - solid.face[:, None])
    points[..., 2] += 0.015 * solid.face[:, None] * ribs
    return replace(solid, points=points)


def gem(rng: Generator) -> Solid:
    """A many-sided die, a crystal or a chip of stone: a ball cut by planes."""
    material = plastic(rng)
    marked = replace(material, artwork=paint.artwork(rng, material.colour)) if rng.random() < 0.5 else material
    ball = turn([(np.sin(a), np.cos(a), 0, 0) for a in np.linspace(0, np.pi, 16)], [marked])
    planes = rng.normal(size=(rng.integers(10, 30), 3)).astype(np.float32)
    planes /= np.linalg.norm(planes, axis=1, keepdims=True)
    nearest = (planes @ ball.points.reshape(-1, 3).T).max(axis=0).clip(0.7).reshape(ALONG, AROUND, 1)
    return replace(ball, points=ball.points / nearest)


def lump(rng: Generator) -> Solid:
    """A ball, a sweet, a pebble, a walnut, a peanut or crumpled foil."""
    shell = Material(paint.near(rng, (0.3, 0.48, 0.68), (0.48, 0.68, 0.82), (0.15, 0.22, 0.4)), gloss=0.1)
    material = [shell, plastic(rng), metal(rng)][rng.choice(3, p=[0.45, 0.4, 0.15])]
    mottle = 1 + rng.uniform(0, 0.2) * paint.noise(rng, paint.ARTWORK_PX, paint.log_uniform(rng, 4, 40))
    printed = paint.artwork(rng, material.colour) if rng.random() < 0.06 else material.colour * mottle[..., None]
    waist = rng.uniform(0.15, 0.4) if rng.random() < 0.25 else 0
    arc, pointed = np.linspace(0, np.pi, 24), paint.one_of(rng, [1, rng.uniform(0.7, 1.8)])
    profile = [(np.sin(a) ** pointed * (1 - waist * np.sin(a) ** 12), np.cos(a), 0, 0) for a in arc]
    pitted = paint.noise(rng, paint.ARTWORK_PX, rng.uniform(12, 50)) * paint.one_of(rng, [0, rng.uniform(0.1, 0.8)])
    solid = turn(profile, [replace(material, artwork=printed, relief=pitted)], fillet=0.05)
    rough = rng.choice([0, 1, 1]) * sum(
        rng.uniform(0, 0.5 / cells) * paint.noise(rng, AROUND, cells)[:ALONG] for cells in (6, 18, 45)
    )
    solid = replace(solid, points=solid.points * (1 + rough * solid.face[:, None])[..., None].astype(np.float32))
    length = rng.uniform(1.8, 2.8) if waist else paint.one_of(rng, [1, rng.uniform(1, 2.4), rng.uniform(1, 1.5)])
    return posed(solid, np.pi / 2, scale=(1, rng.uniform(0.7, 1), length))


def block(rng: Generator) -> Solid:
    """A die, an eraser, a key cap, a peg or a small box."""
    material = plastic(rng) if rng.random() < 0.8 else metal(rng)
    top = replace(material, artwork=paint.artwork(rng, material.colour)) if rng.random() < 0.5 else material
    if rng.random() < 0.25:
        pips = np.tile(material.colour, (paint.ARTWORK_PX, paint.ARTWORK_PX, 1))
        for u, v in rng.integers(-1, 2, (5, 2)):
            cv2.circle(pips, (64 + 32 * int(u), 64 + 32 * int(v)), 11, (1 - material.colour.round()).tolist(), -1)
        top = replace(material, artwork=pips)
    power, high = rng.uniform(4, 20), rng.uniform(0.2, 2)
    square = (np.abs(np.cos(angles())) ** power + np.abs(np.sin(angles())) ** power) ** (-1 / power) - 1
    profile = [(0, high, 1, 0), (1, high, 0, 1), (1, 0, 0, 1)]
    solid = turn(profile, [material, top], square, rng.uniform(0.01, 0.1))
    return posed(solid, scale=(1, paint.one_of(rng, [1, paint.log_uniform(rng, 0.15, 1)]), rng.uniform(0.3, 1)))


def rod(rng: Generator) -> Solid:
    """A pen, a battery, a cork, a screw or a glue stick, lying down."""
    length, parts = paint.log_uniform(rng, 2.8, 12), int(rng.integers(1, 5))
    materials = [plastic(rng) if rng.random() < 0.65 else metal(rng) for _ in range(parts)]
    ends = np.r_[0, np.sort(rng.uniform(0, length, parts - 1)), length]
    profile = [(0.0, 0.0, 0, 0.0)]
    for part in range(parts):
        radius, taper, thread = rng.uniform(0.5, 1), paint.one_of(rng, [1, 1, 0.6]), paint.one_of(rng, [0, 0, 0, 0.15])
        for k, share in enumerate(np.linspace(0, 0.99, 20)):
            place = ends[part] + share * (ends[part + 1] - ends[part])
            profile.append((radius * (1 + (taper - 1) * share) - thread * (k % 2), place, part, 0))
    materials = [replace(m, artwork=paint.artwork(rng, m.colour)) if rng.random() < 0.4 else m for m in materials]
    solid = turn([*profile, (0, length, 0, 0)], materials, fillet=paint.log_uniform(rng, 0.04, 0.25))
    wrapped = replace(solid, face=np.abs(np.linspace(-1, 1, ALONG)))  # the print runs along the side
    return posed(wrapped, np.pi / 2, scale=(1, paint.one_of(rng, [1, rng.uniform(0.4, 1)]), 1))


def vessel(rng: Generator) -> Solid:
    """An open bottle seen from above: a lip around a dark hole, on wider shoulders."""
    glass = replace(plastic(rng), gloss=1.0)
    dark = Material(glass.colour * rng.uniform(0.05, 0.5), gloss=0.8)
    neck, high = rng.uniform(0.3, 0.6), rng.uniform(1.5, 2.5)
    mouth = [(0, 0.2, 1, 0), (0.72 * neck, 0.2, 1, 0), (0.72 * neck, high, 0, 0), (neck, high, 0, 0)]
    return turn([*mouth, (neck, 1.2, 0, 0), (1, 0.6, 0, 0), (1, 0, 0, 0)], [glass, dark], fillet=0.05)
