"""Other weights' detections, drawn into the recorded picture. They are found on a thread, so the window stays quick."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from app.window.replay.source import Shot
from vision.detector import Detector
from vision.parts.file import parts_from_text

_MAGENTA = (255, 60, 255)
_SUBPIXEL_BITS = 4


class ComparisonDetector:
    def __init__(self, weights: Path, parts: str | None) -> None:
        """`parts` is the text of those that the cell knew. Raises ValueError if they or the weights cannot be used."""
        known = parts_from_text(parts, "the recording's parts") if parts else None
        self.name, self._detector = weights.name, Detector(weights, threads=1)
        self._thread = ThreadPoolExecutor(1, "second opinion")
        self._learning = self._thread.submit(self._detector.know, known)
        self._running: Future[Shot] | None = None
        self._wanted: Shot | None = None

    def ask(self, shot: Shot) -> None:
        """Only the newest question is answered."""
        self._wanted = shot

    def answer(self) -> Shot | None:
        """To be polled. A shot that was asked about, with the detections in its picture."""
        answer = None
        if self._running and self._running.done():
            answer, self._running = self._running.result(), None
        if self._wanted and not self._running:
            self._running, self._wanted = self._thread.submit(self._marked, self._wanted), None
        return answer

    def close(self) -> None:
        self._thread.shutdown()

    def _marked(self, shot: Shot) -> Shot:
        self._learning.result()
        if shot.snapshot.image is None:
            return shot
        image, caps = shot.snapshot.image.copy(), self._detector.detect(shot.snapshot.image)
        for cap in caps:
            corners = (cap.keypoints * 2**_SUBPIXEL_BITS).round().astype(np.int32)
            cv2.polylines(image, [corners], True, _MAGENTA, 1, cv2.LINE_AA, _SUBPIXEL_BITS)
            place = round(cap.box[2]) + 3, round(cap.centre[1]) + 5
            cv2.putText(image, f"{cap.confidence:.0%}", place, cv2.FONT_HERSHEY_SIMPLEX, 0.45, _MAGENTA, 1, cv2.LINE_AA)
        words = f"{len(caps)} found"
        if caps and shot.snapshot.caps:
            apart = max(min(np.abs(it.keypoints - cap.keypoints).max() for it in caps) for cap in shot.snapshot.caps)
            words += f", within {apart:.2f} px"
        details = shot.details | {"Other weights": words}
        return replace(shot, snapshot=replace(shot.snapshot, image=image), details=details)
