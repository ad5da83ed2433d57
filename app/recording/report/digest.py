"""What the report needs of a recording, which is little enough to hold for a whole shift."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

import cv2
import numpy as np

from app.recording.format.entries import AttemptEntry, Mark, MarkKind, Moment
from app.recording.reader import Recording
from grasp.model.faults import Code
from grasp.model.phases import Phase
from grasp.planning.spec import JobSpec
from grasp.runtime.status import ServoState
from vision.overlay import annotated

_MAX_POINTS = 90
_PICTURE_WIDTH = 400
_PICTURE_AGE = 1.0  # s
_ROUNDING = 1e-3  # s
_VERIFYING = 0.2  # of the work
_HEADINGS = {phase.code: phase.heading for phase in Phase}


@dataclass(frozen=True)
class AttemptSummary:
    """One attempt."""

    entry: AttemptEntry
    began: datetime
    method: str
    phases: dict[str, float]  # seconds in each state, in their order
    image_size: tuple[int, int]
    servoing: ServoState | None  # at the end of the approach
    image_path: np.ndarray  # (n, 2): the locked cap's centre
    errors: np.ndarray  # (n, 2): seconds since the lock, and pixels
    tool_path: np.ndarray  # (n, 4): seconds, and the fingertips' place in the table frame
    guard_steps: int
    code: Code | None  # of the halt that stopped it
    pictures: list[bytes]  # of a failure, as JPEG: when the cap was chosen, and when the attempt failed


@dataclass(frozen=True)
class FaultShot:
    mark: Mark
    picture: bytes | None


@dataclass(frozen=True)
class Digest:
    name: str
    title: str
    began: datetime
    seconds: float
    simulated: bool
    stories: list[AttemptSummary]
    faults: list[FaultShot]
    last_words: list[Mark]  # how each job ended, and what it left
    notices: list[str]


def digest(recording: Recording, progress: Callable[[float], None]) -> Digest:
    for share in recording.container.verify():
        progress(_VERIFYING * share)
    stories = []
    for attempt in recording.attempts:
        stories.append(_summary(recording, attempt))
        progress(_VERIFYING + (1 - _VERIFYING) * len(stories) / len(recording.attempts))
    faults = [
        FaultShot(mark, _picture(recording, mark.start)) for mark in recording.marks if mark.kind is MarkKind.FAULT
    ]
    simulated = any(job.origin.cell_file is None for job in recording.jobs)
    last_words = [mark for mark in recording.marks if mark.kind in (MarkKind.ENDING, MarkKind.REMARK) or mark.code]
    name, title, notices = recording.path.name, recording.title, recording.notices
    notices = [notice.replace(str(recording.path), name, 1) for notice in notices]
    return Digest(name, title, recording.began, recording.duration, simulated, stories, faults, last_words, notices)


def _summary(recording: Recording, attempt: AttemptEntry) -> AttemptSummary:
    moments, job = list(recording.moments(attempt.start, attempt.end)), recording.job_at(attempt.start)
    spec, phases = job.spec if job else None, defaultdict[str, float](float)
    for moment, following in pairwise([*_before_the_choice(recording, attempt, moments), *moments]):
        heading = _HEADINGS.get(moment.state.phase or "", moment.state.doing)
        phases["Paused" if moment.step.inputs.request.paused else heading] += following.time - moment.time
    locked = [(moment, servoing) for moment in moments if (servoing := moment.state.servoing)]
    errors = [(moment.time - locked[0][0].time, it.error_px) for moment, it in locked if it.error_px is not None]
    shown = [attempt.start, attempt.decided] if locked else [attempt.start]
    return AttemptSummary(
        entry=attempt,
        began=recording.began + timedelta(seconds=attempt.start),
        method=spec.method if spec else "",
        phases=dict(phases),
        image_size=spec.calibration.image_size if spec else (640, 480),
        servoing=locked[-1][1] if locked else None,
        image_path=np.reshape(_thinned([moment.caps[0].centre for moment, _ in locked if moment.caps]), (-1, 2)),
        errors=np.reshape(_thinned(errors), (-1, 2)),
        tool_path=_tool_path(spec, _thinned(moments)),
        guard_steps=sum(servoing.guard_action is not None for _, servoing in locked),
        code=moments[-1].state.code if moments and attempt.stopped else None,
        pictures=[
            picture for time in shown if not attempt.placed and (picture := _picture(recording, time, attempt, spec))
        ],
    )


def _before_the_choice(recording: Recording, attempt: AttemptEntry, moments: list[Moment]) -> list[Moment]:
    """The steps of a cycle before the look that chose its cap: waiting for stillness, and seeking tall things."""
    job = recording.job_at(attempt.start)
    if not (job and moments and attempt.report.cycle_s):
        return []
    unexplained = attempt.report.cycle_s - sum(_working_time(*pair) for pair in pairwise(moments))
    earlier: list[Moment] = []
    for following, moment in pairwise(recording.moments(job.time, attempt.start, backwards=True)):
        if unexplained < _ROUNDING:
            break
        unexplained -= _working_time(moment, following)
        earlier.append(moment)
    return earlier[::-1]


def _working_time(moment: Moment, following: Moment) -> float:
    """From one step to the next, as a job counts it."""
    return 0.0 if moment.step.inputs.request.paused else following.time - moment.time


def _thinned(items: list) -> list:
    places = np.linspace(0, len(items) - 1, min(len(items), _MAX_POINTS)).round().astype(int)
    return [items[place] for place in places]


def _tool_path(spec: JobSpec | None, moments: list[Moment]) -> np.ndarray:
    if spec is None:
        return np.empty((0, 4))
    tip = np.array([0, 0, spec.rig.tool.length, 1])
    rows = [
        [moment.time - moments[0].time, *(spec.flange(q) @ tip)[:3]]
        for moment in moments
        if np.isfinite(q := moment.step.inputs.arm.q).all()
    ]
    return np.reshape(rows, (-1, 4))


def _picture(
    recording: Recording, time: float, attempt: AttemptEntry | None = None, spec: JobSpec | None = None
) -> bytes | None:
    """The camera's view, with what was detected in it and a ring where the job believed the cap to be."""
    if not (frame := recording.frame_at(time, within=_PICTURE_AGE)):
        return None
    image = annotated(frame.image, recording.moment_at(time).caps)
    q = recording.moment_at(frame.captured_at).step.inputs.arm.q
    if attempt and attempt.cap and spec and np.isfinite(q).all():
        camera = spec.calibration.camera
        view = camera.cap_view(spec.flange(q), attempt.cap.centre, attempt.cap.radius)
        if (np.abs(view) < 10 * max(image.shape)).all():
            for colour, weight in (((0, 0, 0), 6), ((255, 255, 255), 2)):
                cv2.ellipse(
                    image,
                    (view.mean(axis=0).tolist(), (1.4 * np.ptp(view, axis=0)).tolist(), 0),
                    colour,
                    weight,
                    cv2.LINE_AA,
                )
    scale = _PICTURE_WIDTH / image.shape[1]
    small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()
