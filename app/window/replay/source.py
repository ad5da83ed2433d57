"""What the replay window can show: a recording, or footage with detections only."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from app.cells.cell import Provenance
from app.recording.format.entries import AttemptEntry, Mark, Moment
from app.session.snapshot import Snapshot
from grasp.planning.spec import JobSpec
from vision.cap import Cap


@dataclass(frozen=True, eq=False)
class Stretch:
    """The steps of one attempt, or of some seconds where there is none. The plots show one stretch at a time."""

    begins: float = 0.0
    ends: float = 0.0
    moments: Sequence[Moment] = ()
    spec: JobSpec | None = None


@dataclass(frozen=True, eq=False)
class Shot:
    time: float
    snapshot: Snapshot
    words: str
    details: dict[str, str]
    problem: bool = False
    stretch: Stretch = field(default_factory=Stretch)
    earlier: Sequence[Snapshot] = ()  # the searches of this stretch, which the widgets remember
    picture: np.ndarray | None = None  # as the camera gave it, if it was kept
    weak: tuple[Cap, ...] | None = None  # the candidates under the confidence threshold, if they are known already


class Source(Protocol):
    title: str
    origin: Provenance

    @property
    def duration(self) -> float: ...

    @property
    def attempts(self) -> Sequence[AttemptEntry]: ...

    @property
    def marks(self) -> Sequence[Mark]: ...

    @property
    def notices(self) -> list[str]: ...

    def shot(self, time: float) -> Shot:
        """The last at or before this time."""

    def beside(self, time: float, way: int) -> float:
        """The time of the next shot (1) or of the one before (-1), or this time if there is none."""

    def close(self) -> None: ...
