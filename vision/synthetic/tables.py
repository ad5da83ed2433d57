"""What lies under the caps: paper, wood, cloth, tiles, print, trays, a machine's frame and the mess of a desk."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from vision.synthetic import paint

TABLE_PX = 320


def any_table(rng: Generator, photos: Sequence[np.ndarray]) -> np.ndarray:
    if rng.random() < 0.12:  # a bare sheet of paper
        return np.full((TABLE_PX, TABLE_PX, 3), 255 * paint.near(rng, (0.85, 0.85, 0.85)), np.uint8)
    table = _surface(rng, photos)
    for _ in range(rng.choice([0, 1, 2, 5], p=[0.45, 0.25, 0.2, 0.1])):  # trays, sheets and the table's edge
        corners = paint.rectangle(rng, rng.uniform(0, TABLE_PX, 2), rng.uniform(30, 400, 2))
        mask = cv2.fillPoly(np.zeros(table.shape[:2], np.uint8), [corners], (1,))
        cv2.copyTo(_surface(rng, photos), mask, table)
        if rng.random() < 0.6:
            cv2.polylines(table, [corners], True, _ink(rng), int(rng.integers(1, 14)), cv2.LINE_AA)
    for _ in range(rng.choice([0, 2, 8], p=[0.55, 0.3, 0.15])):
        scribble(rng, table)
    return cv2.GaussianBlur(table, (0, 0), paint.log_uniform(rng, 0.4, 1.5))


def scribble(rng: Generator, image: np.ndarray) -> None:
    """Add a cable, a paper clip, a cup's stain, a word or some crumbs."""
    place, ink = rng.uniform(0, len(image), 2).tolist(), _ink(rng)
    match rng.integers(5):
        case 0:
            heading = rng.uniform(0, 7) + np.cumsum(rng.normal(rng.normal(0, 0.1), 0.08, 50))
            path = place + 5 * np.c_[np.cos(heading), np.sin(heading)].cumsum(axis=0)
            cv2.polylines(image, [path.astype(np.int32)], False, ink, int(rng.integers(1, 7)), cv2.LINE_AA)
        case 1:
            axes, angle = rng.uniform((15, 4), (40, 12)), rng.uniform(0, 180)
            for shrink in (1, 0.65):
                cv2.ellipse(image, (place, (2 * shrink * axes).tolist(), angle), ink, 1, cv2.LINE_AA)
        case 2:
            axes = rng.uniform(15, 120) * np.array([1, rng.uniform(0.7, 1)])
            cv2.ellipse(image, (place, axes.tolist(), rng.uniform(0, 180)), ink, int(rng.integers(1, 4)), cv2.LINE_AA)
        case 3:
            mask = np.zeros(image.shape[:2], np.uint8)
            paint.write(rng, mask, (place[0], place[1]), rng.uniform(40, 220), int(rng.integers(2, 9)))
            image[mask > 127] = ink
        case _:
            for crumb in place + rng.normal(0, 50, (12, 2)):
                cv2.ellipse(image, (crumb, rng.uniform(1, 8, 2).tolist(), 0), ink, -1, cv2.LINE_AA)


def _ink(rng: Generator) -> list[float]:
    return list((255 * paint.colour(rng)).tolist())


def _surface(rng: Generator, photos: Sequence[np.ndarray]) -> np.ndarray:
    if photos and rng.random() < 0.25:
        photo = paint.one_of(rng, photos)
        side = int(min(photo.shape[:2]) * rng.uniform(0.35, 1))
        top, left = (rng.integers(extent - side + 1) for extent in photo.shape[:2])
        return cv2.resize(photo[top : top + side, left : left + side], (TABLE_PX, TABLE_PX))
    usual = paint.near(rng, (0.9, 0.9, 0.9), (0.75, 0.75, 0.75), (0.72, 0.82, 0.88), (0.35, 0.52, 0.7), darkest=0.6)
    first = usual if rng.random() < 0.55 else paint.colour(rng)
    second = paint.colour(rng) if rng.random() < 0.3 else first * rng.uniform(0.35, 0.9)
    palette = np.linspace(255 * first, 255 * second, 256).astype(np.uint8)[:, None]
    return cv2.applyColorMap((255 * _pattern(rng).clip(0, 1)).astype(np.uint8), palette)


def _pattern(rng: Generator) -> np.ndarray:
    """Where the second colour shows, from 0 to 1."""
    size, pitch = TABLE_PX, paint.log_uniform(rng, 5, 70)
    grain = paint.noise(rng, size, paint.log_uniform(rng, 30, 200)) * paint.log_uniform(rng, 0.01, 0.2)
    wave = np.sin(np.arange(size, dtype=np.float32) * 2 * np.pi / pitch)
    match rng.integers(14):
        case 0 | 1:  # stone, or crumpled paper
            return 0.5 + grain + sum(rng.uniform(0, 0.2) * paint.noise(rng, size, cells) for cells in (4, 12, 35))
        case 2:  # wood, with knots
            rings = np.sin(rng.uniform(2, 14) * paint.noise(rng, size, rng.uniform(4, 14), rng.uniform(1, 6)))
            return 0.5 + 0.25 * rings + 0.2 * paint.noise(rng, size, 120, 15)
        case 3:  # cloth, a grid or checks
            weave = [wave[:, None] + wave, wave[:, None] * wave, np.maximum(wave[:, None], wave) - 0.9][rng.integers(3)]
            return 0.5 + grain + weave * paint.log_uniform(rng, 0.2, 8)
        case 7:  # cobbles, or scraps of paper
            heap = np.full((size, size), rng.random(), np.float32)
            side, spread = 10 + pitch / 2, rng.uniform(0.02, 0.2)
            for place in np.mgrid[0:size:side, 0:size:side].reshape(2, -1).T:
                corners = paint.rectangle(rng, place, side * rng.uniform(0.55, 1, 2))
                outline = (corners + rng.normal(0, side / 14, (4, 2))).astype(np.int32)
                cv2.fillPoly(heap, [outline + 1], (0.85,))
                cv2.fillPoly(heap, [outline], (rng.normal(0.45, spread),))
            return grain + heap
        case 8:  # packaging
            return grain + cv2.resize(np.max([paint.motif(rng) for _ in range(3)], axis=0), (size, size))
        case 4:  # paving or mosaic
            seeds = np.ones((size, size), np.uint8)
            cells = np.mgrid[0 : size : pitch + 10, 0 : size : pitch + 10].reshape(2, -1)
            seeds[tuple((cells + rng.normal(0, pitch / 4, cells.shape)).astype(int) % size)] = 0
            _, tile = cv2.distanceTransformWithLabels(seeds, cv2.DIST_L2, 5)
            joints = cv2.morphologyEx(tile.astype(np.float32), cv2.MORPH_GRADIENT, np.ones((rng.integers(2, 5),) * 2))
            stones = 0.5 + rng.normal(0, rng.uniform(0.03, 0.2), int(tile.max()) + 1)[tile.astype(int)]
            raised = cv2.blur((joints == 0).astype(np.float32), (3, 3))
            return grain + np.where(joints > 0, rng.random(), stones) + rng.uniform(0, 1.2) * np.gradient(raised)[0]
        case 5:  # terrazzo, or a patterned cloth
            return grain + (paint.noise(rng, size, paint.log_uniform(rng, 10, 90)) - rng.uniform(0, 1.2)) * 5
        case 6 if pitch < 22:  # a perforated plate
            return grain + (wave[:, None] + wave > rng.uniform(0.6, 1.5))
        case 9:  # aluminium profiles with their slots, or a belt between its rails
            bands = np.repeat(rng.random(size), rng.integers(2, 45, size))[:size].astype(np.float32)
            return grain + bands + rng.uniform(0, 0.12) * paint.noise(rng, size, 150, 30)
        case _:
            return 0.3 + grain * 0.4
