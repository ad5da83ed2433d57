"""Whatever holds frames: a photo, a video, a RealSense recording or one of ours. A file's suffix says which."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from vision.cap import Cap
from vision.frame import Frame
from vision.media import PHOTOS, VIDEOS, media_files, read_photo


def _read_video(path: Path) -> Iterator[Frame]:
    from vision.video import read_video  # FFmpeg would slow the start for a photo

    return read_video(path)


def _read_realsense(path: Path) -> Iterator[Frame]:
    try:
        from vision.cameras.realsense_playback import play
    except ImportError as error:
        raise ValueError(f"{path}: a RealSense recording needs pyrealsense2, which does not load: {error}") from error
    return play(path)


def _read_recording(path: Path) -> Iterator[Frame]:
    from app.recording import frames  # its libraries would slow the start for a photo

    return frames.read_frames(path)


_CLIPS = dict.fromkeys(VIDEOS, _read_video) | {
    ".mcap": _read_recording,
    ".bag": _read_realsense,
    ".db3": _read_realsense,
}


def source_files(paths: Sequence[Path]) -> list[Path]:
    """The files named, and every photo, video and recording under the folders named."""
    return media_files(paths, PHOTOS | set(_CLIPS))


def is_clip(path: Path) -> bool:
    return path.suffix.lower() in _CLIPS


@contextmanager
def measuring(path: Path) -> Iterator[Callable[[Frame, Cap], float | None]]:
    """Gives the diameter in m of a cap in one of the file's frames. Only our own recordings have a scale."""
    if path.suffix.lower() != ".mcap":
        yield lambda frame, cap: None
        return
    from app.recording.reader import Recording
    from app.recording.scale import diameter_in

    with Recording(path) as recording:
        yield lambda frame, cap: diameter_in(recording, frame.captured_at, cap)


def read_frames(path: Path) -> Iterator[Frame]:
    """A file's frames, numbered from 0. A photo is one frame. Raises ValueError for a file that cannot be read."""
    if not is_clip(path):
        yield Frame(read_photo(path), 0.0)
        return
    number = -1
    for number, frame in enumerate(_CLIPS[path.suffix.lower()](path)):
        yield replace(frame, number=number)
    if number < 0:
        raise ValueError(f"{path}: this recording holds no colour frame")
