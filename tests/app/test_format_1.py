"""Files that were written in format 1 open whole. They are never written again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from mcap.reader import make_reader
from typer.testing import CliRunner

from app.cells.config.file import read_cell_file
from app.cells.storage.store import CalibrationStore
from app.cli import commands
from app.recording.counterfactual import job_of
from app.recording.format import codec
from app.recording.reader import Recording
from app.recording.report import write_report
from app.recording.summary import summarise
from app.window.replay.recorded import RecordingSource
from grasp.model.faults import Code, Fault
from vision.training.data.split import read_split

HERE = Path(__file__).parent
RECORDINGS = [HERE / "recording" / f"{name}.mcap" for name in ("format-1", "format-1-fault", "format-1-route")]


@pytest.fixture
def cells(tmp_path):
    return Path(shutil.copytree(HERE / "cells" / "format-1", tmp_path / "cells"))


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))


def assert_holds(now, then, where=""):
    """Every value that was stored is still there. A fault's words have become its message."""
    if isinstance(then, dict):
        for key, value in then.items():
            kept = now[key]["message"] if key in ("fault", "camera_fault") else now[key]
            assert_holds(kept, value, f"{where}.{key}")
    elif isinstance(then, list):
        for kept, value in zip(now, then, strict=True):
            assert_holds(kept, value, where)
    else:
        assert now == then, where


@pytest.mark.parametrize("name", ["cell", "shelf"])
def test_a_cell_file_and_its_taught_data(cells, name):
    settings, store = read_cell_file(cells / f"{name}.toml"), CalibrationStore(cells / f"{name}.toml")
    assert (settings.arm.model, settings.arm.address, settings.camera.type) == ("ur5", "127.0.0.1", "simulated")
    assert (settings.gripper.type, settings.rig.tool.length, settings.rig.limits.tool_speed) == ("2f-85", 0.174, 0.25)
    assert store.not_ready_reason is None
    calibration, then = store.calibration, stored(cells / f"{name}.taught.json")
    assert_holds(store.taught_on.model_dump(mode="json"), then.pop("set_up"))
    shown, camera = calibration.shown, calibration.camera
    now = {
        "format": 1,
        "shown_grip": shown.grip,
        "shown_grip_opening": shown.grip_opening,
        "shown_survey": shown.survey,
        "shown_drop": shown.drop,
        "region_x": shown.region.x,
        "region_y": shown.region.y,
        "survey": calibration.survey,
        "camera_mount": camera.mount,
        "camera_focal": camera.focal,
        "camera_centre": camera.centre,
        "camera_distortion": camera.distortion,
        "camera_delay": calibration.camera_delay,
        "cap_centre": calibration.cap.centre,
        "cap_radius": calibration.cap.radius,
        "hover_offset": calibration.hover_offset,
        "hover_height": calibration.hover_height,
    }
    assert_holds(now, then)


def test_shown_poses(cells):
    then = stored(cells / "begun.shown.json")
    del then["format"]
    assert_holds(CalibrationStore(cells / "begun.toml").draft.model_dump(), then)


def test_a_route(cells):
    store, then = CalibrationStore(cells / "shelf.toml"), stored(cells / "shelf.route.json")["demonstrations"]
    assert [len(shown.joints) for shown in store.demonstrations] == [43, 36, 42, 38]
    for shown, it in zip(store.demonstrations, then, strict=True):
        assert (shown.cap.centre.tolist(), shown.cap.radius) == (it["cap_centre"], it["cap_radius"])
        assert shown.joints.tolist() == [frame["joints"] for frame in it["frames"]]
        keypoints = [frame["keypoints"] or np.full((4, 2), np.nan) for frame in it["frames"]]
        assert np.array_equal(shown.keypoints, keypoints, equal_nan=True)
    route = store.corridor(read_cell_file(cells / "shelf.toml").rig)
    assert route.joints[-1] == pytest.approx(np.mean([it["frames"][-1]["joints"] for it in then], axis=0), abs=0.1)


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_every_value_in_a_recording(path):
    with Recording(path) as recording, path.open("rb") as file:
        reader = make_reader(file)
        entries = {"/job": recording.jobs, "/step": recording.moments()}
        entries |= {"/attempt": recording.attempts, "/mark": recording.marks}
        for topic, read in entries.items():
            then = [json.loads(message.data) for _, _, message in reader.iter_messages(topic)]
            assert then
            assert_holds([json.loads(codec.dumps(entry)) for entry in read], then, topic)
        recording.verify()
        assert recording.notices == []


def test_a_recordings_faults_get_the_code_unknown():
    with Recording(RECORDINGS[1]) as recording:
        last, (mark,) = recording.moment_at(recording.duration), recording.marks
        assert recording.moment_at(0).step.inputs.fault is recording.moment_at(0).state.code is None
    inputs = last.step.inputs
    assert inputs.camera_fault == Fault(Code.UNKNOWN, "The camera is unplugged. Plug it in.")
    assert inputs.gripper.fault == Fault(Code.UNKNOWN, "The gripper does not answer. Check its cable.")
    assert inputs.arm.fault == Fault(Code.UNKNOWN, "The robot has made a protective stop. Clear it.")
    assert (last.state.code, mark.kind, mark.code) == (Code.UNKNOWN, "fault", Code.UNKNOWN)


def test_a_recording_on_a_route_gives_its_job_and_its_stop():
    with Recording(RECORDINGS[2]) as recording:
        job = job_of(recording.jobs[0].spec)
        assert recording.moment_at(recording.duration).state.code is Code.STOPPED
        assert job.spec.method == "cmvs"
        assert np.array_equal(job.spec.corridor.joints, recording.jobs[0].spec.corridor.joints)


@pytest.mark.parametrize("path", RECORDINGS[::2], ids=lambda path: path.stem)
def test_a_check_says_that_the_pick_has_changed_since(path):
    run = CliRunner().invoke(commands(), ["replay", str(path), "--check", "--no-frames"])
    assert (run.exit_code, run.stdout.startswith("commands: step"), "raises" in run.stdout) == (1, True, False)
    assert "from capgrasp 0.1.0. The pick has changed since" in run.stderr


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_every_step_of_a_recording_replays(path):
    with Recording(path) as recording, closing(RecordingSource(path)) as replay:
        moments = list(recording.moments())
        assert [replay.shot(moment.time).words for moment in moments] == [moment.state.doing for moment in moments]
        assert replay.notices == []


def test_recordings_are_listed_and_reported(tmp_path):
    assert [summarise(path).tally.stopped for path in RECORDINGS] == [1, 1, 1]
    assert write_report(RECORDINGS, tmp_path / "r.html") == []
    assert "The camera is unplugged." in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_data_set():
    split = read_split(HERE / "format-1-data-set")
    (train,), (held_out,) = split.train, split.held_out
    upright, on_edge = train.labels
    assert train.image.shape == held_out.image.shape == (96, 128, 3)
    for label in (upright, *held_out.labels):
        assert label.box == pytest.approx([24, 34, 56, 66], abs=1e-3)
        assert label.keypoints == pytest.approx(np.array([[24, 50], [40, 34], [56, 50], [40, 66]]), abs=1e-3)
    assert on_edge.box == pytest.approx([84, 20, 96, 52], abs=1e-3)
    assert (len(held_out.labels), upright.upright, on_edge.upright, on_edge.keypoints) == (1, True, False, None)
