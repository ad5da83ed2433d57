"""What a cell remembers from one run of capgrasp to the next: the bin's count, and a fault that has not been reset."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.cells.files import read_record, write_record
from grasp.model.faults import Code, Fault

FORMAT = 1
_CUT_OFF = Fault(
    Code.CUT_OFF,
    "capgrasp ended in the middle of the last job, so the bin may hold one cap more than was counted. "
    "Check the arm and the bin, then start again.",
)


class CellState(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: int = FORMAT
    binned: Annotated[int, Field(ge=0, strict=True)]  # caps placed since the bin was last emptied
    fault: Fault | None
    in_a_job: bool


def state_path(cell_file: Path) -> Path:
    real = cell_file.resolve()
    return real.with_name(f"{real.stem}.state.json")


class StateFile:
    """A thread of its own writes each change, so that a slow disk never holds up the control loop."""

    def __init__(self, path: Path | None) -> None:
        """With no `path` the state lasts as long as this object. Raises ValueError for a file that is damaged."""
        self._path = path
        self.state = self._read()
        self._writer: ThreadPoolExecutor | None = None
        self._writing: Future[None] | None = None
        self._error: OSError | None = None

    def take_over(self) -> None:
        """Call it once no other copy of capgrasp can have the robot. Until then, nothing is written."""
        self.state = self._read()
        if self._path:
            self._writer = ThreadPoolExecutor(1, "cell state")
        if self.state.in_a_job:
            self.change(in_a_job=False, fault=_CUT_OFF)

    def change(self, **fields: object) -> None:
        before, self.state = self.state, self.state.model_copy(update=fields)
        if self._path and self._writer and (self.state != before or self._error):
            self._writing = self._writer.submit(self._write, self._path)

    @property
    def failure(self) -> Fault | None:
        """Why the last write that has ended did not succeed."""
        if (error := self._error) is None:
            return None
        return Fault(
            Code.STORAGE,
            f"{self._path} cannot be written ({error.strerror or error}), so the bin's count and any fault would be "
            "forgotten. Make its folder writable, or free some space, then start again.",
        )

    def flush(self) -> None:
        """Wait until every change so far has been written, or has failed."""
        if self._writing:
            self._writing.result()

    def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.shutdown()

    def _read(self) -> CellState:
        if self._path is None or not self._path.exists():
            return CellState(binned=0, fault=None, in_a_job=False)
        return read_record(self._path, CellState, FORMAT, "It holds the bin's count. Empty the bin, then delete it.")

    def _write(self, path: Path) -> None:
        try:
            write_record(path, self.state)
        except OSError as error:
            self._error = error
        else:
            self._error = None
