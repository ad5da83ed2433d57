"""Textures, all made from numbers."""

import colorsys

import cv2
import numpy as np

_TEXTURE_SIZE = 512


def table_texture(rng: np.random.Generator) -> np.ndarray:
    """An RGB image of wood, stone, brushed metal or a cutting mat."""

    def noise(columns: int, rows: int) -> np.ndarray:
        coarse = rng.normal(size=(rows, columns))
        return cv2.resize(coarse, (_TEXTURE_SIZE, _TEXTURE_SIZE), interpolation=cv2.INTER_CUBIC)

    across = np.arange(_TEXTURE_SIZE)
    match rng.choice(["wood", "stone", "metal", "mat"]):
        case "wood":
            hue, saturation = rng.uniform(0.05, 0.11), rng.uniform(0.3, 0.65)
            relief = 0.09 * np.sin(across * rng.uniform(0.15, 0.5) + 2.5 * noise(10, 4)) + 0.05 * noise(256, 12)
        case "stone":
            hue, saturation = rng.random(), rng.uniform(0, 0.2)
            relief = 0.08 * noise(256, 256) + 0.04 * noise(64, 64) + 0.04 * noise(8, 8)
        case "metal":
            hue, saturation = 0.6, rng.uniform(0, 0.1)
            relief = 0.06 * noise(512, 6) + 0.04 * noise(5, 5)
        case _:
            hue, saturation = rng.uniform(0.3, 0.65), rng.uniform(0.3, 0.7)
            line = across % rng.choice([16, 32, 64]) == 0
            relief = 0.35 * (line | line[:, None]) + 0.02 * noise(128, 128)
    colour = np.array(colorsys.hsv_to_rgb(hue, saturation, rng.uniform(0.3, 0.85)))
    return (255 * colour * (1 + relief[..., None])).clip(0, 255).astype(np.uint8)
