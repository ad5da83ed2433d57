"""What the detector sees in a recorded picture and does not take for a cap, so that a missed one explains itself."""

from functools import cached_property, partial
from pathlib import Path

import numpy as np

from app.cells.cell import Provenance
from app.session.snapshot import Snapshot
from app.window.replay.source import Shot
from app.worker import Worker
from vision.cap import Cap, overlap
from vision.detector import Detector
from vision.network import SAME_CAP_OVERLAP
from vision.parts.file import parts_from_text


class WeakCandidates:
    """A recording does not keep them, so they are found again, on a thread, with the parts that the cell knew."""

    def __init__(self, origin: Provenance, weights: Path | None) -> None:
        self.problem = ""
        self._origin, self._weights = origin, weights if origin.weights else None
        self._found: list[tuple[Cap, ...]] = []
        self._worker = Worker("weak candidates", self._refuse)
        self._asked: Shot | None = None

    def poll(self, shot: Shot | None) -> tuple[Cap, ...] | None:
        """Return this shot's candidates once, when they have been found. Only the newest shot is searched."""
        self._worker.collect()
        found = self._found.pop() if self._found else None
        if shot is self._asked:
            return found
        self._asked = None
        if shot and shot.picture is not None and not (self._worker.is_busy or self.problem):
            self._asked = shot
            self._worker.submit(partial(self._search, shot.picture, shot.snapshot), self._found.append)
        return None

    def close(self) -> None:
        self._worker.close()

    @cached_property
    def _detector(self) -> Detector:
        if self._origin.weights and not self._weights:  # a .pt file can run code, so a recording may not name one
            raise ValueError(
                f"this was recorded with the weights {self._origin.weights.name}. Name them with --weights."
            )
        parts = parts_from_text(self._origin.parts, "the recording's parts") if self._origin.parts else None
        return Detector(self._weights, self._origin.confidence, threads=1, parts=parts)

    def _search(self, image: np.ndarray, recorded: Snapshot) -> tuple[Cap, ...]:
        detector = self._detector
        if detector.knows_parts:  # what is unlike every example gets too firm a no to be even a weak candidate
            candidates = [detector.judged(image, proposal) for proposal in detector.propose(image)]
        else:
            candidates = detector.detect(image, weak=True)
        # JPEG may lift a cap that a survey missed over the threshold, and it must not vanish for that.
        missed = (cap for cap in candidates if recorded.surveyed or cap.confidence < detector.confidence)
        return tuple(cap for cap in missed if all(overlap(cap.box, it.box) < SAME_CAP_OVERLAP for it in recorded.caps))

    def _refuse(self, why: str) -> None:
        self.problem = f"No weak candidates can be shown: {why}"
