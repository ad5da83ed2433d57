"""Label sets made of small black photos, 200 px wide and 100 px high."""

import cv2
import numpy as np

LINE = "0 0.15 0.45 0.2 0.5"
BOX = np.array([9.5, 19.5, 49.5, 69.5])
PHOTO = cv2.imencode(".png", np.zeros((100, 200, 3), np.uint8))[1].tobytes()


def lay_out(folder, *paths, files=None):
    """Each path is a photo, or a label file with one box. The dictionary `files` gives other files their contents."""
    files = {path: LINE if path.lower().endswith(".txt") else PHOTO for path in paths} | (files or {})
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder
