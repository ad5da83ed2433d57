"""Photos, videos and RealSense files, as shots with detections only."""

import threading
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import cv2
import numpy as np

from app.cells.cell import Provenance
from app.session.snapshot import Snapshot
from app.sources import is_clip, read_frames, source_files
from app.window.replay.source import Shot
from vision.cap import Cap
from vision.detector import Detector
from vision.frame import Frame, resized

_PHOTO_TIME = 1.0  # s on the timeline
_SHORTEST_PERIOD = 0.001
_MAX_SIDE = 960  # of the copy that is shown. The detector sees the original.
_MAX_NOTICES = 3


class _Still(NamedTuple):
    time: float
    name: str
    caps: tuple[Cap, ...]
    weak: tuple[Cap, ...]
    offset: int
    length: int


class Footage:
    """A thread detects in each frame and spools it to a temporary file, so the timeline grows as it goes."""

    attempts = marks = ()
    title, origin = "detection only", Provenance()

    def __init__(self, path: Path, weights: Path | None) -> None:
        """Raises ValueError if not one frame can be read."""
        self._problems: list[str] = []
        frames = self._frames(source_files([path]))
        if (first := next(frames, None)) is None:
            raise ValueError(self._problems[0])
        self._detector = Detector(weights, threads=1)
        self._spool, self._spooling = TemporaryFile(), threading.Lock()  # noqa: SIM115
        self._stills: list[_Still] = []
        self._closing = threading.Event()
        self._add(*first)
        self._reader = threading.Thread(target=self._read, args=(frames,), name="footage", daemon=True)
        self._reader.start()

    @property
    def duration(self) -> float:
        return self._stills[-1].time

    @property
    def notices(self) -> list[str]:
        more = len(self._problems) - _MAX_NOTICES
        return [*self._problems[:_MAX_NOTICES], f"{more} more could not be read."] if more > 0 else [*self._problems]

    def shot(self, time: float) -> Shot:
        still = self._stills[place := self._place(time)]
        with self._spooling:
            self._spool.seek(still.offset)
            image = cv2.imdecode(np.frombuffer(self._spool.read(still.length), np.uint8), cv2.IMREAD_COLOR)
        details = {"Frame": f"{place + 1}", "Caps": str(len(still.caps))}
        snapshot = Snapshot(still.time, image, caps=still.caps, surveyed=True)
        return Shot(still.time, snapshot, still.name, details, picture=image, weak=still.weak)

    def beside(self, time: float, way: int) -> float:
        return self._stills[min(max(self._place(time) + way, 0), len(self._stills) - 1)].time

    def close(self) -> None:
        self._closing.set()
        self._reader.join()
        self._spool.close()

    def _place(self, time: float) -> int:
        return max(bisect_right(self._stills, time, key=lambda still: still.time) - 1, 0)

    def _frames(self, files: list[Path]) -> Iterator[tuple[float, str, Frame]]:
        time = -_PHOTO_TIME
        for file in files:
            before = None
            try:
                for frame in read_frames(file):
                    time += _PHOTO_TIME if before is None else max(frame.captured_at - before, _SHORTEST_PERIOD)
                    before = frame.captured_at
                    yield time, f"{file.name}, frame {frame.number}" if is_clip(file) else file.name, frame
            except (ValueError, OSError) as error:
                self._problems.append(str(error))

    def _read(self, frames: Iterator[tuple[float, str, Frame]]) -> None:
        try:
            for time, name, frame in frames:
                if self._closing.is_set():
                    return
                self._add(time, name, frame)
        except OSError as error:
            self._problems.insert(0, f"No more frames can be kept in the temporary folder: {error.strerror}.")

    def _add(self, time: float, name: str, frame: Frame) -> None:
        scale = min(1.0, _MAX_SIDE / max(frame.image.shape))
        found = [cap.moved(scale, np.zeros(2)) for cap in self._detector.detect(frame.image, weak=True)]
        caps = tuple(cap for cap in found if cap.confidence >= self._detector.confidence)
        weak = tuple(cap for cap in found if cap not in caps)
        jpeg = cv2.imencode(".jpg", resized(frame.image, scale))[1].tobytes()
        with self._spooling:
            offset = self._spool.seek(0, 2)
            self._spool.write(jpeg)
        self._stills.append(_Still(time, name, caps, weak, offset, len(jpeg)))
