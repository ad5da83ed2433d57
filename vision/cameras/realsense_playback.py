"""RealSense `.bag` and `.db3` recordings.

Only the one stream is played. With several, the SDK gives nothing until all have begun, and drops frames to pair them.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyrealsense2 as rs

from vision.cameras.realsense_frames import bgr_image
from vision.frame import Frame

_POLL_MS = 100


def play(path: Path) -> Iterator[Frame]:
    """Yield every colour frame with its recorded stamp, or every left infrared one if no colour was recorded.

    Raises ValueError for a file that cannot be played.
    """
    try:
        with _in_lower_case(path) as file:
            config, pipeline = rs.config(), rs.pipeline()
            config.enable_device_from_file(os.fsencode(file), repeat_playback=False)
            if (profile := _picture_stream(_playback(config, pipeline))) is None:
                raise ValueError(f"{path}: this recording holds neither colour nor infrared pictures")
            config.enable_stream(profile.stream_type(), profile.stream_index())
            playback = _playback(config, pipeline)
            playback.set_real_time(False)
            pipeline.start(config)
            try:
                yield from _frames(pipeline, playback)
            finally:
                pipeline.stop()
    except (RuntimeError, OSError) as error:
        raise ValueError(f"{path}: not a RealSense recording that can be played: {error}") from None


@contextmanager
def _in_lower_case(path: Path) -> Iterator[Path]:
    """The SDK takes any file for a `.bag` unless its suffix is `.db3` in lower case."""
    if path.suffix != ".db3" and path.suffix.lower() == ".db3":
        with TemporaryDirectory() as folder:
            link = Path(folder) / "recording.db3"
            link.symlink_to(path.absolute())
            yield link
    else:
        yield path


def _playback(config: Any, pipeline: Any) -> Any:
    return config.resolve(rs.pipeline_wrapper(pipeline)).get_device().as_playback()


def _picture_stream(playback: Any) -> Any | None:
    profiles = [profile for sensor in playback.query_sensors() for profile in sensor.profiles]
    for kind in (rs.stream.color, rs.stream.infrared):
        if of_kind := [profile for profile in profiles if profile.stream_type() == kind]:
            return min(of_kind, key=lambda profile: profile.stream_index())
    return None


def _frames(pipeline: Any, playback: Any) -> Iterator[Frame]:
    """A wait that times out is not the end: the disk may be slow."""
    while True:
        ended = playback.current_status() == rs.playback_status.stopped
        arrived, frames = pipeline.try_wait_for_frames(_POLL_MS)
        if arrived:
            yield Frame(bgr_image(frames[0]), frames[0].get_timestamp() / 1e3, frames[0].get_frame_number())
        elif ended:
            return
