"""Turns the steps of a job into a file. It may take its time: the recorder runs it on a thread of its own."""

import math
import shutil
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from foxglove_schemas_protobuf.Log_pb2 import Log

from app.cells.cell import Origin, Report
from app.recording.folder import Housekeeper
from app.recording.format import codec, foxglove, lossless
from app.recording.format.entries import JobEntry, Judgement, Kind, Mark, Moment, Start, State
from app.recording.format.layout import SECOND, Topic
from app.recording.hashes import weights_sha256
from app.recording.mcap.writer import Record, Reel
from app.recording.options import Options
from app.recording.writer.jpeg import Film
from app.recording.writer.timeline import Outline
from app.session.snapshot import judged
from grasp.model.faults import Fault
from grasp.model.observation import Sight
from grasp.model.part import Rim
from grasp.pick.job import Job
from grasp.planning.selection import Verdict
from grasp.runtime.loop import Step
from grasp.runtime.routine import Routine
from servo.geometry.kinematics import ArmModel
from vision.frame import Frame

FLUSH_EVERY = 0.5  # s
_LEAST_FREE = 250e6  # bytes left on the disk for everything else
_MOST_HELD = 100e6  # bytes of frames that wait for their attempt's outcome: a minute or more
_FRAMES_SHARE = 0.9
_LAST_WORDS = 20_000  # bytes: room for one more step, and for the mark that says why it was the last
_LEVELS = {Kind.FAULT: Log.ERROR, Kind.RECORDER: Log.WARNING}


class Full(Exception):
    """There is no room for more. The message is for the operator."""


@dataclass(frozen=True)
class Take:
    """What the control loop hands over. It changes none of it afterwards."""

    step: Step
    state: State
    begun: Routine | None = None  # on a routine's first step. Only what it was made with is read.
    verdicts: Iterable[Verdict] = ()
    reports: tuple[tuple[Report, Rim | None], ...] = ()
    frame: Frame | None = None
    frame_dropped: bool = False
    is_choosing: bool = False  # the step began between two attempts


class Scribe:
    def __init__(
        self, path: Path, reel: Reel, outline: Outline, origin: Origin, options: Options, warn: Callable[[str], None]
    ) -> None:
        self._reel, self._outline, self._film = reel, outline, Film()
        self._origin, self._weights, self._options, self._warn = origin, weights_sha256(origin.weights), options, warn
        self._path, self._began_ns, self._ns = path, reel.began_ns, reel.began_ns - 1
        self._housekeeper = Housekeeper(self._path, options.folder_limit) if options.folder_limit else None
        self._limit = min(options.size_limit or math.inf, options.folder_limit or math.inf)
        self._arm: ArmModel | None = None  # with its poses in the base frame, and the flange as the robot has it
        self._held: deque[Record] = deque()
        self._held_bytes = self.steps = 0
        self.has_saved_a_step = self._on_a_route = False
        self._first_now, self._flushed_at = math.nan, (-math.inf, -math.inf)
        self._camera_delay, self._doing, self._keeps_frames = 0.0, "", True

    @property
    def time(self) -> float:
        return (self._ns - self._began_ns) / SECOND

    def write(self, take: Take) -> None:
        """Raises Full, or OSError."""
        inputs = take.step.inputs
        if not math.isfinite(self._first_now):
            self._first_now = inputs.now
        self._ns = max(self._ns + 1, self._ns_of(inputs.now))  # one step at one time, whatever the cell's clock does
        if routine := take.begun:
            start, self._camera_delay = Start.of(routine) if isinstance(routine, Job) else None, routine.camera_delay
            self._add(Topic.JOB, JobEntry(self.time, self.steps, self._origin, self._weights, start))
            self._arm = replace(routine.rig.arm, tilt=(0.0, 0.0), tool_yaw=0.0)
            self._on_a_route = start is not None and start.corridor is not None
            self._outline.job_begins(self.time)
        exposed_ns = self._ns_of(inputs.sight.captured_at - self._camera_delay) if inputs.sight else self._ns
        moment = self._write_step(take, exposed_ns)
        if self._keeps_frames:
            self._write_frame(take, exposed_ns)
        self._write_outline(moment, take)
        if self._reel.size_if_closed + _LAST_WORDS > self._limit:
            raise Full(f"The recording has reached its limit of {self._limit / 1e6:,.0f} MB and stopped.")

    def flush_if_due(self) -> None:
        """By the wall's clock as well as the cell's, which may stall or, in the simulator, run slow or fast."""
        now = self.time, time.monotonic()
        if not self.steps or max(now[0] - self._flushed_at[0], now[1] - self._flushed_at[1]) < FLUSH_EVERY:
            return
        if self._housekeeper:
            self._housekeeper.make_room(self._reel.size_if_closed)
        self._reel.flush()
        self._flushed_at, self.has_saved_a_step = now, True
        if shutil.disk_usage(self._path.parent).free < _LEAST_FREE:
            raise Full("The disk is nearly full, so the recording has stopped.")

    def finish(self, fault: Fault | None = None, stopped: str | None = None) -> None:
        """`fault` is what ended the job, if an error did. `stopped` says why the recording ends before the job."""
        self._mark(self._outline.ended_before(math.inf))
        if fault:
            self._mark(self._outline.fault(self.time, fault))
        if stopped:
            self._mark([Mark(Kind.RECORDER, self.time, self.time, stopped)])
        if self._housekeeper and self.steps:
            self._housekeeper.make_room(self._reel.size_if_closed)
        self._reel.finish(self.time, self._outline.tally)
        self.has_saved_a_step = self.steps > 0

    def _write_step(self, take: Take, exposed_ns: int) -> Moment:
        caps = take.step.inputs.sight.caps if take.step.inputs.sight else ()
        verdicts = judged(iter(take.verdicts))
        judgements = tuple(Judgement(caps.index(it.seen), it.rim, it.objection) for it in verdicts)
        moment = Moment(self.steps, self.time, take.step, take.state, judgements)
        self._add(Topic.STEP, moment, self.steps)
        for topic, message in foxglove.of_step(moment, self._arm, self._ns, exposed_ns):
            self._reel.add(Record(topic, self._ns, message.SerializeToString(), self.steps))
        if take.state.doing != self._doing and not take.state.halted:
            self._log(take.state.doing)
        self._doing, self.steps = take.state.doing, self.steps + 1
        return moment

    def _write_frame(self, take: Take, exposed_ns: int) -> None:
        if take.frame_dropped:
            self._outline.frame_dropped(self.time, "The disk was too slow")
        elif frame := take.frame:
            if jpeg := self._film.jpeg(frame.image, self.time, take.step.looked_at):
                self._write_excerpt(frame, take.step.inputs.sight, exposed_ns)
                data = foxglove.image(jpeg, exposed_ns).SerializeToString()
                self._hold(Record(Topic.IMAGE, self._ns, data, frame.number))
            else:
                self._outline.frame_dropped(self.time, "The frames were too large for 2 MB a second")

    def _write_excerpt(self, frame: Frame, sight: Sight | None, exposed_ns: int) -> None:
        """It goes before its frame, so that a file which ends between the two has no frame that lacks its excerpt."""
        if self._on_a_route and sight and (excerpt := lossless.excerpt(frame.image, sight)):
            data = foxglove.excerpt(*excerpt, exposed_ns).SerializeToString()
            self._hold(Record(Topic.EXCERPT, self._ns, data, frame.number))

    def _write_outline(self, moment: Moment, take: Take) -> None:
        if take.is_choosing and moment.surveyed:
            self._outline.surveyed(moment.time)
        self._mark(self._outline.marks(moment))
        attempts = [self._outline.attempt(self.time, report, cap) for report, cap in take.reports]
        for attempt in attempts:
            self._add(Topic.ATTEMPT, attempt, attempt.number)
            self._log(f"Attempt {attempt.number + 1}: {attempt.report}", Log.INFO if attempt.placed else Log.WARNING)
        if self._options.frames == "all" or not all(attempt.placed for attempt in attempts):
            self._keep_held()
        elif attempts:
            self._held.clear()
            self._held_bytes = 0

    def _hold(self, record: Record) -> None:
        self._held.append(record)
        self._held_bytes += len(record.data)
        while self._held_bytes > _MOST_HELD:
            self._held_bytes -= len(self._held.popleft().data)

    def _keep_held(self) -> None:
        held, self._held, self._held_bytes = self._held, deque(), 0
        for record in held:
            if self._reel.size_if_closed + len(record.data) > _FRAMES_SHARE * self._limit:
                self._keeps_frames = False
                words = f"The recording is near its limit of {self._limit / 1e6:,.0f} MB, and keeps no more frames."
                self._warn(words)
                self._mark([Mark(Kind.RECORDER, self.time, self.time, words)])
                return
            self._reel.add(record)

    def _mark(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            self._add(Topic.MARK, mark)
            self._log(mark.words, _LEVELS.get(mark.kind, Log.INFO))
            if mark.kind is Kind.FAULT:
                self._keep_held()

    def _add(self, topic: Topic, entry: object, sequence: int = 0) -> None:
        self._reel.add(Record(topic, self._ns, codec.dumps(entry), sequence))

    def _log(self, words: str, level: "Log.Level.ValueType" = Log.INFO) -> None:
        self._reel.add(Record(Topic.LOG, self._ns, foxglove.log(words, level, self._ns).SerializeToString()))

    def _ns_of(self, cell_time: float) -> int:
        since = cell_time - self._first_now
        return self._began_ns + round(since * SECOND) if abs(since) < 1e8 else max(self._ns, self._began_ns)
