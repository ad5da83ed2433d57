"""What a cell has been taught, its demonstrations, and the poses that have been shown to it since."""

from pathlib import Path
from typing import Self

import numpy as np
from pydantic import BaseModel, ConfigDict

from app.cells.route_file import load_demonstrations, save_demonstrations
from app.cells.stored import read_record, write_record
from app.cells.taught_file import Pair, SetUp, Six, load_taught, save_taught
from grasp.faults import Code, Halt
from grasp.pick.demonstrations import MOST, Demonstration, learn_route
from grasp.pick.envelope import Rig, Shown
from grasp.pick.region import Region
from grasp.pick.taught import Taught
from servo import DEFAULT_METHOD, ROUTE_METHOD
from servo.shown.corridor import Corridor

FORMAT = 1
POSES = ("survey", "drop", "corner", "opposite", "grip")


class Draft(BaseModel):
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
    def of(cls, shown: Shown) -> Self:
        poses = {name: getattr(shown, name).tolist() for name in ("survey", "drop", "grip")}
        corner, opposite = shown.region.low.tolist(), shown.region.high.tolist()
        return cls(**poses, corner=corner, opposite=opposite, grip_opening=shown.grip_opening)

    @property
    def missing(self) -> list[str]:
        return [name for name in POSES if getattr(self, name) is None]

    def having(self, **poses: object) -> Self:
        return self.model_validate(self.model_dump() | poses)

    def shown(self) -> Shown:
        if self.missing:
            raise ValueError(f"These poses have not been shown yet: {', '.join(self.missing)}.")
        region = Region.between(np.array(self.corner), np.array(self.opposite))
        return Shown(np.array(self.grip), self.grip_opening, np.array(self.survey), np.array(self.drop), region)


def draft_path(cell_file: Path) -> Path:
    return cell_file.with_name(f"{cell_file.stem}.shown.json")


class Lessons:
    """Kept beside the cell file as soon as they change. With no file, they last as long as this object."""

    def __init__(self, cell_file: Path | None = None) -> None:
        self._file = cell_file
        self.taught: Taught | None = None
        self.taught_on: SetUp | None = None
        self.demonstrations = load_demonstrations(cell_file) if cell_file else ()
        self._corridor: Corridor | None = None
        self._draft: Draft | None = None
        self._lack = "This cell has not been taught. Set it up first."
        if cell_file:
            try:  # teaching is the cure for each of these, so none may keep the cell from being opened to teach it
                self.taught, self.taught_on = load_taught(cell_file)
            except ValueError as error:
                self._lack = str(error)
            if draft_path(cell_file).exists():
                self._draft = read_record(draft_path(cell_file), Draft, FORMAT, "Delete it, and show the poses again.")

    @property
    def draft(self) -> Draft:
        return self._draft or (Draft.of(self.taught.shown) if self.taught else Draft())

    @property
    def unshown(self) -> tuple[str, ...]:
        return () if self.taught and not self._draft else tuple(self.draft.missing)

    @property
    def hindrance(self) -> str | None:
        """Why no job may start. With poses half changed, the arm would go where the operator no longer expects it."""
        if self.taught is None:
            return self._lack
        return (
            "The set-up has been changed but not finished. Finish it, or discard the changes." if self._draft else None
        )

    def for_a_job(self) -> Taught:
        if self.hindrance or self.taught is None:
            raise Halt(Code.NOT_TAUGHT, str(self.hindrance))
        return self.taught

    @property
    def usual_method(self) -> str:
        """A route was shown for a reason. Even half shown, it rules out going straight for the caps unasked."""
        return ROUTE_METHOD if self.demonstrations else DEFAULT_METHOD

    def corridor(self, rig: Rig) -> Corridor:
        """Raises ValueError if the demonstrations make no route."""
        self._corridor = self._corridor or learn_route(rig, self.for_a_job(), self.demonstrations)
        return self._corridor

    def check_room_for(self, count: int) -> None:
        if len(self.demonstrations) + count > MOST:
            raise ValueError(
                f"A cell keeps at most {MOST} demonstrations, and this one has {len(self.demonstrations)}."
            )

    def add_demonstration(self, shown: Demonstration) -> None:
        self._keep_demonstrations(*self.demonstrations, shown)

    def drop_demonstration(self, index: int) -> None:
        if not 0 <= index < len(self.demonstrations):
            raise ValueError(f"There is no demonstration {index + 1}: this cell has {len(self.demonstrations)}.")
        self._keep_demonstrations(*self.demonstrations[:index], *self.demonstrations[index + 1 :])

    def keep_draft(self, draft: Draft) -> None:
        if self._file:
            write_record(draft_path(self._file), draft)
        self._draft = draft

    def discard_draft(self) -> None:
        if self._file:
            draft_path(self._file).unlink(missing_ok=True)
        self._draft = None

    def keep(self, taught: Taught, set_up: SetUp | None) -> None:
        if self._file and set_up:
            save_taught(self._file, taught, set_up)
        self.taught, self.taught_on, self._corridor = taught, set_up, None
        self.discard_draft()

    def _keep_demonstrations(self, *demonstrations: Demonstration) -> None:
        if self._file:
            save_demonstrations(self._file, demonstrations)
        self.demonstrations, self._corridor = demonstrations, None
