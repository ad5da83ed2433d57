"""Screw caps and crown caps in every attitude. The unit of length is the cap's outer radius."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from vision.synthetic import paint
from vision.synthetic.solid import Corner, Material, Solid, angles, circle, colour_from_above, posed, turn
from vision.traits import Traits, commonest_colour

SIDE, TOP, LINER, BARE = range(4)
"""The order of a cap's materials."""
TEETH = 21


def any_cap(rng: Generator) -> Solid:
    return replace(screw_cap(rng) if rng.random() < 0.52 else crown_cap(rng), is_cap=True)


def screw_cap(rng: Generator) -> Solid:
    height, wall, fillet = rng.uniform(0.5, 1.25), rng.uniform(0.05, 0.16), paint.log_uniform(rng, 0.004, 0.08)
    shoulder = 1 - paint.one_of(rng, [0, rng.uniform(0, 0.14)])
    dish, step = paint.one_of(rng, [0, 0, rng.uniform(-0.07, 0.04)]), rng.uniform(0.55, 0.93) * shoulder
    if rng.random() < 0.3:  # as plain as a cylinder, with a crisp edge
        fillet, shoulder, dish = 0.002, 1.0, 0.0
    band, inner, under = rng.uniform(0.05, 0.3) * height, shoulder - wall, height - 0.1
    seal, lip = inner - paint.log_uniform(rng, 0.08, 0.35), rng.uniform(0.025, 0.07)
    plug = under - paint.one_of(rng, [0.02, rng.uniform(0.1, 0.35)])
    turns, pitch = np.linspace(rng.uniform(0.1, 0.4), 1, rng.choice([5, 7, 9])), rng.uniform(0.03, 0.09)
    profile: list[Corner] = [
        (0, height + dish + rng.uniform(0, 0.03), TOP, 0),
        (step, height + dish, TOP, 0),
        (step + 0.04, height, TOP, 0),
        (shoulder, height, SIDE, 0),  # down the ribbed wall
        (shoulder, height - 0.08, SIDE, 1),
        ((1 + shoulder) / 2, band + 0.03, SIDE, 1),
        (1, band, SIDE, 0),  # the tamper band
        (1, 0, SIDE, paint.one_of(rng, [0, 0.6])),
        (1 - wall, 0, SIDE, 0),  # and up the thread
        *((inner - pitch * (k % 2), level * under, SIDE, 0) for k, level in enumerate(turns)),
        (seal, under, SIDE, 0),  # the ring that plugs the bottle's neck
        (seal, plug, SIDE, 0),
        (seal - lip, plug, SIDE, 0),
        (seal - 1.3 * lip, under, LINER, 0),
        (0.09, under, LINER, 0),  # the pip where the plastic entered the mould
        (0, under - paint.one_of(rng, [0, 0.06]), LINER, 0),
    ]
    ribs = paint.one_of(rng, [0, 0.008, 0.015, 0.025]) * np.tanh(
        2 * np.sin(rng.choice([24, 30, 42, 60, 84]) * angles())
    )
    materials = _plastics(rng)
    if rng.random() < 0.25:  # the ribs run on over the shoulder
        materials[TOP] = replace(materials[TOP], relief=paint.knurl(rng) * rng.uniform(0.3, 2))
    solid = turn(profile, materials, ribs, fillet, shoulder)
    attitude = rng.random()
    colour = commonest_colour(
        solid.materials[SIDE].colour, solid.materials[SIDE].metal > 0
    )  # whatever is printed on it
    if attitude < 0.42:
        return replace(solid, rim=circle(shoulder - 0.4 * fillet, height - 0.4 * fillet), traits=Traits(colour, False))
    if attitude < 0.8:
        return replace(posed(solid, np.pi), rim=circle(1 - 0.4 * fillet, -0.4 * fillet), traits=Traits(colour, True))
    return replace(posed(solid, np.pi / 2 + rng.normal(0, 0.12)), traits=Traits(colour))


def crown_cap(rng: Generator) -> Solid:
    height, shoulder = rng.uniform(0.34, 0.46), rng.uniform(0.8, 0.9)
    under, bead, swell = height - 0.04, shoulder - rng.uniform(0.06, 0.18), paint.log_uniform(rng, 0.005, 0.07)
    profile: list[Corner] = [
        (0, height + rng.uniform(0, 0.05), TOP, 0),
        (0.5, height + 0.012, TOP, 0),
        (shoulder - 0.09, height, TOP if rng.random() < 0.7 else SIDE, 0),
        (shoulder - 0.01, height - 0.07, SIDE, 0),  # down the skirt
        (shoulder + 0.02, 0.55 * height, SIDE, 0.45),
        (0.96, 0.04, SIDE, 1),
        (0.96, 0, BARE, 1),  # and up its inside
        (0.92, 0.01, BARE, 1),
        (shoulder - 0.02, 0.5 * height, BARE, 0.45),
        (shoulder - 0.06, under - 0.03, BARE, 0),
        (bead + 0.04, under, LINER, 0),  # the bead that seals on the glass
        (bead, under - swell, LINER, 0),
        (bead - 0.07, under - swell, LINER, 0),
        (bead - rng.uniform(0.1, 0.2), under, LINER, 0),
        (0, under, LINER, 0),
    ]
    teeth = rng.uniform(0.04, 0.13) * (np.abs(np.sin(TEETH / 2 * angles())) ** rng.uniform(0.8, 3) - 0.55)
    solid = turn(profile, _tinplate(rng), teeth, 0.015, shoulder)
    colour, attitude = colour_from_above(solid), rng.random()
    if attitude < 0.73 and rng.random() < 0.3:  # the crease that an opener leaves
        solid = _folded(solid, rng.uniform(-0.05, 0.13), 0.4, 1.0)
    if attitude < 0.39:
        return replace(solid, rim=circle(shoulder - 0.02, height - 0.05), traits=Traits(colour, False))
    if attitude < 0.73:
        return replace(posed(solid, np.pi), rim=circle(0.97, 0), traits=Traits(None, True))
    if attitude < 0.77:
        return posed(solid, np.pi / 2 + rng.normal(0, 0.15))
    solid.points[..., 2] -= 0.8 * teeth * (1 - solid.points[..., 2] / height).clip(0)  # crushing splays the teeth
    crushed = _folded(solid, rng.uniform(0.7, 1.5), rng.uniform(0.15, 0.5), rng.uniform(0.3, 0.8))
    roll = rng.choice([np.pi, np.pi / 2, rng.uniform(0.6, np.pi)], p=[0.35, 0.25, 0.4]) + rng.normal(0, 0.3)
    return posed(crushed, roll, rng.normal(0, 0.12), (rng.uniform(1, 1.15), 1, 1))


def _plastics(rng: Generator) -> list[Material]:
    metal = rng.random() < 0.08
    side = Material(paint.colour(rng), 0.8 * metal, rng.uniform(0.05, 0.9), glow=rng.uniform(0, 0.7) * (not metal))
    if rng.random() < 0.28:  # white and unpigmented plastics, which let so much light through that they look flat
        milky = paint.near(rng, (0.92, 0.95, 0.95), (0.82, 0.9, 0.92), darkest=0.8)
        side = Material(milky, 0, rng.uniform(0.3, 1), glow=rng.uniform(0.4, 0.9))
    top = replace(side, artwork=paint.artwork(rng, side.colour)) if rng.random() < 0.6 else side
    foam = paint.near(rng, (0.95, 0.95, 0.95), (0.9, 0.85, 0.8), (0.9, 0.7, 0.5))
    liner = replace(side, colour=foam) if rng.random() < 0.25 else side
    return [side, _moulded(rng, top), _moulded(rng, liner)]


def _tinplate(rng: Generator) -> list[Material]:
    if rng.random() < 0.45:
        side = Material(paint.near(rng, paint.GOLD, paint.SILVER, paint.BRASS), rng.uniform(0.5, 1), rng.random())
    else:
        side = Material(paint.colour(rng), rng.uniform(0, 0.5), rng.uniform(0.4, 1))
    ink = paint.colour(rng) if rng.random() < 0.5 else paint.near(rng, (0.92, 0.95, 0.95), darkest=0.8)
    ground = side if rng.random() < 0.6 else replace(side, colour=ink, metal=rng.uniform(0, 0.4))
    top = replace(ground, artwork=paint.artwork(rng, ground.colour)) if rng.random() < 0.82 else side
    tin = paint.near(rng, paint.SILVER, paint.SILVER, paint.BRASS, paint.GOLD, darkest=0.45)
    plastic = paint.near(rng, (0.92, 0.94, 0.94), (0.72, 0.84, 0.88), (0.62, 0.62, 0.6), darkest=0.6)
    liner = Material(tin + (plastic - tin) * rng.uniform(0.2, 1), rng.uniform(0, 0.4), rng.random())
    if rng.random() < 0.25:  # bright and flat, as under a ring light
        liner = replace(liner, colour=plastic, metal=0, glow=rng.uniform(0.6, 1))
    if rng.random() < 0.15:  # a prize code
        liner = replace(liner, artwork=liner.colour * (1 - rng.uniform(0.2, 0.8) * paint.motif(rng)[..., None]))
    materials = [side, top, _moulded(rng, liner), Material(tin, rng.uniform(0.4, 1), rng.uniform(0.3, 1))]
    return [_worn(rng, material) for material in materials] if rng.random() < 0.2 else materials


def _worn(rng: Generator, material: Material) -> Material:
    """With patches of rust, dirt or bare metal."""
    field = sum(paint.noise(rng, paint.ARTWORK_PX, cells) for cells in (5, 14, 40))
    patches = np.clip(field - rng.uniform(0, 2.5), 0, 1)[..., None] * rng.uniform(0.5, 1)
    clean = material.colour if material.artwork is None else material.artwork
    stain = paint.near(rng, (0.15, 0.27, 0.5), (0.25, 0.28, 0.3), paint.SILVER)
    return replace(material, artwork=clean + (stain - clean) * patches)


def _moulded(rng: Generator, material: Material) -> Material:
    """Now and then with raised lettering, or with the fine rings that a mould leaves."""
    kind = rng.random()
    if kind > 0.45:
        return material
    relief = paint.relief(rng, 2) if kind < 0.2 else paint.grooves(rng)
    return replace(material, relief=relief * rng.uniform(0.1, 1))


def _folded(solid: Solid, angle: float, width: float, skirt_at_fold: float) -> Solid:
    """Bend both halves towards the skirt by `angle`, over `width` either side of the x axis."""
    x, y, z = solid.points.transpose(2, 0, 1)
    top = z.max()
    depth = (z - top) * (skirt_at_fold + (1 - skirt_at_fold) * np.abs(y))
    curved = y.clip(-width, width)
    heading, straight = curved * (angle / width), y - curved
    cos, sin = np.cos(heading), np.sin(heading)
    radius = width / angle + depth
    bent = np.dstack([x, radius * sin + straight * cos, radius * cos - straight * sin - width / angle + top])
    return replace(solid, points=bent.astype(np.float32))
