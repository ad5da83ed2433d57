"""The replay window: the live window's own view and plot, driven by a file."""

from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np
from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QSizePolicy, QWidget

from app.recording.frames import SUFFIX
from app.recording.mcap.container import clock, is_mcap
from app.session.snapshot import Snapshot
from app.sources import is_clip
from app.window.live.error_plot import ErrorPlot
from app.window.live.pictures import WristView
from app.window.replay.command_plot import CommandPlot
from app.window.replay.footage import Footage
from app.window.replay.panels import Comparison, Details, EventList
from app.window.replay.recorded import RecordingSource
from app.window.replay.source import Shot, Source
from app.window.replay.timeline import Timeline, events_of
from app.window.replay.transport import Transport
from app.window.replay.weak import WeakCandidates
from app.window.widgets.basic import button, card, column, label, row
from app.window.widgets.theme import set_kind
from grasp.runtime.status import ServoState
from vision.cap import Cap
from vision.media import PHOTOS

_PAGE = 30.0  # s on the closer of a long recording's two timelines


class ReplayWindow(QWidget):
    """Opens a recording, paused at `attempt` (from 0), or footage. Raises ValueError for what it cannot open."""

    picture_chosen = Signal(Snapshot, str)  # for the parts editor, with a name for it

    def __init__(
        self, path: Path, attempt: int | None = None, method: str | None = None, weights: Path | None = None
    ) -> None:
        super().__init__()
        self.source = source = _open(path, method, weights)
        self._name, self._recorded = path.name, isinstance(source, RecordingSource)
        try:
            begins = _start_of(source, path, attempt)
            self.comparison = Comparison(method, weights if self._recorded else None, source.origin.parts)
        except ValueError:
            source.close()
            raise
        self.setWindowTitle(f"{path.name} ({source.title}): capgrasp replay")
        self.state, self.notice = label(kind="state"), label()
        self._state_card, self._notice_card = card(None, self.state), card(None, self.notice)
        set_kind(self._notice_card, "alert")
        self.wrist, self.plot, self.commands = WristView(can_choose=False), ErrorPlot(), CommandPlot()
        self.details, self.events, self.transport = Details(), EventList(), Transport(source)
        self.timelines = [Timeline(), Timeline(_PAGE)] if source.duration > 3 * _PAGE else [Timeline()]
        self.weak_box = QCheckBox("Weak candidates")
        self.weak_box.setToolTip("Draws what the detector sees and does not take for a cap, with its confidence (W)")
        self.parts_button = button("Mark parts in this picture")
        self.parts_button.clicked.connect(self._choose_the_picture)
        self.parts_button.hide()  # unless there is an editor to take it
        self._weak = WeakCandidates(source.origin, weights)
        self.shot: Shot | None = None  # the one on show
        self._outlined: object = None
        self._lay_out()

        self.transport.moved.connect(self._seek)
        self.events.chosen.connect(self.transport.jump)
        self.comparison.changed.connect(self._compare)
        self.comparison.answered.connect(self._show)
        for timeline in self.timelines:
            timeline.sought.connect(self.transport.seek)
        QShortcut(QKeySequence.StandardKey.Close, self, self.close)
        QShortcut(QKeySequence("W"), self, self.weak_box.toggle)
        self.weak_box.toggled.connect(self._toggle_weak)
        self._weak_timer = QTimer(self, interval=20)
        self._weak_timer.timeout.connect(self._poll_weak)
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._keep_up)
        self._timer.start()
        self._keep_up()
        self.transport.seek(begins)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._timer.stop()
        self._weak_timer.stop()
        self._weak.close()
        self.transport.play.setChecked(False)
        self.comparison.stop()
        self.source.close()

    def _lay_out(self) -> None:
        picture = _filled("Wrist camera" if self._recorded else "Picture", self.wrist)
        cast(QBoxLayout, picture.layout()).addLayout(row(self.weak_box, None, self.parts_button))
        body = row(picture)
        side = column(card("This step" if self._recorded else "This frame", self.details))
        if self._recorded:
            plots = column(_filled("Distance to the goal", self.plot), _filled("Joint speeds sent", self.commands))
            plots.setStretch(0, 2)
            plots.setStretch(1, 3)
            body.addLayout(plots, stretch=4)
            side.addWidget(_filled("Attempts and events", self.events), stretch=1)
        else:
            side.addStretch(1)
            for widget in (self.comparison, self.transport.last_failure, self.transport.next_failure):
                widget.hide()
        body.addLayout(side, stretch=3)
        body.setStretch(0, 6 if self._recorded else 12)
        bar = row(self.transport, None, self.comparison)
        page = column(self._notice_card, self._state_card, body, *self.timelines, bar)
        page.setStretch(2, 1)
        page.setContentsMargins(10, 10, 10, 10)
        self.setLayout(page)
        self.resize(self.screen().availableSize().boundedTo(QSize(1340, 740)))

    def _keep_up(self) -> None:
        """With what the source's thread has found since: more frames, or damage."""
        source = self.source
        notices = [*source.notices, *self.comparison.notices]
        if self._weak.problem and self.weak_box.isChecked():
            notices.append(self._weak.problem)
        self.notice.setText("\n".join(f"⚠ {notice}" for notice in notices))
        self._notice_card.setHidden(not notices)
        if (outline := (source.duration, len(source.marks))) != self._outlined:
            self._outlined, events = outline, events_of(source.attempts, source.marks)
            self.events.show_events(events)
            self.transport.failures = [event.shown_at for event in events if event.failure]
            self.transport.refresh()
            for timeline in self.timelines:
                timeline.show_events(source.duration, events, lanes=self._recorded)

    def _seek(self, time: float) -> None:
        self.events.show_time(time)
        for timeline in self.timelines:
            timeline.show_time(time)
        if self.shot and self.shot.time <= time < self.source.beside(self.shot.time, 1) and not self.comparison.looking:
            return
        shot = self.source.shot(time)
        if self.comparison.looking:
            self.comparison.ask(shot)
        else:
            self._show(shot)

    def _compare(self) -> None:
        self.shot = None
        self._seek(self.transport.time)

    def _show(self, shot: Shot) -> None:
        before, self.shot = self.shot, shot
        if before is None or before.stretch is not shot.stretch:
            self.commands.show_stretch(shot.stretch, self.comparison.method)
        if before and before.stretch is shot.stretch and before.time < shot.time:
            missed = [snapshot for snapshot in shot.earlier if snapshot.time > before.snapshot.time]
        else:
            missed = [*_forgetting(), *shot.earlier]
            self.wrist.clear()
        for snapshot in [*missed, shot.snapshot]:
            self.wrist.show_snapshot(snapshot)
            self.plot.show_snapshot(snapshot)
        self.wrist.chosen = shot.snapshot.inputs.request.chosen if shot.snapshot.inputs else None
        self.commands.playhead.setValue(shot.time)
        self.state.setText(f"⚠ {shot.words}" if shot.problem else shot.words)
        set_kind(self._state_card, "alert" if shot.problem else "card")
        self.parts_button.setEnabled(shot.picture is not None)
        self._show_weak(shot, shot.weak)

    def _toggle_weak(self, wanted: bool) -> None:
        self._weak.poll(None)
        if wanted and self._recorded:
            self._weak_timer.start()
        else:
            self._weak_timer.stop()
        if self.shot:
            self._show_weak(self.shot, self.shot.weak)

    def _poll_weak(self) -> None:
        shot = None if self.transport.play.isChecked() else self.shot
        if (caps := self._weak.poll(shot)) is not None and shot:
            self._show_weak(shot, caps)

    def _show_weak(self, shot: Shot, caps: tuple[Cap, ...] | None) -> None:
        """With None, they have not been looked for yet."""
        is_wanted, details = self.weak_box.isChecked(), dict(shot.details)
        self.wrist.show_weak(caps if caps and is_wanted else ())
        if is_wanted:
            needed = f"a cap needs {self.source.origin.confidence:.0%}"
            details["Weak"] = "sought while paused" if caps is None else f"{len(caps) or 'none'}; {needed}"
        self.details.show_details(details)

    def _choose_the_picture(self) -> None:
        if shot := self.shot:
            self.transport.play.setChecked(False)
            self.picture_chosen.emit(replace(shot.snapshot, image=shot.picture), f"{self._name} at {clock(shot.time)}")


def _open(path: Path, method: str | None, weights: Path | None) -> Source:
    footage = path.is_dir() or is_clip(path) or path.suffix.lower() in PHOTOS
    if not footage or path.suffix.lower() == SUFFIX or is_mcap(path):
        return RecordingSource(path)
    if method:
        raise ValueError(f"{path} holds no arm's readings, so no method can be tried on it")
    return Footage(path, weights)


def _start_of(source: Source, path: Path, attempt: int | None) -> float:
    if attempt is None:
        return 0.0
    if found := [entry for entry in source.attempts if entry.number == attempt]:
        return found[0].start
    held = f"{source.attempts[0].number + 1} to {source.attempts[-1].number + 1}" if source.attempts else "none"
    raise ValueError(f"{path} does not hold attempt {attempt + 1}: it has {held}")


def _forgetting() -> list[Snapshot]:
    """The error plot forgets a cap when another is locked. This is a lock that leaves nothing to draw."""
    return [Snapshot(0.0), Snapshot(0.0, servoing=ServoState(np.zeros((4, 2)), (0, 0, 0, 0), 0.0, None)), Snapshot(0.0)]


def _filled(caption: str, content: QWidget) -> QWidget:
    """A card that is all its content's, at whatever size the window gives it."""
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    made = card(caption, content)
    cast(QBoxLayout, made.layout()).setStretchFactor(content, 1)
    return made
