"""What a recording says, as it is written and as it is read. `time`, `start` and `end` count from its first step."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from app.cells.cell import Provenance, Report
from app.cells.storage.taught_file import StoredCalibration
from app.session.snapshot import ServoState, snapshot_of
from grasp.model.faults import Code, Halt
from grasp.model.observation import PerceptionRequest
from grasp.model.outcomes import Outcome
from grasp.model.part import Rim
from grasp.model.rig import Rig
from grasp.pick.job import Job
from grasp.pick.jobs import make_job
from grasp.pick.marker import MarkerJob
from grasp.runtime.loop import Step
from grasp.runtime.routine import Routine
from servo.demonstration.corridor import Corridor
from vision.cap import Cap


@dataclass(frozen=True)
class Start:
    """All that a job and its controller start from. Neither carries anything over from an earlier job."""

    rig: Rig  # its arm gives poses in the table frame, as the job's does
    taught: StoredCalibration
    image_size: tuple[int, int]
    method: str
    picks: int | None
    endless: bool
    marker: bool = False  # it servos onto a marker, and picks nothing
    corridor: Corridor | None = None
    camera_in_doubt: bool = False

    @classmethod
    def of(cls, job: Job) -> Self:
        taught, marker = StoredCalibration.of(job.taught), isinstance(job, MarkerJob)
        size, in_doubt = job.taught.image_size, job.began_in_doubt
        return cls(job.rig, taught, size, job.method, job.picks, job.endless, marker, job.corridor, in_doubt)

    def job(self, method: str | None = None) -> Job:
        """Raises ValueError for a method that could not have done it, or a cell that today's checks refuse."""
        taught = self.taught.restored(self.image_size)
        try:
            return make_job(
                self.rig,
                taught,
                method or self.method,
                self.picks,
                self.endless,
                self.corridor,
                self.marker,
                self.camera_in_doubt,
            )
        except Halt as refusal:
            raise ValueError(str(refusal)) from None


@dataclass(frozen=True)
class JobEntry:
    """A file holds one, or one for each tableful that the simulator laid."""

    time: float
    first_step: int
    origin: Provenance
    weights_sha256: Mapping[str, str]  # by file name
    start: Start | None  # None for a routine that is not a pick


@dataclass(frozen=True)
class StepState:
    """A routine, just after a step."""

    doing: str
    halted: str | None
    finished: bool
    limited_by: str | None  # why the safety gate changed the command
    servoing: ServoState | None
    code: Code | None = None  # of the halt
    remarks: tuple[str, ...] = ()  # on the routine's last step

    @classmethod
    def of(cls, routine: Routine, step: Step) -> Self:
        sight = step.inputs.sight
        servoing = snapshot_of(routine, step, None).servoing if sight and sight.look and sight.look.locked else None
        code = routine.halt.code if routine.halt else None
        remarks = tuple(routine.remarks) if routine.finished else ()
        return cls(routine.doing, routine.halted, routine.finished, routine.gate.limited_by, servoing, code, remarks)

    @property
    def guard_action(self) -> str | None:
        return self.servoing.guard_action if self.servoing else None


@dataclass(frozen=True)
class Judgement:
    """What the job made of a cap that it saw."""

    cap: int  # its place among the caps of the step
    rim: Rim
    objection: str | None


@dataclass(frozen=True)
class Moment:
    """One step of the control loop. The times inside `step` are on the cell's own clock."""

    number: int
    time: float
    step: Step
    state: StepState
    judgements: tuple[Judgement, ...] = ()  # where the whole frame was searched, in the order of picking

    @property
    def look(self) -> PerceptionRequest | None:
        return self.step.inputs.sight.look if self.step.inputs.sight else None

    @property
    def surveyed(self) -> bool:
        """Whether `caps` holds every cap in the frame."""
        return bool(self.look and not self.look.locked)

    @property
    def caps(self) -> tuple[Cap, ...]:
        return self.step.inputs.sight.caps if self.step.inputs.sight else ()


@dataclass(frozen=True)
class AttemptEntry:
    number: int  # from 0 and on through a series of jobs, as JSON's `attempt` counts. People are shown one more.
    start: float  # of the look that chose the cap
    decided: float  # when it failed; for a placed cap, `end`
    end: float
    report: Report
    cap: Rim | None

    @property
    def placed(self) -> bool:
        return self.report.outcome == Outcome.PLACED

    @property
    def stopped(self) -> bool:
        return self.report.outcome == Outcome.STOPPED


class MarkKind(StrEnum):
    GUARD = "guard"
    OPERATOR = "operator"
    FAULT = "fault"
    ENDING = "ending"  # a job's last word, if nothing halted it
    REMARK = "remark"  # something that a job left, and why
    RECORDER = "recorder"  # frames were dropped, or the recording stopped before the job did


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    start: float
    end: float
    words: str
    code: Code | None = None  # of a fault or a stop
