"""Round parts other than caps, which a user may want picked: the detector must propose them, and call none a cap."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from vision.synthetic import paint
from vision.synthetic.solid import Corner, Material, Solid, angles, circle, metal, plastic, posed, turn


def lid(rng: Generator) -> Solid:
    """The inside of a jar's lid or the end of a tin: far shallower for its width than a cap, and with no teeth."""
    tin, depth, edge = metal(rng), rng.uniform(0.06, 0.2), rng.uniform(0.04, 0.1)
    lining = Material(paint.near(rng, (0.8, 0.9, 0.93), paint.GOLD), gloss=0.8) if rng.random() < 0.4 else tin
    floor = replace(lining, relief=paint.grooves(rng) * rng.uniform(0.2, 2))
    curl = [(1 - edge, 0, 0, 0), (1 - edge, depth, 0, 0), (1, depth, 0, 0), (1, 0, 0, 0)]
    return replace(turn([(0, rng.uniform(0, 0.04), 1, 0), *curl], [tin, floor]), rim=circle(1, depth))


def lid_top(rng: Generator) -> Solid:
    """A jar's lid from outside: a sunken panel with a vacuum button, in a rounded shoulder."""
    lacquer = metal(rng) if rng.random() < 0.5 else replace(plastic(rng), gloss=rng.uniform(0.6, 1))
    panel = replace(lacquer, artwork=paint.artwork(rng, lacquer.colour)) if rng.random() < 0.35 else lacquer
    high, sunk, button = rng.uniform(0.15, 0.32), rng.uniform(0.02, 0.06), rng.uniform(0.3, 0.5)
    shoulder = rng.uniform(0.75, 0.88)
    profile: list[Corner] = [(0, high - sunk / 3, 1, 0), (button, high - sunk / 2, 1, 0)]
    profile += [(button + 0.04, high - sunk, 1, 0), (shoulder - 0.05, high - sunk, 0, 0), (shoulder, high, 0, 0)]
    profile += [(0.97, high, 0, 0), (0.97, 0.05, 0, 0), (1, 0.04, 0, 0), (1, 0, 0, 0)]
    return replace(turn(profile, [lacquer, panel], fillet=0.015), rim=circle(0.96, high))


def stopper(rng: Generator) -> Solid:
    """A vial's rubber stopper, either way up: a flange with a target ring, and a hollow plug."""
    grey = paint.near(rng, (0.5, 0.5, 0.5), (0.2, 0.25, 0.6), darkest=0.4)
    rubber = Material(grey if rng.random() < 0.7 else paint.colour(rng), gloss=rng.uniform(0, 0.3))
    plug, long, flange, target = rng.uniform((0.55, 0.4, 0.2, 0.2), (0.72, 0.8, 0.4, 0.4))
    high = long + flange
    profile: list[Corner] = [(0, high - 0.04, 0, 0), (target, high - 0.04, 0, 0), (target + 0.03, high + 0.04, 0, 0)]
    profile += [(target + 0.1, high, 0, 0), (1, high, 0, 0), (1, long, 0, 0), (plug, long, 0, 0), (plug, 0, 0, 0)]
    profile += [(0.6 * plug, 0, 0, 0), (0.5 * plug, long, 0, 0), (0, long, 0, 0)]
    solid = turn(profile, [rubber])
    if rng.random() < 0.65:
        return replace(solid, rim=circle(0.99, high))
    return replace(posed(solid, np.pi), rim=circle(0.99, -long))


def bush(rng: Generator) -> Solid:
    """A spacer, a bush or a wheel: a thick cylinder around a bore, now and then with a groove or with teeth."""
    material = metal(rng) if rng.random() < 0.55 else plastic(rng)
    bore, high, groove = rng.uniform(0.12, 0.65), paint.log_uniform(rng, 0.3, 2.5), paint.one_of(rng, [0, 0.12])
    hub = bore + 0.12
    profile: list[Corner] = [(bore, 0, 0, 0), (bore, high, 0, 0), (hub, high, 0, 0), (hub + 0.02, high - groove, 0, 0)]
    profile += [(0.86, high - groove, 0, 0), (0.88, high, 0, 0), (1, high, 0, 1), (1, 0, 0, 1)]
    teeth = paint.one_of(rng, [0, 0, 0.02]) * np.tanh(3 * np.sin(30 * angles()))
    return replace(turn(profile, [material], teeth), rim=circle(0.99, high))
