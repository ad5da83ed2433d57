import json
import os
import sys

import cv2
import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from app.bench.detector.renders import tabletop
from app.bench.detector.speed import write_video
from app.cli.label import label
from vision.training.data.split import read_split


def run(*arguments):
    app = typer.Typer()
    app.command()(label)
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def test_clips_become_a_data_set_with_a_whole_clip_held_out(tmp_path):
    for seed, name in enumerate(("first.mp4", "second.avi")):
        write_video(tmp_path / name, 10, seed)
    result = run(tmp_path, "--output", tmp_path / "set", "--json")
    assert json.loads(result.stdout) == {
        "dataset": str(tmp_path / "set"),
        "labels": "model-labelled",
        "train": 2,
        "val": 2,
        "unsure": 0,
    }
    assert all("second" in path.name for path in (tmp_path / "set/val/images").iterdir())
    assert "model-labelled" in (tmp_path / "set/data.yaml").read_text()
    assert cv2.imread(tmp_path / "set/contact-sheet-01.jpg").any()
    labels = read_split(tmp_path / "set").train[0].labels
    truth = tabletop(np.random.default_rng(0))[1]
    assert len(labels) == len(truth)
    assert all(min(np.abs(label.keypoints - keypoints).max() for label in labels) < 2 for keypoints in truth)


def test_a_lone_video_gives_its_end_to_be_held_out(tmp_path):
    write_video(tmp_path / "a.mp4", 10, seed=0)
    run(tmp_path / "a.mp4", "--output", tmp_path / "set", "--every", 2)
    assert [path.name for path in (tmp_path / "set/val/images").iterdir()] == ["001-000008-a.jpg"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_video_whose_name_is_not_utf_8_is_labelled(tmp_path):
    write_video(tmp_path / "a.mp4", 2, seed=0)
    video = (tmp_path / "a.mp4").rename(tmp_path / os.fsdecode("vidéo.mp4".encode("latin-1")))
    assert json.loads(run(video, "--output", tmp_path / "set", "--json").stdout)["train"] == 1


def test_photos_with_no_cap_fail_with_advice(tmp_path):
    cv2.imwrite(tmp_path / "a.png", np.full((100, 100, 3), 128, np.uint8))
    result = run(tmp_path / "a.png", "--output", tmp_path / "set")
    assert result.exit_code == 1
    assert "--confidence" in result.stderr


def test_a_photo_that_cannot_be_labelled_is_kept_and_so_is_the_start_of_a_cut_off_video(tmp_path):
    cv2.imwrite(tmp_path / "bare.png", np.full((100, 100, 3), 128, np.uint8))
    write_video(video := tmp_path / "cut.avi", 4, seed=0)
    video.write_bytes(video.read_bytes()[:-500])
    result = run(tmp_path, "--output", tmp_path / "set")
    assert result.exit_code == 1
    assert "bare.png: no cap was found" in result.stderr
    assert "cut.avi: the video breaks off" in result.stderr
    assert "1 more are in unsure/" in result.stdout
    assert [path.name for path in (tmp_path / "set/unsure/images").iterdir()] == ["002-000000-bare.jpg"]
    assert [picture.source.name for picture in read_split(tmp_path / "set").train] == ["001-000000-cut.jpg"]
