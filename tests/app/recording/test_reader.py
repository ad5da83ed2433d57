"""Reading, above all of files that are not as they should be."""

import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from mcap.writer import IndexType, Writer

from app.recording.counterfactual import job_of
from app.recording.frames import read_frames
from app.recording.mcap.index import read_index
from app.recording.reader import Recording
from app.recording.summary import summarise


def numbers(recording):
    return [moment.number for moment in recording.moments()]


def test_format_1_opens_whole():
    """This file is never recorded again."""
    with Recording(Path(__file__).with_name("format-1.mcap")) as recording:
        recording.verify()
        moments, (job,), (attempt,) = list(recording.moments()), recording.jobs, recording.attempts
        assert numbers(recording) == list(range(recording.steps))
        assert [frame.image.shape for frame in recording.frames()] == [(480, 640, 3)]
        assert recording.notices == []
    assert (attempt.report.outcome, job.origin.seed, job_of(job.spec).spec.method) == ("stopped", 3, "dqn-kalman")
    assert [(mark.kind, mark.words) for mark in recording.marks] == [("operator", "Stop was pressed.")]
    assert any(moment.state.servoing and moment.caps and moment.step.commands.velocity.any() for moment in moments)


def test_seeking_finds_the_step_and_its_frame(eventful):
    with Recording(eventful.path) as recording:
        for number in (200, 7, len(eventful.steps) - 1):
            moment = recording.moment_at(number / 30 + 0.01)
            assert moment.number == number
            assert recording.frame_at(moment.time).number == round(moment.step.inputs.observation.captured_at * 30)
        assert recording.moment_at(-1).number == 0
        assert recording.frame_at(recording.duration + 1) is None


def test_a_file_cut_anywhere_loses_under_a_second(eventful, tmp_path):
    data, path = eventful.path.read_bytes(), tmp_path / "cut.mcap"
    with eventful.path.open("rb") as file:
        spans = read_index(file).spans
    with Recording(eventful.path) as whole:
        began = whole.container.began_ns
    for length in [*np.random.default_rng(0).integers(spans[3].offset, len(data), 25), len(data) - 1]:
        path.write_bytes(data[:length])
        reached = max((span.last - began) / 1e9 for span in spans if span.offset < length)
        with Recording(path) as recording:
            recording.verify()
            assert recording.duration > reached - 1
            assert len(list(recording.container.messages("/step"))) == recording.steps
            assert len(recording.attempts) >= sum(one.end <= recording.duration for one in whole.attempts)
            assert ["ends abruptly" in notice for notice in recording.notices] == [True]
        assert summarise(path).seconds == recording.duration


def test_a_killed_job_opens(tmp_path):
    script = """if True:
        import sys, time
        from app.cells.cell import Provenance, Progress
        from app.recording.counterfactual import job_of
        from app.recording.reader import Recording
        from app.recording.writer.recorder import Recorder
        from pathlib import Path
        from types import SimpleNamespace
        def job():
            recording = Recording(sys.argv[1])
            job = job_of(recording.jobs[0].spec)
            for moment in recording.moments(end=0.4):
                job.step(moment.step.inputs)
                yield Progress.of(job, moment.step)
            print(moment.number, flush=True)
            time.sleep(60)
        cell = SimpleNamespace(title="", origin=Provenance(), simulator=None, picture=lambda: None)
        list(Recorder(Path(sys.argv[2]), cell).follow(job()))
    """
    arguments = [sys.executable, "-c", script, Path(__file__).with_name("format-1.mcap"), tmp_path / "a.mcap"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        last = int(process.stdout.readline())
        time.sleep(2)
        process.kill()
    with Recording(tmp_path / "a.mcap") as recording:
        assert numbers(recording) == list(range(last + 1))
        assert recording.container.cut_off


def zeroed(data, at):
    return data[:at] + bytes(4096) + data[at + 4096 :]


def shortened(data, at):
    return data[:at] + data[at + 5000 :]


def zeroed_and_cut(data, at):
    return zeroed(data, at)[:-40_000]


@pytest.mark.parametrize("spoil", [zeroed, shortened, zeroed_and_cut])
def test_damage_is_named_and_the_rest_is_read(eventful, tmp_path, spoil):
    data, path = eventful.path.read_bytes(), tmp_path / "bad.mcap"
    with eventful.path.open("rb") as file:
        headers = [span.offset - 10 for span in read_index(file).spans[20:23]]
    for at in [*headers, *np.random.default_rng(0).integers(len(data) // 10, len(data) * 0.9, 4)]:
        path.write_bytes(spoil(data, at))
        with Recording(path) as recording:
            recording.verify()
            assert "damaged" in recording.notices[0]
            assert len(list(recording.container.messages("/step"))) >= len(eventful.steps) - 48
        frames = []
        with pytest.raises(ValueError, match="damaged"):
            frames.extend(read_frames(path))
        assert len(frames) > len(eventful.steps) - 50


def test_no_changed_byte_gives_a_wrong_step_or_a_crash(tmp_path):
    original, path = Path(__file__).with_name("format-1.mcap"), tmp_path / "bad.mcap"
    with Recording(original) as recording:
        truth = {moment.number: moment.step.inputs.arm.q.tolist() for moment in recording.moments()}
    rng, opened = np.random.default_rng(0), 0
    for trial in range(150):
        data = bytearray(original.read_bytes()[: -100 if trial % 2 else None])
        for at in rng.integers(0, len(data) if trial % 3 else 300, 2):
            data[at] ^= rng.integers(1, 256)
        path.write_bytes(data)
        with suppress(ValueError), Recording(path) as recording:
            recording.verify()
            assert recording.notices
            assert all(truth[moment.number] == moment.step.inputs.arm.q.tolist() for moment in recording.moments())
            opened += 1
    assert opened > 75


def test_a_copy_made_by_another_tool_reads_the_same(eventful, rewritten):
    with Recording(rewritten(eventful.path)) as copy:
        assert numbers(copy) == list(range(len(eventful.steps)))
        assert (len(copy.attempts), copy.notices) == (4, [])


@pytest.mark.parametrize("read", [Recording, summarise, lambda path: list(read_frames(path))])
def test_other_files_get_a_clear_message(read, samples, rewritten, tmp_path):
    (tmp_path / "empty.mcap").touch()
    (tmp_path / "notes.mcap").write_text("notes")
    with (tmp_path / "ros.mcap").open("wb") as file:
        writer = Writer(file)
        writer.start("ros2")
        writer.finish()
    for path, words in {
        tmp_path / "missing.mcap": "there is no such file",
        tmp_path: "not a capgrasp recording",
        tmp_path / "empty.mcap": "not a capgrasp recording",
        tmp_path / "notes.mcap": "not a capgrasp recording",
        tmp_path / "ros.mcap": "an MCAP file, but not a capgrasp recording",
        rewritten(samples / "lost-cap.mcap", format="3"): "format 3 is from a newer capgrasp",
    }.items():
        with pytest.raises(ValueError, match=words):
            read(path)


@pytest.mark.parametrize(("count", "size"), [(300_000, 0), (3, 20_000_000)], ids=["many", "large"])
def test_a_small_file_that_unpacks_to_a_great_deal_is_refused_at_once(tmp_path, count, size):
    with (tmp_path / "a.mcap").open("wb") as file:
        writer = Writer(file, chunk_size=2**21, index_types=IndexType.CHUNK | IndexType.METADATA)
        writer.start()
        writer.add_metadata("capgrasp", {"format": "2", "began_ns": "0"})
        channel = writer.register_channel("/step", "json", 0)
        for _ in range(count):
            writer.add_message(channel, 0, bytes(size), 0)
        writer.finish()
    assert (tmp_path / "a.mcap").stat().st_size < 100_000
    began = time.process_time()
    for read in (Recording, lambda path: list(read_frames(path))):
        with pytest.raises(ValueError, match="holds more than any recording of its size"):
            read(tmp_path / "a.mcap")
    assert time.process_time() - began < 0.5


@pytest.mark.parametrize("depth", [30, 150, 100_000])
def test_deeply_nested_json_is_damage_to_that_step(rewritten, depth):
    def nest(topic, message):
        if (topic, message.sequence) != ("/step", 3):
            return message.data
        return re.sub(rb'"q":(\[.*?\])', b'"q":' + b"[" * depth + rb"\1" + b"]" * depth, message.data)

    with Recording(rewritten(Path(__file__).with_name("format-1.mcap"), nest)) as recording:
        assert set(range(recording.steps)) - set(numbers(recording)) == {3}
        assert "damaged at 0:00.1" in recording.notices[0]


def test_frames_are_read_without_the_control_code(samples):
    script = "import sys, app.recording.frames; sys.exit(bool({'servo', 'scipy', 'pydantic'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
    times = [frame.captured_at for frame in read_frames(samples / "clean-pick.mcap")]
    assert times == sorted(set(times))
    assert len(times) > 2
