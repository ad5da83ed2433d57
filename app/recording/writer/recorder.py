"""Records a job as it runs. The control loop only hands over references; all the work is on another thread."""

import logging
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Protocol

from app.cells.cell import Progress, Provenance, Steps
from app.recording.folder import check_unused, create
from app.recording.mcap.writer import McapWriter
from app.recording.options import Options
from app.recording.writer.timeline import EventIndex
from app.recording.writer.writer import FLUSH_EVERY, Full, RecordingWriter, StepSample
from grasp.model.faults import Code, Fault, Halt
from vision.frame import Frame

_MAX_WAITING = 30  # frames, beyond which only searched ones are taken; beyond twice as many, none
_SIMULATED_STRIDE = 3
_EVERYTHING = Options()


class Subject(Protocol):
    """As much of a `Cell` as the recorder touches, which is nothing that moves."""

    title: str

    @property
    def origin(self) -> Provenance: ...

    @property
    def simulator(self) -> object: ...

    def picture(self) -> Frame | None: ...


class Recorder:
    """For one `follow`. Raises ValueError if the file exists or cannot be made. After that it never fails the job.

    The attempts are numbered on from `earlier_attempts`, so that those of a series of jobs each have their own number.
    """

    def __init__(self, path: Path, cell: Subject, options: Options = _EVERYTHING, earlier_attempts: int = 0) -> None:
        try:
            check_unused(path)
            self._file = create(path)
        except OSError as error:
            raise ValueError(f"{path}: cannot record there: {error.strerror}") from None
        self.path, self._cell, self._options = path, cell, options
        self._earlier_attempts = earlier_attempts
        self._samples: SimpleQueue[StepSample | None] = SimpleQueue()
        self._warnings: deque[str] = deque()
        self._fault: Fault | None = None
        self._stopped = self._warned_of_drops = False
        self._frames_seen = self._frames_taken = self._frames_written = 0

    def follow(self, job: Steps) -> Steps:
        """Pass on what `cell.pick` yields, and what it raises. When that ends or this is closed, the file is whole."""
        writer = threading.Thread(target=self._write, name="recorder", daemon=True)
        writer.start()
        try:
            for progress in job:
                if not self._stopped:
                    self._samples.put(StepSample(progress, *self._frame(progress)))
                yield progress
        except Exception as error:
            self._fault = error.fault if isinstance(error, Halt) else Fault(Code.UNKNOWN, str(error) or repr(error))
            raise
        finally:
            try:
                job.close()  # the arm is stopped before any wait for the disk
            finally:
                self._samples.put(None)
                writer.join()

    @property
    def stopped_early(self) -> bool:
        """Whether the recording has ended before the job. If it had not a single step by then, there is no file."""
        return self._stopped

    def warnings(self) -> list[str]:
        """Sentences for the operator that have come up since the last call. Ask once more when the job is over."""
        return [self._warnings.popleft() for _ in range(len(self._warnings))]

    def _frame(self, progress: Progress) -> tuple[Frame | None, bool]:
        """The step's frame if it is to be kept, and whether one was dropped."""
        step = progress.step
        if step.inputs.observation is None:
            return None, False
        self._frames_seen += 1
        # The simulator draws a frame only on demand, and that costs more than all the rest of its step.
        if self._cell.simulator and not step.looked_at and self._frames_seen % _SIMULATED_STRIDE != 1:
            return None, False
        if self._frames_taken - self._frames_written >= _MAX_WAITING * (2 if step.looked_at else 1):
            if not self._warned_of_drops:
                self._warned_of_drops = True
                self._warnings.append("The disk is too slow, so the recording drops frames. It keeps all control data.")
            return None, True
        frame = self._cell.picture()
        self._frames_taken += frame is not None
        return frame, False

    def _write(self) -> None:
        writer, cell = None, self._cell
        try:
            with self._file:
                mcap, events = McapWriter(self._file, cell.title, time.time_ns()), EventIndex(self._earlier_attempts)
                writer = RecordingWriter(self.path, mcap, events, cell.origin, self._options, self._warnings.append)
                try:
                    self._transcribe(writer)
                    writer.finish(self._fault)
                except Full as full:
                    self._stop(str(full))
                    writer.finish(stopped=str(full))
        except Exception as error:
            if not isinstance(error, OSError):
                logging.exception("the recorder failed")
            what = "The recording has stopped" if writer and writer.has_saved_a_step else "Nothing is recorded"
            self._stop(f"{what}: {getattr(error, 'strerror', None) or repr(error)}.")
        if not (writer and writer.has_saved_a_step):  # nothing could open such a file
            with suppress(OSError):
                self.path.unlink()

    def _transcribe(self, writer: RecordingWriter) -> None:
        while True:
            with suppress(Empty):
                if (sample := self._samples.get(timeout=FLUSH_EVERY / 2)) is None:
                    return
                writer.write(sample)
                self._frames_written += sample.frame is not None
                time.sleep(0)  # with a backlog, the control loop would otherwise wait 5 ms for the interpreter
            writer.flush_if_due()

    def _stop(self, words: str) -> None:
        if not self._stopped:
            self._stopped = True
            self._warnings.append(f"{words} The job goes on.")
