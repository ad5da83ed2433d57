"""Photos on disk, and the search of folders for photos and videos."""

import warnings
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

PHOTOS = {".avif", ".bmp", ".dib", ".gif", ".heic", ".heif", ".hif", ".j2k", ".jfif", ".jp2", ".jpe", ".jpeg", ".jpg"}
PHOTOS |= {".mpo", ".pbm", ".pcx", ".pgm", ".png", ".pnm", ".ppm", ".qoi", ".tga", ".tif", ".tiff", ".webp"}
VIDEOS = {".3gp", ".asf", ".avi", ".dv", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts"}
VIDEOS |= {".mxf", ".ogv", ".ts", ".webm", ".wmv", ".264", ".265", ".h264", ".h265", ".hevc", ".mjpeg", ".mjpg", ".y4m"}
MAX_MEGAPIXELS = 120

# Pillow knows more, but for some of them, such as PostScript, it would run another program.
_FORMATS = ["JPEG", "PNG", "HEIF", "AVIF", "TIFF", "WEBP", "BMP", "DIB", "GIF", "JPEG2000", "PPM", "QOI", "PCX", "TGA"]


class _RawPhoto(Exception):
    """A camera's raw file is a TIFF whose first picture is only a preview."""


def media_files(paths: Sequence[Path], suffixes: Collection[str] = PHOTOS) -> list[Path]:
    """Return the files named, and those with these suffixes anywhere under the folders named, hidden ones aside."""
    files = []
    for path in paths:
        if not path.exists():
            raise ValueError(f"{path}: there is no such file or folder")
        if not path.is_dir():
            files.append(path)
            continue
        inside = files_under(path, suffixes)
        if not inside:
            raise ValueError(f"{path}: this folder holds no photo{' or video' if '.mp4' in suffixes else ''}")
        files += inside
    return files


def files_under(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Return, in order, the visible files with these lower-case suffixes at any depth. Links are followed."""
    return sorted(file for file in _visible_files(folder) if file.suffix.lower() in suffixes)


def _visible_files(folder: Path) -> Iterator[Path]:
    above = {folder: {folder.resolve()}}
    for parent, folders, files in folder.walk(follow_symlinks=True):
        yield from (parent / name for name in files if not name.startswith("."))
        for name in list(folders):
            real = (parent / name).resolve()
            if name.startswith(".") or any(ancestor.is_relative_to(real) for ancestor in above[parent]):
                folders.remove(name)  # a link that leads back up would never end
            else:
                above[parent / name] = above[parent] | {real}


def read_photo(path: Path) -> np.ndarray:
    """Return a photo as BGR bytes, turned the way that its EXIF says. Raises ValueError if it cannot be read."""
    pillow_heif.register_heif_opener()
    try:  # Pillow reads only the header at first, so a huge file is refused before it is unpacked
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as photo:
            if photo.width * photo.height > MAX_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            if photo.format == "TIFF" and photo.getexif().get(ExifTags.Base.NewSubfileType, 0) & 1:
                raise _RawPhoto
            if _is_for_opencv(photo):
                image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
            else:
                image = _decoded_by_pillow(photo)
    except Image.DecompressionBombError as error:
        raise ValueError(f"{path}: photos may have at most {MAX_MEGAPIXELS} megapixels") from error
    except _RawPhoto as error:
        raise ValueError(f"{path}: a camera's raw file is not read: export it as JPEG, PNG or TIFF") from error
    except UnidentifiedImageError as error:
        raise ValueError(f"{path}: not a photo in a known format, such as JPEG, PNG, HEIC, TIFF or WebP") from error
    except (OSError, EOFError, SyntaxError, RuntimeError, ValueError, IndexError, cv2.error) as error:
        # Each decoder has its own kind.
        raise ValueError(f"{path}: {getattr(error, 'strerror', None) or 'the photo is damaged'}") from error
    if image is None:
        raise ValueError(f"{path}: the photo is damaged")
    return as_bytes(image)


def as_bytes(image: np.ndarray) -> np.ndarray:
    """Industrial cameras leave their 10 or 12 bits at the low end of the 16, where they would read as black."""
    if image.dtype == np.uint8:
        return image
    white = next((top for top in (1, 255, 1023, 4095) if image.max() <= top), 65535)
    return cv2.convertScaleAbs(image, alpha=255 / white)


def _is_for_opencv(photo: Image.Image) -> bool:
    """OpenCV is faster on JPEG, and keeps 16 bits of colour where Pillow keeps 8. Pillow knows more kinds of file."""
    if photo.format == "TIFF":
        return len(photo.getbands()) > 1 and np.max(photo.getexif().get(ExifTags.Base.BitsPerSample, 1)) > 8
    return photo.format in ("JPEG", "MPO", "PNG", "PPM", "JPEG2000")


def _decoded_by_pillow(photo: Image.Image) -> np.ndarray:
    upright = ImageOps.exif_transpose(photo)
    if upright.getbands() in (("I",), ("F",)):  # grey of more than 8 bits, which `convert` would clip
        return cv2.cvtColor(np.asarray(upright, np.float32), cv2.COLOR_GRAY2BGR)
    return cv2.cvtColor(np.asarray(upright.convert("RGB")), cv2.COLOR_RGB2BGR)


def write_photo(path: Path, image: np.ndarray) -> None:
    """Write a BGR image in the format that the suffix names. An existing file is never replaced."""
    with path.open("xb") as file:
        file.write(cv2.imencode(path.suffix, image)[1].tobytes())


def make_empty_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(f"{folder} already exists: name a new or empty folder, so that nothing is overwritten")
    folder.mkdir(parents=True, exist_ok=True)
