"""The default cell: simulated, taught by the same routine as a real one, and judged by the simulator."""

from collections.abc import Generator, Iterator
from dataclasses import asdict, replace

import numpy as np

from app.cells.cell import Asks, Finding, Progress, Provenance, Report, StopRequest, job_for, steps_of
from app.cells.commissioning import Commissioning
from app.cells.storage.store import CalibrationStore
from grasp.model.faults import Code, Fault, Halt
from grasp.model.outcomes import Attempt
from grasp.model.rig import Rig
from grasp.model.signals import Inputs, Request, still
from grasp.perception.pipeline import Perception
from grasp.pick.job import Job
from grasp.pick.marker import MarkerJob
from grasp.planning.calibration import Calibration
from grasp.runtime.routine import Routine
from grasp.sim.operator.anywhere import open_world
from grasp.sim.operator.demonstrator import MAX_SHOWING, demonstrate
from grasp.sim.operator.teacher import guide, show
from grasp.sim.physics.belt import Belt
from grasp.sim.scenes.flaws import DEFAULT_GRADE, grade_named
from grasp.sim.scenes.settings import scene_named
from grasp.sim.station import STALLED, SimulatedStation
from grasp.sim.truth.belt_judge import BeltJudge
from grasp.sim.truth.grips import BlindArm
from grasp.sim.truth.judge import Judge, Truth
from grasp.sim.truth.marker import MarkerJudge
from grasp.teach.demonstrating import Demonstrating
from grasp.teach.teaching import Teaching
from servo.limits import Limits
from vision.detector import Detector
from vision.frame import Frame

_MARKER_ATTEMPTS, _BELT_ATTEMPTS = 5, 10
_CAPS_TO_TEACH_ON, _DEMONSTRATIONS = 3, 5
_NEVER_TRIED = "the job never took it for a cap"
_NOT_SHOWN = "The camera did not follow that cap, so the demonstration was not kept. Show another."


def truth_of(judge: Judge | BeltJudge, job: Job, attempt: Attempt) -> Truth:
    """The judge is told only where, in the base frame, the job believed its cap to be."""
    time, cap = attempt.seen or (job.inputs.now, attempt.cap)
    believed = cap.centre @ job.rig.arm.levelling
    if isinstance(judge, Judge):
        return judge.truth(believed)
    return judge.truth(believed, time, tried=attempt.servo_s is not None or attempt.cycle_s is not None)


class SimulatedCell:
    started_by_plc = False

    def __init__(
        self,
        scene: str = "table",
        seed: int = 0,
        method: str | None = None,
        rig: Rig | None = None,
        untaught: bool = False,
        belt_speed: float | None = None,
        flaws: str = DEFAULT_GRADE,
        limits: Limits | None = None,
    ) -> None:
        """`rig` is a cell file's, whose tool gives way to the scene's. If `untaught`, the user teaches the cell."""
        drawn, kind = grade_named(flaws).draw(np.random.default_rng([seed, 6])), scene_named(scene)
        self.world = world = open_world(
            replace(kind, belt_speed=belt_speed), seed, rig.arm.name if rig else None, drawn
        )
        self.title = f"simulated {world.arm.name.upper()}, scene {scene}, seed {seed}"
        self.origin, self.method, self.store = (
            Provenance(scene=scene, seed=seed, flaws=flaws),
            method,
            CalibrationStore(),
        )
        rig = rig or Rig(world.arm.nominal, world.tool, limits or Limits())
        self.rig = replace(rig, tool=world.tool, workspace=rig.workspace or world.layout.workspace, belt=kind.belt)
        self.simulator = SimulatedStation(self.world, self.rig.limits)
        self.perception = Perception(
            Detector(threads=1)
        )  # one thread, so that a seed repeats whatever the number of cores
        self._hand = np.random.default_rng([seed, 2])
        self._untaught = untaught
        self._cleared = False
        self._showings = 0
        self.fault: Fault | None = None

    @property
    def taught(self) -> Calibration:
        return self.store.for_a_job()

    def prepare(self, stop: StopRequest) -> Iterator[Progress]:
        if self._untaught:
            show(self.world)
            self.world.put_arm(self.world.home, self.world.opening)
            return
        for again in range(_CAPS_TO_TEACH_ON):
            try:
                teaching = Teaching(self.rig, show(self.world, again), self.simulator.image_size)
            except ValueError as refusal:
                raise Halt(Code.TEACHING_FAILED, str(refusal)) from None
            try:
                yield from self.teach(teaching, stop)
                break
            except Halt as halt:  # the simulated operator does as the message says
                if halt.code is not Code.TARGET_UNSEEN or again == _CAPS_TO_TEACH_ON - 1:
                    raise
        while len(self.store.demonstrations) < _DEMONSTRATIONS * self.world.scene.shelf:
            try:
                yield from Commissioning(self).demonstrate(stop)
            except Halt:
                if stop() or self._showings >= 3 * _DEMONSTRATIONS:
                    raise

    def findings(self) -> Iterator[Finding]:
        height, width = self.picture().image.shape[:2]
        yield Finding("simulator", True, f"runs inside capgrasp, with a {width}x{height} camera: nothing to connect")

    def pick(
        self, picks: int | None, stop: StopRequest, asks: Asks = Request, endless: bool = False
    ) -> Iterator[Progress]:
        """The table is laid afresh if the last job finished it, and as often as it takes to go on."""
        if self.world.scene.marker:
            yield from self._follow_the_marker(picks or (None if endless else _MARKER_ATTEMPTS), stop, asks)
            return
        if self.world.belt:
            yield from self._pick_from(
                self.world.belt, picks or (None if endless else _BELT_ATTEMPTS), endless, stop, asks
            )
            return
        while True:
            for progress in self._pick_a_tableful(picks, stop, asks):
                picks = picks and picks - len(progress.reports)
                yield progress
            if not (picks or endless):
                return

    def drive(self, routine: Routine, stop: StopRequest, asks: Asks = Request) -> Iterator[Progress]:
        return steps_of(routine, self.simulator, self.perception, stop, asks)

    def freedrive(self, pose: str) -> Generator[None, None, None]:
        """The simulated teacher's hand takes the arm there at once."""
        guide(self.world, pose)
        self._cleared = True
        yield

    def teach(self, teaching: Teaching, stop: StopRequest) -> Iterator[Progress]:
        self.world.leave_nearest_cap()
        self.world.light_changed = False
        yield from self.drive(teaching, stop)
        if teaching.taught:
            self.store.keep(teaching.taught, None)
        self.world.light_changed = True
        self.world.refill()
        self._cleared = False

    def demonstrate(self, watching: Demonstrating, stop: StopRequest) -> Iterator[Progress]:
        """By the simulated operator, who then takes the arm back and lays the table."""
        demonstrate(self.world, self.taught, kept := len(self.store.demonstrations), self._showings - kept)
        self._showings, deadline = self._showings + 1, self.world.time + MAX_SHOWING

        def why_stop() -> str | None:
            return stop() or (_NOT_SHOWN if self.world.time > deadline else None)

        try:
            yield from self.drive(watching, why_stop)
        finally:
            self._start_over()

    def reset(self) -> None:
        self.fault = None

    def brake(self) -> None:
        self.simulator.send(still())

    def read(self) -> Inputs:
        return self.simulator.read()

    def _pick_a_tableful(self, picks: int | None, stop: StopRequest, asks: Asks) -> Iterator[Progress]:
        if self._cleared:
            self.world.refill()
        self._cleared = False
        job = job_for(self, picks)
        judge, reported = Judge(self.world, self._blind_arm()), 0
        for progress in self._steps(job, stop, asks):
            reports = [Report.of(ended, asdict(truth_of(judge, job, ended))) for ended in job.attempts[reported:]]
            reported = len(job.attempts)
            if job.finished and not job.halted and reported != picks:
                self._cleared = True
                for cap in judge.overlooked()[: picks and picks - reported]:
                    reports.append(Report("unseen", _NEVER_TRIED, truth=asdict(judge.truth_about(cap))))
            yield replace(progress, reports=tuple(reports))

    def _pick_from(
        self, belt: Belt, picks: int | None, endless: bool, stop: StopRequest, asks: Asks
    ) -> Iterator[Progress]:
        job, reported = job_for(self, picks, endless or bool(picks)), 0
        belt.start()
        judge = BeltJudge(self.world, belt, self._blind_arm())
        for progress in self._steps(job, stop, asks):
            reports = [Report.of(ended, asdict(truth_of(judge, job, ended))) for ended in job.attempts[reported:]]
            reported = len(job.attempts)
            unnoticed = judge.watch(job.between_attempts and not job.paused)
            reports += [Report("unseen", "it went by unnoticed", truth=asdict(truth)) for truth in unnoticed]
            yield replace(progress, reports=tuple(reports))

    def _steps(self, job: Job, stop: StopRequest, asks: Asks) -> Iterator[Progress]:
        """After a collision, the simulated operator frees the arm."""
        self.fault = None
        try:
            yield from self.drive(job, stop, asks)
        finally:
            self.store.doubt_the_camera(job.camera_in_doubt)
            if job.halt and job.halt.code.is_fault:
                self.fault = job.halt.fault
            if job.halt and job.halt.fault == STALLED:
                self._start_over()

    def _blind_arm(self) -> BlindArm:
        return BlindArm(self.world.arm, self.world.tool, self.rig.limits, self.taught.survey, self.taught.shown.drop)

    def _start_over(self) -> None:
        self.world.put_arm(self.taught.survey, self.world.opening)
        self.world.refill()
        self._cleared = False

    def _follow_the_marker(self, attempts: int | None, stop: StopRequest, asks: Asks) -> Iterator[Progress]:
        job, reported = job_for(self, attempts, marker=True), 0
        judge = MarkerJudge(self.world, self.rig, self.taught.survey, self._hand)
        for progress in self.drive(job, stop, asks):
            if isinstance(job, MarkerJob) and job.knows_the_goal:
                judge.take_the_goal()
            reports = tuple(Report.of(ended, asdict(judge.truth())) for ended in job.attempts[reported:])
            reported = len(job.attempts)
            yield replace(progress, reports=reports)

    def idle(self) -> bool:
        self.simulator.wait()
        return False

    def picture(self) -> Frame:
        return self.simulator.frame()

    def close(self) -> None:
        self.simulator.close()
