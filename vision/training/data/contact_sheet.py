"""Pages of thumbnails, on which a person can see wrong labels at a glance."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from vision.cap import Cap
from vision.frame import resized
from vision.media import write_photo
from vision.overlay import annotated

TILE_WIDTH, TILE_HEIGHT, CAPTION_HEIGHT = 400, 300, 22
COLUMNS, ROWS = 5, 8


def thumbnail(image: np.ndarray, caps: Sequence[Cap], name: str) -> np.ndarray:
    scale = min(TILE_HEIGHT / image.shape[0], TILE_WIDTH / image.shape[1])
    small = annotated(resized(image, scale), [cap.moved(scale, np.zeros(2)) for cap in caps])[:TILE_HEIGHT, :TILE_WIDTH]
    tile = np.zeros((TILE_HEIGHT + CAPTION_HEIGHT, TILE_WIDTH, 3), np.uint8)
    tile[: small.shape[0], : small.shape[1]] = small
    name = name.encode("utf-8", "replace").decode()  # a file name that is not UTF-8 would crash OpenCV
    cv2.putText(tile, name, (4, TILE_HEIGHT + 15), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (255, 255, 255), 1, cv2.LINE_AA)
    return tile


def write_contact_sheets(folder: Path, tiles: Sequence[np.ndarray]) -> None:
    rows = [*tiles, *[np.zeros_like(tiles[0])] * (-len(tiles) % COLUMNS)]
    rows = [np.hstack(rows[first : first + COLUMNS]) for first in range(0, len(rows), COLUMNS)]
    for page, first in enumerate(range(0, len(rows), ROWS), 1):
        write_photo(folder / f"contact-sheet-{page:02}.jpg", np.vstack(rows[first : first + ROWS]))
