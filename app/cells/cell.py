"""What the two kinds of cell have in common."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from grasp.model.faults import Code, Fault, Halt
from grasp.model.outcomes import Attempt
from grasp.model.rig import Rig
from grasp.model.signals import Inputs, Request
from grasp.perception.pipeline import Perception
from grasp.pick.job import Job
from grasp.pick.jobs import make_job
from grasp.runtime.loop import Station, Step, run
from grasp.runtime.routine import Routine
from grasp.teach.demonstrating import Demonstrating
from grasp.teach.teaching import Teaching
from servo import ROUTE_METHOD
from vision.detector import DEFAULT_CONFIDENCE
from vision.frame import Frame

if TYPE_CHECKING:
    from app.cells.storage.store import CalibrationStore
    from grasp.sim.station import SimulatedStation

StopRequest = Callable[[], str | None]
Asks = Callable[[], Request]


@dataclass(frozen=True)
class Report:
    """One cap, tried or passed over."""

    outcome: str
    reason: str = ""
    servo_s: float | None = None
    cycle_s: float | None = None
    truth: Mapping[str, Any] | None = None  # the simulator's own account
    code: str | None = None  # of the fault or the stop that ended it

    @classmethod
    def of(cls, attempt: Attempt, truth: Mapping[str, Any] | None = None) -> "Report":
        return cls(
            attempt.outcome.value,
            attempt.reason,
            attempt.servo_s,
            attempt.cycle_s,
            truth,
            attempt.code and attempt.code.value,
        )

    def __str__(self) -> str:
        took = f" in {self.cycle_s:.1f} s" if self.outcome == "placed" and self.cycle_s else ""
        return self.outcome.replace("_", " ") + took + (f": {self.reason}" if self.reason else "")


@dataclass(frozen=True)
class Progress:
    """One step of the control loop, and the attempts that ended in it."""

    routine: Routine
    step: Step
    reports: tuple[Report, ...] = ()


@dataclass(frozen=True)
class Provenance:
    """What a cell was made from."""

    cell_file: str | None = None  # its text
    scene: str | None = None
    seed: int | None = None
    weights: Path | None = None  # None: the shipped ones
    confidence: float = DEFAULT_CONFIDENCE
    flaws: str | None = None  # of a simulated cell


@dataclass(frozen=True)
class Finding:
    check: str
    ok: bool | None  # None: it could not be checked, because of an earlier failure
    detail: str


class Cell(Protocol):
    """Its methods raise `Halt`, with words for the operator, when they cannot do what was asked."""

    title: str
    origin: Provenance
    rig: Rig
    perception: Perception
    store: "CalibrationStore"
    method: str | None  # None: the usual one for what it has been taught
    started_by_plc: bool
    fault: Fault | None  # what halted the last job, until it is reset or another job starts

    @property
    def simulator(self) -> "SimulatedStation | None":
        """For drawing the whole cell and pacing its clock, where it is simulated in this process."""

    def prepare(self, stop: StopRequest) -> Iterator[Progress]:
        """Get ready to pick. On hardware this moves nothing."""

    def findings(self) -> Iterator[Finding]:
        """Check each device, moving nothing."""

    def pick(
        self, picks: int | None, stop: StopRequest, asks: Asks = Request, endless: bool = False
    ) -> Iterator[Progress]:
        """Until `picks` attempts have been made or, unless it is `endless`, the table is clear."""

    def drive(self, routine: Routine, stop: StopRequest, asks: Asks = Request) -> Iterator[Progress]:
        """Run a routine that needs no teaching."""

    def freedrive(self, pose: str) -> Generator[None, None, None]:
        """Lets a hand guide the arm towards one of the teaching poses, until the generator is closed."""

    def teach(self, teaching: Teaching, stop: StopRequest) -> Iterator[Progress]:
        """Run the teaching, and keep its result."""

    def demonstrate(self, watching: Demonstrating, stop: StopRequest) -> Iterator[Progress]:
        """Run it while a hand guides the arm."""

    def reset(self) -> None:
        """Lower the fault that the last job raised. Nothing moves."""

    def brake(self) -> None:
        """From any thread, so that a stop need not wait for the control loop's next step."""

    def idle(self) -> bool:
        """Let one frame pass between jobs. Returns whether a PLC has just asked for a start."""

    def read(self) -> Inputs | None:
        """The devices' states, if they are connected."""

    def picture(self) -> Frame | None:
        """The newest frame, if the camera has given one."""

    def close(self) -> None: ...


def method_of(cell: Cell) -> str:
    return cell.method or cell.store.usual_method


def job_for(cell: Cell, picks: int | None, endless: bool = False, marker: bool = False) -> Job:
    """Raises Halt, before anything moves, if the cell cannot do it by its method."""
    taught, method = cell.store.for_a_job(), method_of(cell)
    try:
        # A route is a fact about the cell. Even half shown, it rules out going straight for the caps.
        by_route = cell.store.demonstrations or (method == ROUTE_METHOD and not cell.rig.belt)
        corridor = cell.store.corridor(cell.rig) if by_route and not marker else None
    except ValueError as error:
        raise Halt(Code.BAD_ROUTE, str(error)) from None
    try:
        return make_job(cell.rig, taught, method, picks, endless, corridor, marker, cell.store.camera_in_doubt)
    except ValueError as error:
        raise Halt(Code.BAD_METHOD, str(error)) from None


def steps_of(
    routine: Routine, station: Station, perception: Perception, stop: StopRequest, asks: Asks
) -> Iterator[Progress]:
    for step in run(routine, station, perception, stop, asks):
        yield Progress(routine, step)
    if routine.halt:
        raise routine.halt
