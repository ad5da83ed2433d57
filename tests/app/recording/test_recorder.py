"""Writing. The jobs are real ones in MuJoCo, with keypoints from geometry."""

import errno
import hashlib
import json
import os
import shutil
import threading
from contextlib import closing
from dataclasses import replace
from itertools import islice, takewhile
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from mcap.reader import make_reader
from mcap_protobuf.decoder import DecoderFactory
from scipy.spatial.transform import Rotation

from app.recording import folder
from app.recording.check import check
from app.recording.format import codec
from app.recording.mcap.writer import McapWriter
from app.recording.options import Options
from app.recording.reader import Recording
from app.recording.summary import summarise
from app.recording.tally import Tally
from app.recording.writer.jpeg import JpegEncoder
from app.recording.writer.recorder import Recorder
from grasp.model.faults import Code, Halt
from weights import FOLDER

pytestmark = pytest.mark.usefixtures("no_leaks")


def test_every_step_comes_back_as_it_was(eventful):
    with Recording(eventful.path) as recording:
        moments = list(recording.moments())
        assert recording.notices == []
    assert [moment.number for moment in moments] == list(range(len(eventful.steps)))
    for moment, step in zip(moments, eventful.steps, strict=True):
        assert json.loads(codec.dumps(moment)) == json.loads(codec.dumps(replace(moment, step=step)))
        assert np.array_equal(moment.step.commands.velocity, step.commands.velocity)
        assert moment.time == pytest.approx(step.inputs.now - eventful.steps[0].inputs.now, abs=1e-8)


def test_the_outline_tells_the_story(eventful):
    with Recording(eventful.path) as recording:
        assert [one.report.outcome for one in recording.attempts] == ["placed", "lost", "placed", "stopped"]
        placed, lost = recording.attempts[:2]
        looking = next(moment for moment in recording.moments() if moment.state.doing == "Looking for caps")
        assert placed.end - looking.time - 10 / 30 == pytest.approx(placed.report.cycle_s)  # less the pause
        choice = recording.moment_at(placed.start)
        assert (choice.step.inputs.is_whole_frame, choice.state.doing) == (True, "Moving over the cap")
        assert lost.decided - lost.start == pytest.approx(0.7, abs=0.07)
        assert [(mark.kind, mark.words) for mark in recording.marks if mark.kind != "guard"] == [
            *(("operator", words) for words in ("Speed set to 90%", "Paused", "Resumed", "Speed set to 100%")),
            ("ending", "Finished"),
            ("fault", "The camera is <unplugged>. Plug it in."),
        ]
        last = recording.moment_at(recording.duration)
        assert {recording.marks[-1].code, last.state.code, last.step.inputs.camera_fault.code} == {Code.CAMERA_LOST}
        first, second = recording.jobs
        assert first.origin.cell_file == "format = 1\n"
        assert recording.moment_at(second.time).number == second.first_step > 0
    digest = hashlib.sha256((FOLDER / "cap-pose.bin").read_bytes()).hexdigest()
    assert first.weights_sha256["cap-pose.bin"] == digest
    summary = summarise(eventful.path)
    assert (summary.tally, summary.seconds) == (Tally(placed=2, failed=1, stopped=1), recording.duration)


def test_it_says_why_a_cap_was_skipped(stage, tmp_path):
    stage.cell.doctor = lambda caps, look: caps if look.locked else [replace(caps[0], upright=False), *caps[1:]]
    stage.record(tmp_path / "a.mcap", islice(stage.pick(1), 7))
    with Recording(tmp_path / "a.mcap") as recording:
        (survey,) = [moment for moment in recording.moments() if moment.judgements]
    assert [(it.cap, it.objection) for it in survey.judgements[:2]] == [(0, "not upright"), (1, None)]


def test_the_guards_actions_are_marked(stage, tmp_path):
    approach = []

    def push(job):
        if (observation := job.inputs.observation) and observation.request and observation.request.locked:
            approach.append(len(stage.steps) / 30)
            job.servoing = replace(job.servoing, guard_action="left" if 3 < len(approach) <= 8 else None)

    stage.record(tmp_path / "a.mcap", takewhile(lambda _: len(approach) < 20, stage.pick(1, push)))
    with Recording(tmp_path / "a.mcap") as recording:
        (mark,) = recording.marks
    assert (mark.kind, mark.words) == ("guard", "The guard acts: left")
    assert (mark.start, mark.end) == pytest.approx((approach[3], approach[7]))


def test_the_mcap_library_decodes_it_from_the_schemas_in_the_file(eventful, stage):
    number, step = next(
        (n, it) for n, it in enumerate(eventful.steps) if it.looked_at and it.inputs.observation.request.locked
    )
    with eventful.path.open("rb") as file:
        reader = make_reader(file, validate_crcs=True, decoder_factories=[DecoderFactory()])
        summary = reader.get_summary()
        standard = [channel.topic for channel in summary.channels.values() if channel.message_encoding == "protobuf"]
        at = next(message.log_time for _, _, message in reader.iter_messages("/step") if message.sequence == number)
        seen = {it.channel.topic: it for it in reader.iter_decoded_messages(standard, starting_at=at, ending_at=at)}
    image, joints, sent, tf, marks = (
        seen[topic].decoded_message
        for topic in ("/camera/image", "/arm/joints", "/command/after_gate", "/tf", "/camera/annotations")
    )
    assert all(it.schema.name.startswith("foxglove.") for it in seen.values())
    assert cv2.imdecode(np.frombuffer(image.data, np.uint8), cv2.IMREAD_COLOR).shape == stage.image.shape
    age = step.inputs.now - step.inputs.observation.captured_at + stage.cell.calibration.camera_delay
    assert (at - image.timestamp.ToNanoseconds()) / 1e9 == pytest.approx(age, abs=1e-6)
    assert marks.timestamp.ToNanoseconds() == image.timestamp.ToNanoseconds()
    assert [[p.x, p.y] for p in marks.points[0].points] == (step.inputs.observation.caps[0].keypoints + 0.5).tolist()
    assert [joint.position for joint in joints.joints[:6]] == step.inputs.arm.q.tolist()
    assert [joint.velocity for joint in sent.joints[:6]] == step.commands.velocity.tolist()
    turn = Rotation.from_quat([tf.rotation.x, tf.rotation.y, tf.rotation.z, tf.rotation.w])
    assert turn.as_matrix() == pytest.approx(stage.cell.rig.arm.forward_kinematics(step.inputs.arm.q)[:3, :3], abs=1e-6)
    assert all(json.loads(it.data)["properties"] for it in summary.schemas.values() if it.encoding == "jsonschema")


def test_a_stalled_disk_costs_frames_but_neither_time_nor_control_data(stage, tmp_path, monkeypatch):
    job_is_over, flush = threading.Event(), McapWriter.flush
    monkeypatch.setattr(McapWriter, "flush", lambda mcap: job_is_over.wait(60) and flush(mcap))

    def job():
        yield from stage.pick(1)
        job_is_over.set()

    (warning,) = stage.record(tmp_path / "a.mcap", job())
    assert "drops frames" in warning
    with Recording(tmp_path / "a.mcap") as recording:
        dropped = sum(int(mark.words.split()[5]) for mark in recording.marks if mark.kind == "recorder")
        assert dropped > 50
        assert dropped + len(list(recording.frames())) == sum(bool(step.inputs.observation) for step in stage.steps)
        assert "too slow" in recording.notices[0]
    result = check(tmp_path / "a.mcap", frames=False)
    assert result.passed
    assert result.parts[0].compared == len(stage.steps)


def test_a_nearly_full_disk_stops_the_recording_and_not_the_job(stage, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1e8 if len(stage.steps) > 60 else 1e12))
    warnings = stage.record(tmp_path / "a.mcap", stage.pick(1))
    assert "The disk is nearly full, so the recording has stopped. The job goes on." in warnings
    assert stage.cell.world.binned == 1
    with Recording(tmp_path / "a.mcap") as recording:
        assert recording.steps < len(stage.steps)
        assert "nearly full" in recording.notices[-1]


def test_a_disk_that_fails_leaves_what_was_written(stage, tmp_path, monkeypatch):
    flush, flushes = McapWriter.flush, iter(range(3))

    def failing(mcap):
        if next(flushes, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        flush(mcap)

    monkeypatch.setattr(McapWriter, "flush", failing)
    assert "No space left on device. The job goes on." in stage.record(tmp_path / "a.mcap", stage.pick(1))[-1]
    assert stage.cell.world.binned == 1
    assert not summarise(tmp_path / "a.mcap").closed


def test_frames_can_be_kept_for_failed_attempts_only(stage, tmp_path):
    def lose_the_second(job):
        stage.cell.doctor = lambda caps, look: [] if look.locked and len(job.attempts.ended) == 1 else caps

    stage.record(tmp_path / "a.mcap", stage.pick(3, lose_the_second), frames="failed")
    with Recording(tmp_path / "a.mcap") as recording:
        first, lost, _ = recording.attempts
        frames = len(list(recording.frames()))
        assert frames == len(list(recording.frames(first.end + 1e-3, lost.end))) > 20
        assert recording.frame_at(lost.start)
        assert recording.steps == len(stage.steps)


def test_a_size_limit_stops_frames_first_and_is_never_passed(stage, tmp_path):
    warnings = stage.record(tmp_path / "a.mcap", stage.pick(2), size_limit=1_000_000)
    assert ["no more frames" in warnings[-2], "reached its limit" in warnings[-1]] == [True, True]
    assert 0.85e6 < (tmp_path / "a.mcap").stat().st_size <= 1e6
    with Recording(tmp_path / "a.mcap") as recording:
        assert list(recording.frames())[-1].captured_at < recording.duration - 0.5


@pytest.mark.parametrize(("limit", "left"), [(None, 3), (2_200_000, 1)])
def test_only_a_folder_limit_deletes_and_only_the_oldest_that_capgrasp_named(stage, tmp_path, limit, left):
    old = [tmp_path / f"job-2026-01-0{day}-120000.mcap" for day in (1, 2, 3)]
    for age, path in enumerate([tmp_path / "keep me.mcap", *old]):
        path.write_bytes(bytes(1_000_000))
        os.utime(path, (age, age))
    stage.record(folder.fresh_path(tmp_path), islice(stage.pick(1), 40), folder_limit=limit)
    assert [path for path in old if path.exists()] == old[-left:]
    assert (tmp_path / "keep me.mcap").exists()


def test_a_folder_limit_spares_a_recording_until_its_job_has_closed_it(stage, tmp_path):
    def second_job():
        stage.record(folder.fresh_path(tmp_path), islice(stage.pick(1), 20), folder_limit=1_000_000)

    first = folder.fresh_path(tmp_path)
    with closing(Recorder(first, stage).follow(stage.pick(2))) as going:
        while first.stat().st_size < 1e6:
            next(going)
        second_job()
        assert first.exists()
    assert summarise(first).closed
    began = summarise(first).began
    second_job()
    assert began not in [summarise(path).began for path in tmp_path.iterdir()]


def test_a_folder_limit_counts_what_another_job_adds_meanwhile(tmp_path):
    old, other, own = (tmp_path / f"job-2026-01-0{day}-120000.mcap" for day in (1, 2, 3))
    old.write_bytes(bytes(400_000))
    housekeeper = folder.Retention(own, 1_000_000)
    housekeeper.make_room(100_000)
    assert old.exists()
    with folder.create(other) as file:
        file.write(bytes(500_000))
        housekeeper.make_room(200_000)
    assert list(tmp_path.iterdir()) == [other]


def test_no_file_is_overwritten(stage, tmp_path):
    path = folder.fresh_path(tmp_path)
    path.write_text("mine")
    with pytest.raises(ValueError, match="already exists"):
        Recorder(path, stage)
    assert path.read_text() == "mine"
    assert folder.unused(path).name == f"{path.stem}-2.mcap"


def test_a_job_that_never_starts_leaves_no_file(stage, tmp_path):
    def job():
        raise Halt(Code.NOT_CONNECTED, "No robot.")
        yield

    with pytest.raises(Halt, match="No robot"):
        stage.record(tmp_path / "a.mcap", job())
    assert list(tmp_path.iterdir()) == []


def test_an_abandoned_job_is_stopped_before_the_file_is_closed(stage, tmp_path, monkeypatch):
    order, finish = [], McapWriter.finish
    monkeypatch.setattr(McapWriter, "finish", lambda *arguments: order.append("closed") or finish(*arguments))

    def job():
        try:
            yield from stage.pick(1)
        finally:
            order.append("stopped")

    with closing(Recorder(tmp_path / "a.mcap", stage).follow(job())) as followed:
        next(followed)
    assert order == ["stopped", "closed"]


def test_readings_that_are_not_numbers_are_recorded_and_replayed(stage, tmp_path):
    state = stage.cell.world.arm_state

    def spoil(job):
        if len(stage.steps) == 15:
            stage.cell.world.arm_state = lambda: replace(state(), q=np.full(6, np.nan))

    with pytest.raises(Halt, match="not a number"):
        stage.record(tmp_path / "a.mcap", stage.pick(1, spoil))
    assert check(tmp_path / "a.mcap", frames=False).parts[0].compared == len(stage.steps) > 16


def test_a_large_noisy_picture_is_held_under_two_megabytes_a_second():
    rng, film = np.random.default_rng(0), JpegEncoder()
    image = cv2.resize(rng.integers(0, 255, (45, 80, 3), np.uint8), (1280, 720), interpolation=cv2.INTER_CUBIC)
    image = cv2.add(image, rng.integers(0, 12, image.shape, np.uint8))
    assert len(film.jpeg(image, 0, searched=False)) * 30 > 3e6
    sizes = [len(film.jpeg(image, number / 30, searched=number % 90 < 20) or b"") for number in range(180)]
    assert all(sizes[90:110])
    assert sum(sizes[90:]) / 3 < 1.85e6


@pytest.mark.parametrize("options", [{"frames": "none"}, {"size_limit": 0}, {"folder_limit": -5}])
def test_senseless_options_are_refused(options):
    with pytest.raises(ValueError, match="must be"):
        Options(**options)
