"""From what the user typed or clicked to a cell."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.cells.cell import Cell


@dataclass(frozen=True)
class Choice:
    file: Path | None = None
    scene: str | None = None
    seed: int | None = None
    method: str | None = None
    untaught: bool = False  # a file's cell may open untaught, and the simulated one does not teach itself
    flaws: str | None = None

    def open(self) -> "Cell":
        return cell_opener(self.file, self.scene, self.seed, self.method, self.untaught, self.flaws)()


def method_named(name: str | None) -> str | None:
    if name is None:
        return None
    from servo import METHODS

    if name.lower() not in METHODS:
        raise ValueError(f"unknown method {name!r}: choose from {', '.join(METHODS)}")
    return name.lower()


def cell_opener(
    file: Path | None,
    scene: str | None,
    seed: int | None,
    method: str | None,
    untaught: bool = False,
    flaws: str | None = None,
) -> Callable[[], "Cell"]:
    """Checks the input now, raising ValueError. The slow work is left to the function returned, and its thread."""
    method = method_named(method)
    if file is None:
        from grasp.sim.scenes.flaws import DEFAULT_GRADE, grade_named

        if scene is not None:
            from grasp.sim.scenes.settings import scene_named

            scene_named(scene)
        grade_named(flaws or DEFAULT_GRADE)

        def simulated() -> "Cell":
            from app.cells.simulated import SimulatedCell

            return SimulatedCell(scene or "table", seed or 0, method, untaught=untaught, flaws=flaws or DEFAULT_GRADE)

        return simulated
    if scene is not None or seed is not None or flaws is not None:
        raise ValueError("--scene, --seed and --flaws choose a simulated cell, so they cannot go with --cell")
    from app.cells.config.file import read_cell_file

    settings = read_cell_file(file)
    if not untaught:
        from app.cells.storage.store import CalibrationStore

        if not_ready_reason := CalibrationStore(file).not_ready_reason:
            raise ValueError(not_ready_reason)

    def real() -> "Cell":
        from app.cells.hardware.cell import RealCell

        return RealCell(file, settings, method)

    return real
