"""Demonstrations on disk, beside their cell file. The route is learned from them afresh, and is never stored."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from app.cells.files import beside, read_record, write_record
from app.cells.storage.taught_file import Pair, Positive, Six
from grasp.model.part import Rim
from grasp.planning.route_learning import MAX_DEMONSTRATIONS, Demonstration

FORMAT = 2


@dataclass(frozen=True)
class Route:
    """Its name stays for as long as it has a demonstration, so that the taught data can name it."""

    demonstrations: tuple[Demonstration, ...] = ()
    name: str | None = None

    def having(self, *demonstrations: Demonstration) -> Route:
        if not demonstrations:
            return Route()
        return Route(demonstrations, self.name or hashlib.sha256(demonstrations[0].joints.tobytes()).hexdigest()[:12])


class _Frame(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    joints: Six
    keypoints: tuple[Pair, Pair, Pair, Pair] | None


class _Demonstration(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    cap_centre: tuple[float, float, float]
    cap_radius: Positive
    frames: Annotated[list[_Frame], Field(min_length=2)]

    @classmethod
    def of(cls, shown: Demonstration) -> Self:
        frames = [
            _Frame(
                joints=q.round(6).tolist(), keypoints=points.round(2).tolist() if np.isfinite(points).all() else None
            )
            for q, points in zip(shown.joints, shown.keypoints, strict=True)
        ]
        return cls(cap_centre=shown.cap.centre.tolist(), cap_radius=shown.cap.radius, frames=frames)

    def restored(self) -> Demonstration:
        return Demonstration(
            Rim(np.array(self.cap_centre), self.cap_radius),
            np.array([frame.joints for frame in self.frames]),
            np.array([frame.keypoints or np.full((4, 2), np.nan) for frame in self.frames]),
        )


class _Stored(BaseModel):
    format: int
    name: str | None = None  # format 1 has none
    demonstrations: Annotated[list[_Demonstration], Field(max_length=MAX_DEMONSTRATIONS)]


def route_path(cell_file: Path) -> Path:
    return beside(cell_file, ".route.json")


def save_route(cell_file: Path, route: Route) -> None:
    """All or nothing, and the file before is kept as `.route.json.bak`."""
    stored = _Stored(format=FORMAT, name=route.name, demonstrations=list(map(_Demonstration.of, route.demonstrations)))
    write_record(route_path(cell_file), stored, backup=True, sealed=True)


def load_route(cell_file: Path) -> Route:
    """Raises ValueError if the file is damaged, or from a newer version."""
    if not (path := route_path(cell_file)).exists():
        return Route()
    stored = read_record(path, _Stored, FORMAT, "Restore it from a copy.", sealed_from=2)
    return Route(name=stored.name).having(*(shown.restored() for shown in stored.demonstrations))
