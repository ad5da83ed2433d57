"""Videos on disk, read as a player shows them. FFmpeg, through PyAV, gives both the frames and their times."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from vision.frame import Frame
from vision.media import MAX_MEGAPIXELS

# FFmpeg goes by a file's contents, and some of its formats are playlists that name other files or hosts.
_SELF_CONTAINED = {
    "format_whitelist": "asf,avi,dv,flv,gif,h264,hevc,m4v,matroska,mjpeg,jpeg_pipe,mov,mpeg,mpegts,mpegvideo,mpjpeg,"
    "mxf,ogg,yuv4mpegpipe",
    "protocol_whitelist": "file",
}
# The stamps that PyAV would make up for an AVI with B-frames are out of order.
_STORED_STAMPS = {"fflags": "-genpts"}
_USUAL_RATE_HZ = 30
_MATROSKA_SEGMENT = b"\x18\x53\x80\x67"


def read_video(path: Path) -> Iterator[Frame]:
    """Yield a video's frames, upright, with square pixels, and timed in s from the first.

    Raises ValueError for a file that is no video, and for a damaged one after the last frame that can be read.
    """
    try:
        with av.open(path, options=_SELF_CONTAINED, container_options=_STORED_STAMPS) as container:
            stream = container.streams.best("video")
            if not isinstance(stream, av.VideoStream):
                raise ValueError(f"{path}: this file has no video track")
            if stream.cctx is None:
                raise ValueError(f"{path}: there is no decoder for this video's codec")
            if stream.cctx.width * stream.cctx.height > MAX_MEGAPIXELS * 1e6:
                raise ValueError(f"{path}: frames may have at most {MAX_MEGAPIXELS} megapixels")
            yield from _frames(_decoded(path, container, stream), stream)
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from error
    except av.FFmpegError as error:
        raise ValueError(f"{path}: not a readable video") from error


def _decoded(path: Path, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
    """Like a player, this goes on past a packet that cannot be decoded."""
    count, damaged, last_is_partial = 0, False, False
    for packet in container.demux(stream):
        if packet.size:
            last_is_partial = packet.is_corrupt
        try:
            frames = stream.decode(packet)
        except av.FFmpegError:
            damaged |= count > 0  # a stream that was joined between key frames is expected to begin so
            continue
        count += len(frames)
        yield from frames
    if count == 0:
        raise ValueError(f"{path}: not a readable video")
    if last_is_partial or path.stat().st_size < _stated_size(path, stream):
        raise ValueError(f"{path}: the video breaks off after {count} frames, since the end of the file is missing")
    if damaged:
        raise ValueError(f"{path}: part of the video is damaged, and {count} frames could be read")


def _stated_size(path: Path, stream: av.VideoStream) -> int:
    """The least size in bytes that the container gives itself, or 0 if it was written as a stream and gives none.

    Its frame count and its duration prove nothing: they include what an edit hides, and what a camera dropped.
    """
    with path.open("rb") as file:
        head = file.read(256)
    if head.startswith(b"RIFF"):
        size = int.from_bytes(head[4:8], "little")
        return 0 if size == 0xFFFFFFFF else size
    if (after := head.partition(_MATROSKA_SEGMENT)[2]) and after[0]:
        length = 9 - after[0].bit_length()  # a variable-size integer, whose bits are all 1 if it is unknown (RFC 8794)
        unknown = (1 << 7 * length) - 1
        size = int.from_bytes(after[:length]) & unknown
        return 0 if size == unknown else size
    return max((entry.pos + entry.size for entry in stream.index_entries), default=0)


def _frames(decoded: Iterator[av.VideoFrame], stream: av.VideoStream) -> Iterator[Frame]:
    clock = _Clock(1 / float(stream.guessed_rate or _USUAL_RATE_HZ), float(stream.time_base or 0))
    reformatter, pixel_aspect = VideoReformatter(), float(stream.sample_aspect_ratio or 1)
    for number, frame in enumerate(decoded):
        pixels = reformatter.reformat(frame, round(frame.width * pixel_aspect), frame.height, "bgr24").to_ndarray()
        image = np.ascontiguousarray(_as_displayed(pixels, frame))
        yield Frame(image, clock.time_of(frame.best_effort_timestamp), number)


class _Clock:
    """Turns a stream's stamps, which count ticks, into seconds that begin at 0 and always rise."""

    def __init__(self, period_s: float, tick_s: float) -> None:
        self._period_s, self._tick_s = period_s, tick_s
        self._time, self._origin = -period_s, 0.0
        self._stamp: int | None = None

    def time_of(self, stamp: int | None) -> float:
        if stamp is None:  # as in a bare stream
            self._time += self._period_s
            return self._time
        if self._stamp is None or stamp < self._stamp:  # the stamps of joined clips start again
            self._time += self._period_s
            self._origin = self._time - stamp * self._tick_s
        elif (stated := self._origin + stamp * self._tick_s) > self._time and stamp > self._stamp:
            self._time = stated
        else:  # a repeated stamp must not put off the frames that follow
            self._time += self._period_s / 2
        self._stamp = stamp
        return self._time


def _as_displayed(image: np.ndarray, frame: av.VideoFrame) -> np.ndarray:
    """The display matrix takes (x, y) to (a x + c y, b x + d y). Phones turn and mirror their videos by it."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return image
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    across, down = a, d
    if abs(b) > abs(a):
        image, across, down = image.swapaxes(0, 1), c, b
    return image[:: -1 if down < 0 else 1, :: -1 if across < 0 else 1]
