"""Random colours, noise and printed artwork. Colours are BGR from 0 to 1, as a screen shows them."""

import colorsys
import string
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

ARTWORK_PX = 128
GOLD, SILVER, COPPER, BRASS = (0.35, 0.70, 0.85), (0.78, 0.78, 0.77), (0.36, 0.48, 0.72), (0.45, 0.68, 0.76)


def colour(rng: Generator) -> np.ndarray:
    """Any colour, with white, black and the saturated ones as common as they are in plastics."""
    saturation, value = [
        ((0.0, 0.12), (0.8, 1.0)),
        ((0.0, 0.4), (0.06, 0.25)),
        ((0.65, 1.0), (0.45, 1.0)),
        ((0.0, 1.0), (0.15, 1.0)),
    ][rng.choice(4, p=[0.2, 0.13, 0.42, 0.25])]
    return np.array(colorsys.hsv_to_rgb(rng.random(), rng.uniform(*saturation), rng.uniform(*value)), np.float32)


def near(rng: Generator, *colours: tuple[float, float, float], darkest: float = 0.7) -> np.ndarray:
    """A shade of one of these colours."""
    shade = np.array(one_of(rng, colours)) * rng.uniform(darkest, 1.1) + rng.normal(0, 0.02, 3)
    return shade.clip(0.02, 1).astype(np.float32)


def one_of[T](rng: Generator, choices: Sequence[T]) -> T:
    return choices[int(rng.integers(len(choices)))]


def rectangle(rng: Generator, centre: ArrayLike, sides: ArrayLike) -> np.ndarray:
    """The corners of a rectangle at any angle."""
    turned = (np.ravel(centre).tolist(), np.ravel(sides).tolist(), rng.uniform(0, 180))
    return cv2.boxPoints(turned).astype(np.int32)


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


def noise(rng: Generator, size: int, cells: float, stretch: float = 1.0) -> np.ndarray:
    """A smooth square field of about unit deviation, with `cells` bumps across."""
    coarse = rng.standard_normal((max(2, round(cells / stretch)), max(2, round(cells))), np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def write(rng: Generator, mask: np.ndarray, centre: tuple[float, float], width: float, letters: int) -> None:
    """Draw a random word into a uint8 mask."""
    alphabet = string.ascii_uppercase + string.digits if rng.random() < 0.6 else string.ascii_letters + "&#@%"
    word = "".join(alphabet[index] for index in rng.integers(len(alphabet), size=letters))
    font, weight = int(rng.choice([0, 2, 3, 4, 6, 7])), int(rng.integers(1, 4))
    scale = width / cv2.getTextSize(word, font, 1, weight)[0][0]
    (wide, high), _ = cv2.getTextSize(word, font, scale, weight)
    origin = round(centre[0] - wide / 2), round(centre[1] + high / 2)
    cv2.putText(mask, word, origin, font, scale, (255,), weight, cv2.LINE_AA)


def motif(rng: Generator) -> np.ndarray:
    """One element of a logo or a coin's face, as a mask from 0 to 1."""
    size, middle = ARTWORK_PX, ARTWORK_PX // 2
    mask: np.ndarray = np.zeros((size, size), np.uint8)
    match rng.integers(8):
        case 0 | 1:  # lines of text
            lines = rng.integers(1, 4)
            for line in range(lines):
                row = middle + (line - (lines - 1) / 2) * 27
                write(rng, mask, (middle, row), rng.uniform(45, 110), int(rng.integers(1 + lines, 8)))
        case 2:  # lettering around the edge
            band = np.zeros((middle, 6 * middle), np.uint8)
            write(rng, band, (3 * middle, rng.uniform(46, 55)), rng.uniform(250, 380), int(rng.integers(22, 36)))
            mask = cv2.warpPolar(band.T.copy(), (size, size), (middle, middle), middle, cv2.WARP_INVERSE_MAP | 9)
        case 3:  # a ring or a disc
            thickness = int(rng.choice([-1, 1, 2, 4, 9, 16]))
            cv2.circle(mask, (middle, middle), int(rng.uniform(18, 62)), (255,), thickness, cv2.LINE_AA)
        case 4:  # a star or a shield
            corners = 2 * rng.integers(2, 9)
            angle = np.arange(corners) * 2 * np.pi / corners
            reach = rng.uniform(22, 58) * np.where(np.arange(corners) % 2, rng.uniform(0.35, 1), 1)
            points = middle + np.c_[np.cos(angle), np.sin(angle)] * reach[:, None]
            cv2.fillPoly(mask, [points.astype(np.int32)], (255,), cv2.LINE_AA)
        case 5:  # a band
            top = int(rng.uniform(0, 90))
            mask[top : top + int(rng.uniform(6, 55))] = 255
        case _:  # a crest or a portrait
            field = noise(rng, size, log_uniform(rng, 5, 28))
            cv2.circle(mask, (middle, middle), int(rng.uniform(25, 60)), (255,), -1)
            mask[np.abs(field) > 0.3 if rng.random() < 0.4 else field < rng.uniform(-0.4, 0.5)] = 0
    return mask.astype(np.float32) / 255


def artwork(rng: Generator, ground: np.ndarray) -> np.ndarray:
    """A printed top in up to three inks."""
    image = np.tile(ground, (ARTWORK_PX, ARTWORK_PX, 1))
    inks = [colour(rng) if rng.random() < 0.7 else near(rng, GOLD, (1, 1, 1)) for _ in range(rng.integers(1, 4))]
    layout = cv2.getRotationMatrix2D((ARTWORK_PX / 2,) * 2, 0, one_of(rng, [1, 1, rng.uniform(0.45, 1)]))
    for _ in range(rng.integers(1, 6)):
        mask = cv2.warpAffine(motif(rng), layout, (ARTWORK_PX, ARTWORK_PX))
        image += (one_of(rng, inks) - image) * mask[..., None]
    return image


def relief(rng: Generator, motifs: int) -> np.ndarray:
    """A stamped or moulded design, as a height map."""
    return cv2.GaussianBlur(np.max([motif(rng) for _ in range(motifs)], axis=0), (0, 0), rng.uniform(0.7, 1.6))


def grooves(rng: Generator) -> np.ndarray:
    """A few concentric ridges, as a height map."""
    mask = np.zeros((ARTWORK_PX, ARTWORK_PX), np.uint8)
    for radius in rng.uniform(2, 62, rng.integers(1, 7)):
        cv2.circle(mask, (ARTWORK_PX // 2,) * 2, int(radius), (255,), int(rng.integers(1, 4)), cv2.LINE_AA)
    return cv2.GaussianBlur(mask.astype(np.float32) / 255, (0, 0), 0.9)


def knurl(rng: Generator) -> np.ndarray:
    """A band of fine radial ribs around the edge, as a height map."""
    v, u = np.indices((ARTWORK_PX, ARTWORK_PX), np.float32) - ARTWORK_PX / 2
    band = np.hypot(u, v) > rng.uniform(0.72, 0.92) * ARTWORK_PX / 2
    return cv2.GaussianBlur(
        (band * (0.5 + np.sin(rng.integers(30, 70) * np.arctan2(v, u)) / 2)).astype(np.float32), (0, 0), 0.6
    )
