"""`capgrasp pick --record`, as a user runs it."""

import errno
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import commands
from app.cli.record import recording_to
from app.recording.check import check
from app.recording.mcap.writer import McapWriter
from app.recording.summary import summarise
from app.recording.tally import Tally


@pytest.mark.parametrize(
    "scene",
    [
        "table",
        "mixed",
        "marker",
        "belt",
        "shelf",
        "anywhere",
        pytest.param("shelf --method dqn-kalman", marks=pytest.mark.long),
    ],
)
def test_a_rendered_job_is_recorded_and_checks(capgrasp, tmp_path, scene):
    path = tmp_path / "équipe de nuit.mcap"
    run = capgrasp("pick", "--scene", *scene.split(), "--seed", 1, "--picks", 1, "--record", path)
    assert run.returncode == 0, run.stderr
    summary, result = summarise(path), check(path)
    assert summary.tally == Tally(placed=1)
    assert summary.size / summary.seconds < 2e6
    assert result.passed, result
    fewest = 10 if "--method" in scene else 20  # that method servos only from the route's end
    assert all(part.compared > fewest for part in result.parts)
    assert [(part.left_out, part.largest) for part in result.parts if part.name == "commands"] == [(0, 0)]
    if scene.startswith("shelf"):  # where a grey level can change which edge is taken for the rim
        assert [part.largest for part in result.parts] == [0, 0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--record", "old.mcap"], "already exists"),
        (["--record", "no/new.mcap"], "there is no folder"),
        (["--record", "old"], "old.mcap already exists"),
        (["--record", "old.mcap/"], "cannot make that folder"),
        (["--frames", "failed"], "go with --record"),
        (["--record", "new.mcap", "--size-limit", "0"], "at least 1 MB"),
        (["--record", "new.mcap", "--size-limit", "nan"], "number of megabytes"),
        (["--record", "new.mcap", "--folder-limit", "50"], "name a folder"),
    ],
)
def test_bad_options_are_refused_before_anything_starts(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.mcap").write_text("mine")
    run = CliRunner().invoke(commands(), ["pick", *arguments])
    assert (run.exit_code, words in run.stderr, "Getting ready" in run.stderr) == (2, True, False)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("name", "written"),
    [("night.mcap", "night*.mcap"), ("night", "night*.mcap"), ("1.5", "1.5*.mcap"), ("a/night/", "a/night/job-*.mcap")],
)
def test_each_job_gets_its_own_mcap_file(stage, tmp_path, monkeypatch, name, written):
    monkeypatch.chdir(tmp_path)
    recorded = recording_to(name, None, None, None)
    for _ in range(2):
        list(recorded(stage, islice(stage.pick(1), 3)))
    assert [summarise(path).closed for path in Path().glob(written)] == [True, True]


@pytest.mark.parametrize(("flushes", "words"), [(0, "Nothing is recorded"), (1, "Recorded only the start of the job")])
def test_a_full_disk_is_not_called_a_recording(stage, tmp_path, monkeypatch, capsys, flushes, words):
    flush, left = McapWriter.flush, iter(range(flushes))

    def failing(mcap):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        flush(mcap)

    monkeypatch.setattr(McapWriter, "flush", failing)
    assert len(list(recording_to(str(tmp_path), None, None, None)(stage, islice(stage.pick(1), 20)))) == 20
    told = capsys.readouterr().err
    assert (words in told, "No space left" in told, "Recorded to" in told) == (True, True, False)
    assert [summarise(path).closed for path in tmp_path.iterdir()] == [False] * flushes
