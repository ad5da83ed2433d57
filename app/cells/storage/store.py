"""What a cell has been taught, its demonstrations, and the poses that have been shown to it since."""

from contextlib import suppress
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import BaseModel, ConfigDict

from app.cells.files import beside, check_writable, read_record, write_record
from app.cells.storage.route_file import Route, load_route, route_path, save_route
from app.cells.storage.taught_file import (
    SEALED_FROM,
    HardwareFingerprint,
    Pair,
    Six,
    StoredCalibration,
    TaughtFile,
    load_taught,
    save_taught,
    taught_path,
)
from grasp.model.faults import Code, Halt
from grasp.model.region import Region
from grasp.model.rig import Rig, ShownPoses
from grasp.planning.calibration import Calibration
from grasp.planning.route_learning import MAX_DEMONSTRATIONS, Demonstration, learn_route
from servo import DEFAULT_METHOD, ROUTE_METHOD
from servo.demonstration.corridor import Corridor

FORMAT = 1
POSES = ("survey", "drop", "corner", "opposite", "grip")


class PartialPoses(BaseModel):
    """The operator's part of teaching, as far as it has got. The corners are places on the table."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format: int = FORMAT
    survey: Six | None = None
    drop: Six | None = None
    corner: Pair | None = None
    opposite: Pair | None = None
    grip: Six | None = None
    grip_opening: float = 0.0

    @classmethod
    def of(cls, shown: ShownPoses) -> Self:
        poses = {name: getattr(shown, name).tolist() for name in ("survey", "drop", "grip")}
        corner, opposite = shown.region.low.tolist(), shown.region.high.tolist()
        return cls(**poses, corner=corner, opposite=opposite, grip_opening=shown.grip_opening)

    @property
    def missing(self) -> list[str]:
        return [name for name in POSES if getattr(self, name) is None]

    def having(self, **poses: object) -> Self:
        return self.model_validate(self.model_dump() | poses)

    def shown(self) -> ShownPoses:
        if self.missing:
            raise ValueError(f"These poses have not been shown yet: {', '.join(self.missing)}.")
        region = Region.between(np.array(self.corner), np.array(self.opposite))
        return ShownPoses(np.array(self.grip), self.grip_opening, np.array(self.survey), np.array(self.drop), region)


def draft_path(cell_file: Path) -> Path:
    return beside(cell_file, ".shown.json")


class CalibrationStore:
    """Kept beside the cell file as soon as they change. With no file, they last as long as this object."""

    def __init__(self, cell_file: Path | None = None) -> None:
        self._file = cell_file
        self.calibration: Calibration | None = None
        self.taught_on: HardwareFingerprint | None = None
        self.camera_in_doubt = False  # a job has found it moved, and none has checked it since
        self._route = load_route(cell_file) if cell_file else Route()
        self._named_route: str | None = None  # the one that the taught data says the cell has
        self._sealed = True  # False while the taught file is one without a checksum
        self._corridor: Corridor | None = None
        self._draft: PartialPoses | None = None
        self._lack = "This cell has not been taught. Set it up first."
        if cell_file:
            try:  # teaching is the cure for each of these, so none may keep the cell from being opened to teach it
                stored = load_taught(cell_file)
            except ValueError as error:
                self._lack = str(error)
            else:
                self.calibration, self.taught_on = stored.calibration(stored.set_up.resolution), stored.set_up
                self._named_route, self.camera_in_doubt = stored.route, stored.camera_in_doubt
                self._sealed = stored.format >= SEALED_FROM
            if draft_path(cell_file).exists():
                self._draft = read_record(
                    draft_path(cell_file), PartialPoses, FORMAT, "Delete it, and show the poses again."
                )

    @property
    def demonstrations(self) -> tuple[Demonstration, ...]:
        return self._route.demonstrations

    @property
    def draft(self) -> PartialPoses:
        return self._draft or (PartialPoses.of(self.calibration.shown) if self.calibration else PartialPoses())

    @property
    def unshown(self) -> tuple[str, ...]:
        return () if self.calibration and not self._draft else tuple(self.draft.missing)

    @property
    def not_ready_reason(self) -> str | None:
        """Why no job may start. With poses half changed, the arm would go where the operator no longer expects it."""
        if self.calibration is None:
            return self._lack
        if lost := self._lost_route:
            return lost
        if self._draft:
            return "The set-up has been changed but not finished. Finish it, or discard the changes."
        return None

    @property
    def _lost_route(self) -> str | None:
        """Words for the operator, if the taught data names a route that is not the one beside it."""
        if self._file is None or self._named_route in (None, self._route.name):
            return None
        return (
            f"This cell was shown a route, and {route_path(self._file)} is missing or holds another. Put that file "
            f"back. If the obstacle has gone, delete {taught_path(self._file).name} and teach the cell again."
        )

    def for_a_job(self) -> Calibration:
        if self.not_ready_reason or self.calibration is None:
            raise Halt(Code.NOT_TAUGHT, str(self.not_ready_reason))
        return self.calibration

    @property
    def usual_method(self) -> str:
        return ROUTE_METHOD if self.demonstrations else DEFAULT_METHOD

    def corridor(self, rig: Rig) -> Corridor:
        """Raises ValueError if the demonstrations make no route."""
        self._corridor = self._corridor or learn_route(rig, self.for_a_job(), self.demonstrations)
        return self._corridor

    def check_can_be_saved(self) -> None:
        """Raises ValueError if what is about to be taught could not be kept."""
        if self._file:
            path = taught_path(self._file)
            for folder in dict.fromkeys([path.parent, path.resolve().parent]):
                check_writable(folder)

    def check_room_for(self, count: int) -> None:
        self.check_can_be_saved()
        kept = len(self.demonstrations)
        if kept + count > MAX_DEMONSTRATIONS:
            raise ValueError(f"A cell keeps at most {MAX_DEMONSTRATIONS} demonstrations, and this one has {kept}.")

    def add_demonstration(self, shown: Demonstration) -> None:
        self._keep_demonstrations(*self.demonstrations, shown)

    def drop_demonstration(self, index: int) -> None:
        if lost := self._lost_route:  # or another cell's route would become this one's
            raise ValueError(lost)
        self.check_can_be_saved()
        if not 0 <= index < len(self.demonstrations):
            raise ValueError(f"There is no demonstration {index + 1}: this cell has {len(self.demonstrations)}.")
        self._keep_demonstrations(*self.demonstrations[:index], *self.demonstrations[index + 1 :])

    def keep_draft(self, draft: PartialPoses) -> None:
        if self._file:
            write_record(draft_path(self._file), draft)
        self._draft = draft

    def discard_draft(self) -> None:
        if self._file:
            draft_path(self._file).unlink(missing_ok=True)
        self._draft = None

    def keep(self, calibration: Calibration, set_up: HardwareFingerprint | None) -> None:
        """A camera that has been learned anew is no longer in doubt."""
        in_doubt = (
            self.camera_in_doubt and self.calibration is not None and calibration.camera is self.calibration.camera
        )
        self._save(calibration, set_up, self._named_route or self._route.name, in_doubt, backup=True)
        self._corridor = None
        self.discard_draft()

    def save_as(self, cell_file: Path, set_up: HardwareFingerprint) -> None:
        """From now on they are kept beside this file, in place of any that are there."""
        self._file = cell_file
        if self.demonstrations or route_path(cell_file).exists():
            save_route(cell_file, self._route)
        self._save(self.for_a_job(), set_up, self._route.name, self.camera_in_doubt, backup=True)

    def adopt(self, set_up: HardwareFingerprint) -> None:
        """For the set-up that a job has found unchanged. Data of format 1 gains its robot, its route and a checksum."""
        if self.calibration is None or self.taught_on is None:
            return
        named = self.taught_on.model_copy(update={"robot": self.taught_on.robot or set_up.robot})
        route = self._named_route or self._route.name
        if not self._sealed or (named, route) != (self.taught_on, self._named_route):
            with suppress(OSError):  # a cell in a read-only folder works as it is
                self._save(self.calibration, named, route, self.camera_in_doubt, backup=True)

    def doubt_the_camera(self, in_doubt: bool) -> None:
        if self.calibration and in_doubt != self.camera_in_doubt:
            self.camera_in_doubt = in_doubt
            with suppress(OSError):  # the job's own fault is the one to tell, and the doubt lasts while this runs
                self._save(self.calibration, self.taught_on, self._named_route, in_doubt, backup=False)

    def _save(
        self,
        calibration: Calibration,
        set_up: HardwareFingerprint | None,
        route: str | None,
        in_doubt: bool,
        backup: bool,
    ) -> None:
        if self._file and set_up:
            stored = TaughtFile(
                set_up=set_up, route=route, camera_in_doubt=in_doubt, **dict(StoredCalibration.of(calibration))
            )
            save_taught(self._file, stored, backup or not self._sealed)  # an older capgrasp can read only the old one
            self._sealed = True
        self.calibration, self.taught_on, self._named_route, self.camera_in_doubt = calibration, set_up, route, in_doubt

    def _keep_demonstrations(self, *demonstrations: Demonstration) -> None:
        """In such an order that, if it is cut short, the taught data never names a route that is not there."""
        route = self._route.having(*demonstrations)
        if route.name is None:
            self._name_the_route(None)
        if self._file:
            save_route(self._file, route)
        self._route, self._corridor = route, None
        self._name_the_route(route.name)

    def _name_the_route(self, name: str | None) -> None:
        if self.calibration and name != self._named_route:
            self._save(self.calibration, self.taught_on, name, self.camera_in_doubt, backup=False)
