"""Taught data on disk, beside its cell file, together with the set-up that it is only valid for."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from app.cells.config.file import CellFile
from app.cells.storage.records import beside, read_record, write_record
from grasp.model.faults import Code, Halt
from grasp.model.part import Rim
from grasp.model.region import Region
from grasp.model.rig import Rig, ShownPoses
from grasp.model.tool import ROBOTIQ, Tool
from grasp.planning.calibration import Calibration, Measured
from grasp.teach.consistency import disagreement
from servo.geometry.camera import CameraModel
from servo.geometry.kinematics import ARMS, arm_model

FORMAT = 2
SEALED_FROM = 2  # the first format with a checksum
_SAME_TCP = 1e-4  # m and rad

Pair = tuple[float, float]
Row = tuple[float, float, float, float]
Six = tuple[float, float, float, float, float, float]
Positive = Annotated[float, Field(gt=0)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class HardwareFingerprint(_Record):
    arm: Annotated[str, AfterValidator(lambda name: arm_model(name).name)]
    gripper: str
    tool_length: float
    camera: str
    resolution: tuple[int, int]
    tcp: Six
    robot: str | None = None  # its serial number; None where the controller or the file is too old to tell

    @classmethod
    def of(cls, settings: CellFile, camera: str, tcp: np.ndarray, robot: str | None = None) -> Self:
        return cls(
            arm=settings.arm.model,
            gripper=settings.gripper.type,
            tool_length=settings.gripper.tool.length,
            camera=camera,
            resolution=(settings.camera.width, settings.camera.height),
            tcp=tcp.tolist(),
            robot=robot,
        )

    def rig(self, opening: float) -> Rig:
        """As far as this alone tells. A pneumatic tool's stroke is the `opening` that it was shown with."""
        digital = Tool(self.tool_length, opening, positions=False, suction=self.gripper == "suction")
        return Rig(ARMS[self.arm], replace(ROBOTIQ.get(self.gripper, digital), length=self.tool_length))

    def change_from(self, taught_on: "HardwareFingerprint") -> str | None:
        """What is no longer as it was taught, in words for the operator."""
        for name, then in taught_on:
            now = getattr(self, name)
            if then is None:
                continue
            if not (np.allclose(now, then, rtol=0, atol=_SAME_TCP) if name == "tcp" else now == then):
                what = "TCP" if name == "tcp" else name.replace("_", " ")
                return f"The cell was taught with another {what} ({then}, now {now}). Put it back, or teach again."
        return None


class StoredCalibration(_Record):
    """As the taught file and a recording hold it."""

    shown_grip: Six
    shown_grip_opening: float
    shown_survey: Six
    shown_drop: Six
    region_x: Pair
    region_y: Pair
    survey: Six
    camera_mount: tuple[Row, Row, Row, Row]
    camera_focal: Positive
    camera_centre: Pair
    camera_distortion: float
    camera_delay: float
    cap_centre: tuple[float, float, float]
    cap_radius: Positive
    hover_offset: Pair
    hover_height: float
    measured: Measured = Measured()  # format 1 has none

    @classmethod
    def of(cls, taught: Calibration) -> Self:
        shown, camera = taught.shown, taught.camera
        return cls(
            shown_grip=shown.grip.tolist(),
            shown_grip_opening=shown.grip_opening,
            shown_survey=shown.survey.tolist(),
            shown_drop=shown.drop.tolist(),
            region_x=shown.region.x,
            region_y=shown.region.y,
            survey=taught.survey.tolist(),
            camera_mount=camera.mount.tolist(),
            camera_focal=camera.focal,
            camera_centre=camera.centre.tolist(),
            camera_distortion=camera.distortion,
            camera_delay=taught.camera_delay,
            cap_centre=taught.cap.centre.tolist(),
            cap_radius=taught.cap.radius,
            hover_offset=taught.hover_offset.tolist(),
            hover_height=taught.hover_height,
            measured=taught.measured,
        )

    def restored(self, image_size: tuple[int, int]) -> Calibration:
        region = Region(self.region_x, self.region_y)
        shown = ShownPoses(
            np.array(self.shown_grip),
            self.shown_grip_opening,
            np.array(self.shown_survey),
            np.array(self.shown_drop),
            region,
        )
        return Calibration(
            shown=shown,
            survey=np.array(self.survey),
            camera=CameraModel(
                np.array(self.camera_mount), self.camera_focal, np.array(self.camera_centre), self.camera_distortion
            ),
            image_size=image_size,
            camera_delay=self.camera_delay,
            cap=Rim(np.array(self.cap_centre), self.cap_radius),
            hover_offset=np.array(self.hover_offset),
            hover_height=self.hover_height,
            measured=self.measured,
        )


class _Heading(_Record):
    format: int = FORMAT
    set_up: HardwareFingerprint
    route: str | None = None  # the name of the route that the cell must follow
    camera_in_doubt: bool = False  # a job has found the camera moved, and none has checked it since


class TaughtFile(StoredCalibration, _Heading):
    """In the file, the heading comes first."""


def taught_path(cell_file: Path) -> Path:
    return beside(cell_file, ".taught.json")


def save_taught(cell_file: Path, stored: TaughtFile, backup: bool) -> None:
    """All or nothing. With `backup`, the file before is kept as `.taught.json.bak`.

    Raises Halt, and leaves the file as it was, for data that `load_taught` would refuse.
    """
    if wrong := _disagreement_in(stored):
        raise Halt(Code.TEACHING_FAILED, f"The teaching cannot be right, since {wrong}. Show the poses again.")
    write_record(taught_path(cell_file), stored, backup, sealed=True)


def load_taught(cell_file: Path) -> TaughtFile:
    """Raises ValueError if the cell is untaught, or its taught data is damaged or from a newer version."""
    path, remedy = taught_path(cell_file), "Restore it from a copy, or run `capgrasp teach` again."
    if not path.exists():
        raise ValueError(f"{cell_file}: this cell has not been taught. Run `capgrasp teach --cell` on it.")
    stored = read_record(path, TaughtFile, FORMAT, remedy, SEALED_FROM)
    if wrong := _disagreement_in(stored):
        raise ValueError(f"{path}: damaged, since {wrong}. {remedy}")
    return stored


def _disagreement_in(stored: TaughtFile) -> str | None:
    with np.errstate(all="ignore"):
        return disagreement(stored.set_up.rig(stored.shown_grip_opening), stored.restored(stored.set_up.resolution))
