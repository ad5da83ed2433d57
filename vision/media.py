"""Photos and videos on disk, read as frames."""

import os
import warnings
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageOps, UnidentifiedImageError

from vision.frame import Frame

PHOTOS = {".avif", ".bmp", ".gif", ".jfif", ".jp2", ".jpe", ".jpeg", ".jpg", ".pgm", ".png", ".pnm", ".ppm"}
PHOTOS |= {".tif", ".tiff", ".webp", ".heic", ".heif"}
COUNTED_VIDEOS = {".avi", ".m4v", ".mov", ".mp4"}
VIDEOS = COUNTED_VIDEOS | {".mkv", ".mpg", ".webm"}
MAX_MEGAPIXELS = 120


def media_files(paths: Sequence[Path], suffixes: Collection[str] = PHOTOS) -> list[Path]:
    """Return the files named, and those with these suffixes anywhere under the folders named, hidden ones aside."""
    files = []
    for path in paths:
        if not path.exists():
            raise ValueError(f"{path}: there is no such file or folder")
        if not path.is_dir():
            files.append(path)
            continue
        inside = [file for file in sorted(path.rglob("*")) if file.suffix.lower() in suffixes]
        inside = [f for f in inside if not f.is_dir() and not any(p[0] == "." for p in f.relative_to(path).parts)]
        if not inside:
            raise ValueError(f"{path}: this folder holds no photo{' or video' if '.mp4' in suffixes else ''}")
        files += inside
    return files


def read_video(path: Path) -> Iterator[Frame]:
    """Yield a video's frames, timed in s from its start."""
    # As bytes, since a name that is not UTF-8 crashes OpenCV when it comes as text.
    video = cv2.VideoCapture(os.fsencode(path.resolve()), cv2.CAP_FFMPEG)  # type: ignore[call-overload]
    try:
        rate, stated, number = video.get(cv2.CAP_PROP_FPS), video.get(cv2.CAP_PROP_FRAME_COUNT), 0
        while (image := video.read()[1]) is not None:
            yield Frame(image, number / (rate if rate > 0 else 30), number)
            number += 1
    finally:
        video.release()
    if number == 0:
        raise ValueError(f"{path}: not a readable video")
    if path.suffix.lower() in COUNTED_VIDEOS and number < 0.9 * stated:
        raise ValueError(f"{path}: the video breaks off after {number} of its {stated:.0f} frames")


def read_photo(path: Path) -> np.ndarray:
    """Return a photo as BGR bytes, turned the way that its EXIF says."""
    pillow_heif.register_heif_opener()
    try:  # Pillow reads only the header at first, so a huge file is refused before it is unpacked
        with warnings.catch_warnings(action="ignore"), Image.open(path) as photo:
            if photo.width * photo.height > MAX_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            if photo.format in ("HEIF", "AVIF"):  # OpenCV reads the rest, faster and with all 16 bits
                return cv2.cvtColor(np.asarray(ImageOps.exif_transpose(photo).convert("RGB")), cv2.COLOR_RGB2BGR)
    except Image.DecompressionBombError as error:
        raise ValueError(f"{path}: photos may have at most {MAX_MEGAPIXELS} megapixels") from error
    except UnidentifiedImageError as error:
        raise ValueError(f"{path}: not a photo in a known format, such as JPEG, PNG, HEIC, TIFF or WebP") from error
    except (OSError, EOFError, SyntaxError, RuntimeError, ValueError) as error:  # each decoder has its own kind
        raise ValueError(f"{path}: {getattr(error, 'strerror', None) or 'the photo is damaged'}") from error
    image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    if image is None:
        raise ValueError(f"{path}: the photo is damaged")
    if image.dtype == np.uint8:
        return image
    # Industrial cameras leave their 10 or 12 bits at the low end of the 16, where they would read as black.
    white = next((top for top in (1, 255, 1023, 4095) if image.max() <= top), 65535)
    return cv2.convertScaleAbs(image, alpha=255 / white)


def write_photo(path: Path, image: np.ndarray) -> None:
    """Write a BGR image in the format that the suffix names. An existing file is never replaced."""
    with path.open("xb") as file:
        file.write(cv2.imencode(path.suffix, image)[1].tobytes())


def make_empty_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(f"{folder} already exists: name a new or empty folder, so that nothing is overwritten")
    folder.mkdir(parents=True, exist_ok=True)
