"""The parts that a cell knows, which are kept beside its cell file."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from app.cells.files import beside, write_whole
from grasp.perception.pipeline import Perception
from grasp.teach.teaching import Teaching
from vision.cut_out import cut_out
from vision.frame import Frame
from vision.parts.examples import DEFAULT_NAME, Example, Parts
from vision.parts.file import parts_as_text, parts_from_text, read_parts

_SURE_OF_A_CAP = 0.5


def parts_path(cell_file: Path) -> Path:
    return beside(cell_file, ".parts.json")


class KnownParts:
    """With none, the cell picks bottle caps. With no cell file, they last as long as this object."""

    def __init__(self, perception: Perception, cell_file: Path | None = None) -> None:
        """Raises ValueError for a parts file that cannot be read, since the cell would then take the wrong things."""
        self._perception, self._path = perception, parts_path(cell_file) if cell_file else None
        self.parts: Parts | None = None
        self.text: str | None = None  # of the file, for a recording
        if self._path and self._path.exists():
            self._adopt(parts_as_text(read_parts(self._path)))

    def keep(self, parts: Parts | None) -> None:
        """Pick these from now on, or with None, bottle caps. The file before stays beside it, as `.bak`."""
        text = parts_as_text(parts) if parts else None
        if self._path and text:
            write_whole(self._path, text, backup=True)
        elif self._path and self._path.exists():
            self._path.replace(self._path.with_name(f"{self._path.name}.bak"))
        self._adopt(text)

    def save_as(self, cell_file: Path) -> None:
        self._path = parts_path(cell_file)
        self.keep(self.parts)

    def learning_from[Step](
        self, teaching: Teaching, steps: Generator[Step], picture: Callable[[], Frame | None]
    ) -> Generator[Step]:
        """Run a teaching, and learn from its views of the part. A cell that picks any cap needs none of a cap."""
        views = []
        with closing(steps):
            for step in steps:
                if (seen := teaching.just_viewed) and (frame := picture()):
                    views.append(Example(cut_out(frame.image, seen.box), DEFAULT_NAME, seen.cap_score))
                yield step
        if teaching.calibration is None:
            return
        diameter, is_a_cap = 2 * teaching.calibration.cap.radius, max(it.cap_score for it in views) > _SURE_OF_A_CAP
        if self.parts and not all(example.from_teaching for example in self.parts.examples):
            # A part that is none of the user's only served to teach the camera.
            if name := self._perception.detector.class_of(views[-1]):
                views = [replace(view, name=name, diameter=diameter, from_teaching=True) for view in views]
                self.keep(self.parts.with_teaching(views))
        elif not is_a_cap:
            self.keep(Parts(tuple(replace(view, name="part", diameter=diameter, from_teaching=True) for view in views)))
        elif self.parts:
            self.keep(None)

    def _adopt(self, text: str | None) -> None:
        """As they are read from the text, so that a replay knows exactly what the cell knew."""
        self.text, self.parts = text, parts_from_text(text, "the parts") if text else None
        self._perception.detector.know(self.parts)
