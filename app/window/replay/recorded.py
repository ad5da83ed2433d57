"""A recording, as shots for the replay window."""

import threading
from bisect import bisect_right
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from app.cells.cell import Provenance
from app.recording.format.entries import Mark, MarkKind, Moment
from app.recording.mcap.container import Container
from app.recording.reader import Recording
from app.session.snapshot import Snapshot
from app.window.replay.source import Shot, Stretch
from grasp.model.part import same_cap
from grasp.planning.calibration import Calibration
from servo.geometry.arrays import Pose

_MAX_STRETCH = 12.0  # s
_OLDEST_PICTURE = 0.25  # s
_GIVING_WAY = 0.3  # s for which the search for damage waits, at the start and after each seek
_TICK = 1e-9  # the least time between two steps
_NO_FRAME_GREY = 40
_MAX_FROM_ONE_SURVEY = 24  # attempts; no more caps of one survey are drawn


class RecordingSource:
    def __init__(self, path: Path) -> None:
        self._recording = recording = Recording(path)
        self.title, self.duration, self.attempts = recording.title, recording.duration, recording.attempts
        self.origin = recording.jobs[0].origin if recording.jobs else Provenance()
        self._bounds = sorted({0.0, *(job.time for job in recording.jobs), *(one.start for one in self.attempts)})
        self._stretch, self._searches = Stretch(), list[Snapshot]()
        self._closing, self._seeking = threading.Event(), threading.Event()
        self._verified: Container = recording.container
        self._verifier = threading.Thread(target=self._verify, name="verifier", daemon=True)
        self._verifier.start()

    @property
    def marks(self) -> list[Mark]:
        damaged = [
            Mark(MarkKind.RECORDER, time, time, "The file is damaged here.") for time in self._damage().damaged_at
        ]
        return [*self._recording.marks, *damaged]

    @property
    def notices(self) -> list[str]:
        notices = self._recording.notices[bool(self._recording.container.damage) :]
        return [damage, *notices] if (damage := self._damage().damage) else notices

    def shot(self, time: float) -> Shot:
        stretch = self._stretch_at(time)
        count = bisect_right(stretch.moments, time, key=lambda moment: moment.time)
        moment = stretch.moments[count - 1] if count else self._recording.moment_at(time)
        if frame := self._recording.frame_at(moment.time, _OLDEST_PICTURE):
            image, picture = (
                frame.image,
                f"{frame.number}, exposed {1e3 * (moment.time - frame.captured_at):.0f} ms ago",
            )
        else:
            width, height = stretch.spec.calibration.image_size if stretch.spec else (640, 480)
            image, picture = np.full((height, width, 3), _NO_FRAME_GREY, np.uint8), "none was kept"
        eye = _eye(stretch, frame.captured_at if frame else moment.time)
        snapshot = replace(_snapshot(moment, stretch.begins), image=image, eye=eye)
        earlier = [search for search in self._searches if search.time < snapshot.time]
        state, inputs = moment.state, moment.step.inputs
        details = {"Step": str(moment.number), "Frame": picture} | _details(moment)
        words = f"Paused: {state.doing}" if inputs.request.paused and not state.halted else state.doing
        kept = frame.image if frame else None
        return Shot(moment.time, snapshot, words, details, bool(state.halted), stretch, earlier, kept)

    def beside(self, time: float, way: int) -> float:
        moments = self._recording.moments
        found = next(moments(time + _TICK) if way > 0 else moments(end=time - _TICK, backwards=True), None)
        return found.time if found else time

    def close(self) -> None:
        self._closing.set()
        self._verifier.join()
        self._recording.close()

    def _stretch_at(self, time: float) -> Stretch:
        if not self._stretch.begins <= time < self._stretch.ends:
            self._seeking.set()
            place = max(bisect_right(self._bounds, time), 1)
            bound = self._bounds[place - 1]
            begins = bound + _MAX_STRETCH * ((time - bound) // _MAX_STRETCH)
            ends = min(begins + _MAX_STRETCH, self.duration + _TICK, *self._bounds[place : place + 1])
            job, moments = self._recording.job_at(begins), list(self._recording.moments(begins, ends - _TICK))
            self._stretch = Stretch(begins, ends, moments, job.spec if job else None)
            self._searches = [*self._survey_before(begins), *_searches_in(self._stretch)]
        return self._stretch

    def _survey_before(self, time: float) -> list[Snapshot]:
        """The survey from which the job still picks at this time, if any, without the caps that it has gone for."""
        job = self._recording.job_at(time)
        if job is None or job.spec.rig.belt:
            return []
        gone = []
        for attempt in reversed([one for one in self.attempts if job.time <= one.start < time][-_MAX_FROM_ONE_SURVEY:]):
            gone += [attempt.cap] if attempt.cap else []
            if (survey := _snapshot(self._recording.moment_at(attempt.start), attempt.start)).surveyed:
                left = tuple(it for it in survey.judged if not any(same_cap(it.rim, cap) for cap in gone))
                return [replace(survey, caps=(), judged=left)]
        return []

    def _damage(self) -> Container:
        """Whichever reading of the file has met more of it."""
        return max(self._verified, self._recording.container, key=lambda one: (len(one.damaged_at), bool(one.damage)))

    def _verify(self) -> None:
        """Damage is told of even if nobody plays that far."""
        if self._closing.wait(_GIVING_WAY):
            return
        with suppress(ValueError), closing(Container(self._recording.path)) as container:
            for _ in container.verify():
                while self._seeking.is_set():
                    self._seeking.clear()
                    self._closing.wait(_GIVING_WAY)
                if self._closing.is_set():
                    return
            self._verified = container


def _snapshot(moment: Moment, stretch_begins: float) -> Snapshot:
    """A search that begins an attempt is its survey, also in a recording that is too old to say so."""
    phase = None if moment.time == stretch_begins else moment.state.phase
    return Snapshot.of(moment.step.inputs, moment.state.servoing, moment.judgements, phase)


def _searches_in(stretch: Stretch) -> list[Snapshot]:
    """The first after each lock has the camera's pose, from which the view tells which cap is the locked one."""
    searches = list[Snapshot]()
    for moment in stretch.moments:
        if moment.step.looked_at and (observation := moment.step.inputs.observation):
            snapshot = _snapshot(moment, stretch.begins)
            if snapshot.servoing and not (searches and searches[-1].servoing):
                age = moment.step.inputs.now - observation.captured_at
                snapshot = replace(snapshot, eye=_eye(stretch, moment.time - age))
            searches.append(snapshot)
    return searches


def _eye(stretch: Stretch, exposed_at: float) -> tuple[Calibration, Pose] | None:
    if not (stretch.spec and stretch.moments) or stretch.spec.rig.belt:
        return None
    times = [moment.time for moment in stretch.moments]
    joints = np.transpose([moment.step.inputs.arm.q for moment in stretch.moments])
    q = np.array([np.interp(exposed_at, times, joint) for joint in joints])
    return (stretch.spec.calibration, stretch.spec.flange(q)) if np.isfinite(q).all() else None


def _details(moment: Moment) -> dict[str, str]:
    step, state = moment.step, moment.state
    gripper, servoing = step.inputs.gripper, state.servoing
    asked, sent = (f"{np.abs(commands.velocity).max():.3f}" for commands in (step.requested, step.commands))
    fingers = {"moving": gripper.moving, "holding": gripper.holding}
    return {
        "Error": f"{servoing.error_px:.2f} px" if servoing and servoing.error_px is not None else "none",
        "Guard": state.guard_action or "idle",
        "Top rad/s": f"{asked} asked, {sent} sent",
        "Safety gate": f"limited by {state.limited_by}" if state.limited_by else "open",
        "Fingers": ", ".join([f"{1e3 * gripper.opening:.1f} mm", *(word for word, holds in fingers.items() if holds)]),
    }
