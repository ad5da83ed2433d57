"""If a change to the pick or the detector is meant, record the samples again: see rerecord.py."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from foxglove_schemas_protobuf.CompressedImage_pb2 import CompressedImage
from typer.testing import CliRunner

from app.cli import commands
from app.recording.check import check
from app.recording.check.keypoints import compare_points
from app.recording.counterfactual import counterfactual_commands
from app.recording.reader import Recording
from grasp.model.coded import Coded
from grasp.model.faults import Code, Halt
from servo.laws.braking import BrakingLaw
from tests.app.recording.rerecord import OUTCOMES


def request_of(moment):
    observation = moment.step.inputs.observation
    return observation.request if observation else None


def replay(*arguments):
    return CliRunner().invoke(commands(), ["replay", *map(str, arguments), "--check"])


@pytest.mark.parametrize("name", OUTCOMES)
def test_todays_code_does_what_was_recorded(samples, name):
    result = check(samples / f"{name}.mcap")
    assert result.passed, result
    with Recording(samples / f"{name}.mcap") as recording:
        assert [attempt.report.outcome for attempt in recording.attempts] == [OUTCOMES[name]]
    steps, frames = result.parts
    assert (steps.compared, steps.left_out) == (recording.steps, 0)
    assert frames.compared >= 3


def test_pauses_faults_and_a_second_job_replay_exactly(eventful):
    (part,) = check(eventful.path, frames=False).parts
    assert (part.difference, part.compared, part.largest) == (None, len(eventful.steps), 0)


def test_it_fails_when_a_gain_is_changed(samples, monkeypatch):
    twist = BrakingLaw.twist
    monkeypatch.setattr(BrakingLaw, "twist", lambda *arguments: 0.99 * twist(*arguments))
    run = replay(samples / "clean-pick.mcap", "--no-frames")
    found = check(samples / "clean-pick.mcap", frames=False).difference
    assert run.exit_code == 1
    assert run.stdout.startswith(f"commands: step {found.step} differs")
    assert f"by {found.amount:.3g} rad/s" in run.stdout
    with Recording(samples / "clean-pick.mcap") as recording:
        assert recording.moment_at(found.time).state.servoing


@pytest.mark.parametrize(
    ("asked", "spoil", "words"),
    [
        ("locked", lambda image: np.roll(image, 2, axis=1), "px, where"),
        ("locked", np.zeros_like, "is not found"),
        ("weak", np.zeros_like, "is not found"),
        ("patch", np.flipud, "map of obstacles"),
    ],
)
def test_it_fails_when_a_frame_is_changed(samples, rewritten, asked, spoil, words):
    with Recording(samples / "clean-pick.mcap") as recording:
        images = list(recording.container.messages("/camera/image"))
        moments = [recording.moment_at(recording.container.time_of(image)) for image in images]
    which = next(place for place, moment in enumerate(moments) if getattr(request_of(moment), asked))
    step = moments[which].number

    def change(topic, message):
        if topic != "/camera/image" or message.log_time != images[which].log_time:
            return message.data
        picture = CompressedImage.FromString(message.data)
        image = spoil(cv2.imdecode(np.frombuffer(picture.data, np.uint8), cv2.IMREAD_COLOR))
        picture.data = cv2.imencode(".png", image)[1].tobytes()
        return picture.SerializeToString()

    run = replay(rewritten(samples / "clean-pick.mcap", change), "--json")
    frames, steps = map(json.loads, run.stdout.splitlines())
    assert (run.exit_code, frames["difference"]["step"], steps["difference"]) == (1, step, None)
    assert words in frames["difference"]["words"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"outcome":"placed"', b'"outcome":"missed"', "attempts end as ['placed'], and ended as ['missed']"),
        (b'"dqn-kalman"', b'"magic"', "unknown method"),
        (b'"weak":true', b'"weak":false', "looks for whatever might be a cap, and looked for every cap"),
        (b'"stereo":', b'"other":', "looks for every cap and tall things, and looked for every cap"),
        (b'"camera_in_doubt":false', b'"camera_in_doubt":true', "was"),
    ],
)
def test_it_fails_when_a_state_differs(samples, rewritten, old, new, words):
    path = rewritten(samples / "clean-pick.mcap", lambda topic, message: message.data.replace(old, new))
    assert words in check(path, frames=False).difference.words


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"phase":"gripping"', b'"phase":"waving"', "the phase is 'gripping', and was 'waving'"),
        (b'"limit":"floor"', b'"limit":"sides"', "limit is 'floor', and was 'sides'"),
        (b'"reason_code":"lost_sight"', b'"reason_code":"fell"', "reason is lost_sight, and was fell"),
    ],
)
def test_it_fails_when_a_code_differs(eventful, rewritten, old, new, words):
    path = rewritten(eventful.path, lambda topic, message: message.data.replace(old, new))
    assert words in check(path, frames=False).difference.words


def test_it_passes_when_every_phase_limit_and_reason_is_reworded(eventful, monkeypatch):
    monkeypatch.setattr(Coded, "__str__", lambda self: "other words")
    assert check(eventful.path, frames=False).passed


THING = np.c_[np.indices((4, 4)).reshape(2, -1).T * 0.002 + (-0.45, -0.1), np.full(16, 0.06)]


def test_it_fails_when_a_tall_thing_that_was_recorded_is_not_found_in_the_frames(samples, rewritten):
    def change(topic, message):
        if topic != "/step" or b'"stereo"' not in message.data:
            return message.data
        moment = json.loads(message.data)
        moment["step"]["inputs"]["sight"]["points"] = THING.tolist()
        return json.dumps(moment).encode()

    found = {part.name: part.difference for part in check(rewritten(samples / "clean-pick.mcap", change)).parts}
    assert found["keypoints"].words == "the tall thing at x -0.45, y -0.10, z 0.06 m is not found"
    with Recording(samples / "clean-pick.mcap") as recording:
        pairs = [moment.number for moment in recording.moments() if getattr(request_of(moment), "stereo", None)]
    assert (found["keypoints"].step, found["commands"].step) == (pairs[0], pairs[2])  # today's job halts at the third


def test_single_points_of_a_stereo_pair_may_come_and_go_but_a_thing_may_not():
    nothing, strays = np.empty((0, 3)), THING[::4] + (0.1, 0, 0)
    assert compare_points(nothing, nothing) is compare_points(strays, nothing) is None
    assert compare_points(np.vstack([THING[:9] + 0.002, strays]), THING) is None
    assert "was not recorded" in compare_points(THING, strays)[0]
    assert "is not found" in compare_points(THING + (0, 0, 0.02), THING)[0]


def test_a_weak_candidate_may_come_and_go_or_shift(samples, rewritten):
    """Here the recording has one on the very place of a cap that today's detector finds, but 5 px from it."""

    def change(topic, message):
        if topic != "/step" or b'"weak":true' not in message.data:
            return message.data
        moment = json.loads(message.data)
        caps = moment["step"]["inputs"]["sight"]["caps"]
        caps.insert(0, caps[0] | {"confidence": 0.3, "keypoints": np.add(caps[0]["keypoints"], 5).tolist()})
        return json.dumps(moment).encode()

    parts = check(rewritten(samples / "clean-pick.mcap", change)).parts
    assert [part.difference for part in parts if part.name == "keypoints"] == [None]


def test_a_job_that_doubts_its_camera_and_one_that_meets_a_tall_thing_replay_exactly(stage, tmp_path):
    def jobs():
        yield from stage.pick(1, camera_in_doubt=True)
        stage.cell.tall_things = [(np.array([-0.45, -0.1]), 0.06)]
        yield from stage.pick(1)

    with pytest.raises(Halt, match="cm tall"):
        stage.record(tmp_path / "a.mcap", jobs())
    (part,) = check(tmp_path / "a.mcap", frames=False).parts
    assert (part.difference, part.compared, part.largest) == (None, len(stage.steps), 0)
    with Recording(tmp_path / "a.mcap") as recording:
        assert [job.spec.camera_in_doubt for job in recording.jobs] == [True, False]
        assert recording.jobs[0].spec.calibration.measured == stage.cell.calibration.measured
        assert recording.marks[-1].code is Code.OBSTACLE


def test_a_difference_names_the_release_that_made_the_recording(samples, rewritten):
    assert check(rewritten(samples / "lost-cap.mcap", version="0.0.9"), frames=False).notices == ()
    differs = check(rewritten(samples / "lost-cap.mcap", version="0.0.9"), "elm-q", frames=False)
    assert "recorded by capgrasp 0.0.9" in str(differs)


def test_another_method_differs(samples):
    assert replay(samples / "clean-pick.mcap", "--no-frames", "--method", "Paper-Kalman").exit_code == 1


def test_the_recorded_method_is_its_own_shadow(samples):
    with Recording(samples / "clean-pick.mcap") as recording:
        start, moments = recording.jobs[0].spec, {moment.time: moment for moment in recording.moments()}
    same, other = (list(counterfactual_commands(start, method, moments.values())) for method in (start.method, "elm-q"))
    wishes = np.array([moments[time].step.requested.velocity for time, _ in same])
    assert np.abs(wishes).max() > 0.1
    assert np.abs([velocity for _, velocity in same] - wishes)[:-1].max() < 1e-3
    assert np.abs([velocity for _, velocity in other] - wishes).max() > 0.02


def test_a_damaged_file_is_checked_as_far_as_can_be_and_never_passes(eventful, tmp_path):
    data = eventful.path.read_bytes()
    (tmp_path / "bad.mcap").write_bytes(data[: len(data) // 4] + bytes(200_000) + data[len(data) // 4 + 200_000 :])
    run = replay(tmp_path / "bad.mcap", "--no-frames")
    assert run.exit_code == 2
    assert "steps agree" in run.stdout
    assert "could not be compared" in run.stdout
    assert "damaged at" in run.stderr


def test_a_file_that_is_cut_off_passes_with_a_note(eventful, tmp_path):
    (tmp_path / "cut.mcap").write_bytes(eventful.path.read_bytes()[:1_500_000])
    run = replay(tmp_path / "cut.mcap", "--no-frames")
    assert (run.exit_code, "ends abruptly" in run.stderr) == (0, True)


def test_weights_named_by_a_recording_are_never_loaded(stage, tmp_path):
    stage.origin = replace(stage.origin, weights=tmp_path / "own.pt")
    stage.origin.weights.write_bytes(b"not a model")
    stage.record(tmp_path / "a.mcap", stage.pick(1))
    run = replay(tmp_path / "a.mcap")
    assert (run.exit_code, "Name them with --weights" in run.stderr) == (2, True)
    with Recording(tmp_path / "a.mcap") as recording:
        assert "own/own.pt" in recording.jobs[0].weights_sha256
