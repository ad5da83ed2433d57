import json
from contextlib import contextmanager

import cv2
import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.recording.frames import read_frames
from app.recording.mcap.index import read_index
from app.recording.reader import Recording
from app.window.live.error_plot import ErrorPlot
from app.window.live.pictures import WristView
from app.window.replay.window import ReplayWindow
from grasp.model.part import same_cap
from vision.cap import overlap
from vision.cut_out import cut_out
from vision.network import SHIPPED
from vision.parts.examples import Example, Parts
from vision.parts.file import parts_as_text

pytestmark = pytest.mark.usefixtures("no_leaks")


@pytest.fixture
def opened(qtbot):
    @contextmanager
    def open_window(*arguments, **options):
        window = ReplayWindow(*arguments, **options)
        qtbot.addWidget(window)
        window.show()
        try:
            yield window
        finally:
            window.close()

    return open_window


def step(window):
    return int(window.shot.details["Step"])


def test_it_opens_at_an_attempt_and_steps_and_plays(opened, eventful, qtbot):
    with Recording(eventful.path) as recording:
        first = recording.moment_at(recording.attempts[2].start).number
    with opened(eventful.path, attempt=2) as window:
        transport = window.transport
        assert (type(window.wrist), type(window.plot)) == (WristView, ErrorPlot)
        window.events.setFocus()
        qtbot.wait(30)
        assert step(window) == first
        assert len(window.wrist.snapshot.caps) == len(eventful.steps[first].inputs.observation.caps) > 1
        for button, number in ((transport.forward, 1), (transport.forward, 2), (transport.back, 1)):
            button.click()
            assert step(window) == first + number
        transport.seek(transport.time + 0.01)
        transport.back.click()
        assert step(window) == first
        transport.speed.setCurrentText("16×")
        transport.play.click()
        qtbot.waitUntil(lambda: not transport.play.isChecked(), timeout=20_000)
        assert step(window) == len(eventful.steps) - 1


def test_the_keys_work_wherever_the_focus_is(opened, eventful, qtbot):
    with opened(eventful.path) as window:
        with qtbot.waitActive(window):
            window.activateWindow()
        for count, focused in enumerate((window.events, window.transport.speed, window.transport.back), 1):
            focused.setFocus()
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_Right)
            assert step(window) == count
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Space)
        assert window.transport.play.text() == "Pause"
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_F)
        assert (window.transport.play.text(), "lost sight" in window.state.text()) == ("Play", True)


def test_it_jumps_from_failure_to_failure(opened, eventful):
    with opened(eventful.path) as window:
        window.transport.next_failure.click()
        assert "lost sight" in window.state.text()
        window.transport.next_failure.click()
        assert window.state.text() == "⚠ The camera is <unplugged>. Plug it in."
        assert not window.transport.next_failure.isEnabled()
        window.transport.last_failure.click()
        assert "lost sight" in window.state.text()


def test_a_seek_shows_the_approach_up_to_there_and_nothing_from_before(opened, samples, qtbot):
    with Recording(samples / "clean-pick.mcap") as recording:
        approach = [moment for moment in recording.moments() if moment.state.servoing]
    errors = [moment.state.servoing.error_px for moment in approach]
    with opened(samples / "clean-pick.mcap") as window:
        timeline = window.timelines[0]
        qtbot.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=QPoint(round(timeline.x_of(3.0)), 5))
        assert window.shot.time == pytest.approx(3.0, abs=0.05)
        for count in (20, 8, 15):
            window.transport.seek(approach[count - 1].time)
            assert [error for _, error in window.plot.readings] == [
                error for error in errors[:count] if error is not None
            ]
        assert len(window.wrist.marks()) == 2  # the caps that wait their turn
        window.transport.seek(0)
        assert window.wrist.marks() == []
        assert len(window.plot.readings) <= 1


def test_another_method_and_other_weights_are_laid_over(opened, samples, qtbot):
    with opened(samples / "clean-pick.mcap", attempt=0, weights=SHIPPED) as window:
        qtbot.waitUntil(lambda: window.shot is not None, timeout=20_000)
        assert window.shot.details["Other weights"].startswith("3 found")
        assert (window.wrist.image == (255, 60, 255)).all(axis=2).any()
        window.comparison.weights.click()
        assert "Other weights" not in window.details.values
        assert window.commands.other[0].getData()[0] is None
        window.comparison.methods.setCurrentIndex(window.comparison.methods.findData("elm-q"))
        assert np.abs(window.commands.other[1].getOriginalDataset()[1]).max() > 0.01
        window.comparison.use_weights(samples / "clean-pick.mcap")
        qtbot.waitUntil(lambda: "weights must be" in window.notice.text())


def test_damage_is_told_of_without_playing_that_far(opened, eventful, tmp_path, qtbot):
    data = bytearray(eventful.path.read_bytes())
    with eventful.path.open("rb") as file:
        span = [span for span in read_index(file).spans if span.length > 30_000][-3]
    data[span.offset + span.length // 2] ^= 0xFF
    (tmp_path / "bad.mcap").write_bytes(data)
    with opened(tmp_path / "bad.mcap") as window:
        qtbot.waitUntil(lambda: "damaged at" in window.notice.text(), timeout=20_000)
        window.transport.seek(window.source.duration)
        assert step(window) == len(eventful.steps) - 1


def test_photos_and_videos_open_with_detection_only(opened, samples, tmp_path, qtbot):
    image = next(read_frames(samples / "clean-pick.mcap")).image
    cv2.imwrite(str(tmp_path / "a.PNG"), image)
    (tmp_path / "b.jpg").write_text("not a photo")
    video = cv2.VideoWriter(str(tmp_path / "c.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for picture in (image, np.zeros_like(image)):
        video.write(picture)
    video.release()
    with opened(tmp_path) as window:
        qtbot.waitUntil(lambda: window.source.duration > 1.05 and "b.jpg" in window.notice.text(), timeout=20_000)
        seen = []
        for _ in range(3):
            seen.append((window.state.text(), len(window.wrist.snapshot.caps)))
            window.transport.forward.click()
    assert seen == [("a.PNG", 3), ("c.avi, frame 0", 3), ("c.avi, frame 1", 0)]


def test_what_cannot_be_shown_is_refused(samples, tmp_path, qtbot):
    (tmp_path / "notes.txt").write_text("notes")
    (tmp_path / "a.mp4").write_text("notes")
    for arguments, words in (
        ((tmp_path / "notes.txt",), "not a capgrasp recording"),
        ((tmp_path / "a.mp4",), "not a readable video"),
        ((samples / "lost-cap.mcap", 4), "does not hold attempt 5: it has 1 to 1"),
        ((tmp_path, None, "kalman"), "no method can be tried"),
    ):
        with pytest.raises(ValueError, match=words):
            ReplayWindow(*arguments)


def test_the_surveys_caps_stay_drawn_until_each_is_locked_though_the_arm_comes_from_the_bin(opened, stage, tmp_path):
    stage.record(path := tmp_path / "two.mcap", stage.pick(2))
    with Recording(path) as recording:
        first, second = recording.attempts
        surveyed = [judged.rim for judged in recording.moment_at(first.start).judgements]
        locked = next(moment.time for moment in recording.moments(second.start) if moment.state.servoing)
        assert not recording.moment_at(second.start).judgements
    with opened(path) as window:
        for time, gone in ((second.start, [first]), (first.end - 0.1, [first]), (locked + 0.5, [first, second])):
            window.transport.seek(time)
            left = [rim.centre.tolist() for rim in surveyed if not any(same_cap(rim, it.cap) for it in gone)]
            assert [judged.rim.centre.tolist() for judged, _ in window.wrist.marks()] == left
        assert len(left) == 6


def test_weak_candidates_are_judged_with_the_parts_that_the_cell_knew(opened, samples, rewritten, qtbot):
    with Recording(samples / "clean-pick.mcap") as recording:
        survey = recording.moment_at(recording.attempts[0].start)
        image, (_, part, other) = recording.frame_at(survey.time).image, survey.caps
        locked = next(moment.time for moment in recording.moments() if moment.state.servoing)
    parts = Parts((Example(cut_out(image, part.box), "lid", 0.9), Example(cut_out(image, other.box), None, 0.9)))

    def with_parts(topic, message):
        if topic != "/job":
            return message.data
        job = json.loads(message.data)
        job["origin"]["parts"] = parts_as_text(parts)
        return json.dumps(job).encode()

    with opened(rewritten(samples / "clean-pick.mcap", with_parts)) as window:
        window.transport.seek(locked)
        window.weak_box.click()
        qtbot.waitUntil(lambda: "a cap needs 50%" in window.details.values["Weak"].text(), timeout=20_000)
        is_weak = [any(overlap(cap.box, it.box) > 0.5 for it in window.wrist.weak) for cap in (part, other)]
        assert is_weak == [False, True]
        window.weak_box.click()
        assert (window.wrist.weak, "Weak" in window.details.values) == ((), False)
