"""A cell of real devices, or of the ones that `capgrasp simulate` serves."""

import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from filelock import BaseFileLock

from app.cells import devices
from app.cells.cell import Asks, Finding, Progress, Report, StopRequest, job_for, steps_of
from app.cells.doctor import Doctor
from app.cells.file import CellFile
from app.cells.instructions import UNKNOWN_PAYLOAD
from app.cells.lessons import Lessons
from app.cells.plc import Plc
from app.cells.taught_file import SetUp
from grasp.devices.station import HardwareStation
from grasp.devices.ur_status import NO_PAYLOAD
from grasp.faults import Code, Fault, Halt
from grasp.loop import Eyes, run
from grasp.pick.demonstrating import Demonstrating
from grasp.pick.job import Job
from grasp.pick.outcomes import Outcome
from grasp.pick.routine import Routine
from grasp.pick.teaching import Teaching
from grasp.signals import Inputs, Request
from vision.frame import Frame

_RECONNECT_EVERY = 5.0  # s
_FIRST_FRAME_WAIT = 2.0
_NOT_CONNECTED = Fault(Code.NOT_CONNECTED, "The cell is not connected.")


class RealCell:
    """It has control of the robot only while at work. After a fault it connects afresh, which moves nothing."""

    simulator = None

    def __init__(self, file: Path, settings: CellFile, method: str | None = None) -> None:
        """Raises ValueError for weights that cannot be used."""
        self.title = f"{settings.arm.model.upper()} at {settings.arm.address}"
        self.started_by_plc = settings.plc.inputs.start is not None
        self.station: HardwareStation | None = None
        self.origin, self.rig, self.method = devices.origin_of(file, settings), settings.rig, method or settings.method
        self.lessons = Lessons(file)
        self.eyes = Eyes(devices.open_detector(self.origin))
        self.eyes.warm_up((settings.camera.width, settings.camera.height))
        self._file, self._settings, self._plc = file, settings, Plc(settings.plc)
        self._claim: BaseFileLock | None = None
        self._halted = self._payload_was_asked = False
        self._connected_at = -float("inf")
        self.fault: Fault | None = None

    def prepare(self, stop: StopRequest) -> Iterator[Progress]:
        with self._halting():
            self._connect().camera.wait(_FIRST_FRAME_WAIT)
        yield from ()

    def findings(self) -> Iterator[Finding]:
        with self._halting():
            self._claim = self._claim or devices.claim(self._settings)
            if station := self.station:  # the doctor opens each device by itself, and a camera opens only once
                self.station = None
                station.close()
            yield from Doctor(self._file, self._settings).findings()
            self._connect()

    def pick(
        self, picks: int | None, stop: StopRequest, asks: Asks = Request, endless: bool = False
    ) -> Iterator[Progress]:
        while True:
            placed = False
            for progress in self._one_job(job_for(self, picks, endless), stop, asks):
                picks = picks and picks - len(progress.reports)
                placed = placed or any(report.outcome == Outcome.PLACED for report in progress.reports)
                yield progress
            # `capgrasp simulate` lays a new tableful when a job has cleared the last.
            if not (picks and placed and self._settings.camera.type == "simulated") or self.started_by_plc:
                return

    def drive(self, routine: Routine, stop: StopRequest, asks: Asks = Request) -> Iterator[Progress]:
        with self._halting(), self._in_control() as (station, _):
            yield from steps_of(routine, station, self.eyes, stop, asks)

    def payload(self) -> float | None:
        """In kg, if the robot can tell. In freedrive it holds up only what it is told is there, so 0 is refused."""
        with self._halting():
            if (mass := self._connected().arm.payload()) == 0:
                raise Halt.of(NO_PAYLOAD)
            self._payload_was_asked = True
            return mass

    def freedrive(self, pose: str) -> Generator[None, None, None]:
        self._check_the_payload()
        with self._halting(), self._in_control() as (station, _):
            station.arm.freedrive(True)
            while not (fault := self._fault()):
                yield
                station.wait()
            raise Halt.of(fault)

    def teach(self, teaching: Teaching, stop: StopRequest) -> Iterator[Progress]:
        with self._halting():
            with self._in_control() as (station, set_up):
                yield from steps_of(teaching, station, self.eyes, stop, Request)
            if teaching.taught:
                self.lessons.keep(teaching.taught, set_up)

    def demonstrate(self, watching: Demonstrating, stop: StopRequest) -> Iterator[Progress]:
        self._check_the_payload()
        with self._halting(), self._in_control() as (station, set_up):
            self._check_unchanged(set_up)
            station.arm.freedrive(True)
            yield from steps_of(watching, station, self.eyes, stop, Request)

    def reset(self) -> None:
        self.fault = None

    def brake(self) -> None:
        if station := self.station:
            station.arm.command(np.zeros(6), time.monotonic())

    def read(self) -> Inputs | None:
        return self.station.read() if self.station else None

    def idle(self) -> bool:
        if self._fault():
            if self.started_by_plc and time.monotonic() - self._connected_at > _RECONNECT_EVERY:
                with suppress(Halt):  # the PLC sees neither ready nor busy
                    self._connect()
            time.sleep(0.03)
        if (station := self.station) is None:
            return False
        station.wait()
        fault = bool(self._fault())
        self._plc.show(
            station.arm, station.reading, ready=not (fault or self.lessons.hindrance), fault=fault or bool(self.fault)
        )
        return self._plc.asks_to_start(station.reading) and not fault

    def picture(self) -> Frame | None:
        return self.station.camera.newest if self.station else None

    def close(self) -> None:
        if self.station:
            self._plc.show(self.station.arm, self.station.arm.read(), fault=bool(self.fault))
            self.station.close()
        if self._claim:
            self._claim.release()

    def _one_job(self, job: Job, stop: StopRequest, asks: Asks) -> Iterator[Progress]:
        reported = 0
        self._plc.job_begins()
        self.fault = None
        with self._halting(), self._in_control() as (station, set_up):
            self._check_unchanged(set_up)

            def why_stop() -> str | None:
                full = job.between_attempts and self._plc.bin_is_full(station.reading)
                return stop() or ("The bin is full. Empty it, then start again." if full else None)

            for step in run(job, station, self.eyes, why_stop, asks):
                reports, reported = tuple(map(Report.of, job.attempts[reported:])), len(job.attempts)
                self._plc.placed += sum(report.outcome == Outcome.PLACED for report in reports)
                self._plc.show(station.arm, station.reading, busy=True)
                yield Progress(job, step, reports)
            if job.halt:
                raise job.halt

    def _check_the_payload(self) -> None:
        warned = self._payload_was_asked
        if self.payload() is None and not warned:
            raise ValueError(f"{UNKNOWN_PAYLOAD} Check it on the pendant, then ask for freedrive again.")

    def _check_unchanged(self, set_up: SetUp) -> None:
        if change := set_up.change_from(self.lessons.taught_on or set_up):
            raise Halt(Code.SET_UP_CHANGED, change)

    @contextmanager
    def _in_control(self) -> Iterator[tuple[HardwareStation, SetUp]]:
        station = self._connected()
        tcp = station.arm.engage()
        self._plc.show(station.arm, station.reading, busy=True)
        try:
            yield station, SetUp.of(self._settings, station.camera.identity, tcp)
        finally:
            station.arm.release()

    @contextmanager
    def _halting(self) -> Iterator[None]:
        try:
            yield
        except Halt as halt:
            if halt.code.is_fault:
                self._halted, self.fault = True, halt.fault
            raise
        except OSError as error:  # the drivers raise Halt, so this comes from a file
            self.fault = Fault(Code.STORAGE, str(error))
            raise Halt.of(self.fault) from None

    def _connected(self) -> HardwareStation:
        station = self._connect() if self.station is None or self._halted or self._fault() else self.station
        if fault := self._fault():
            raise Halt.of(fault)
        return station

    def _connect(self) -> HardwareStation:
        self._connected_at = time.monotonic()
        self._claim = self._claim or devices.claim(self._settings)
        old, self.station = self.station, None
        self.station = devices.connect(self._settings, old)
        self._halted = False
        return self.station

    def _fault(self) -> Fault | None:
        return inputs.fault if (inputs := self.read()) else _NOT_CONNECTED
