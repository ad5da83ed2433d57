from pathlib import Path

import pytest

from app.bench.detector.speed import write_video
from app.sources import read_frames, source_files

REAL_RECORDING = Path(__file__).parents[3] / "shared/real-data/realsense/single_depth_color_640x480.bag"


def test_a_folder_gives_photos_videos_and_recordings(tmp_path):
    for name in ("a.JPG", "b.mp4", "c.bag", "d.DB3", "e.MTS", "notes.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in source_files([tmp_path])] == ["a.JPG", "b.mp4", "c.bag", "d.DB3", "e.MTS"]


def test_the_suffix_chooses_the_reader_in_any_case(tmp_path):
    write_video(tmp_path / "a.MP4", 3, seed=0)
    assert [frame.number for frame in read_frames(tmp_path / "a.MP4")] == [0, 1, 2]


@pytest.mark.parametrize("name", ["a.png", "a.avi", "a.bag", "a.db3", "a.mcap"])
def test_a_file_that_is_not_what_it_says_is_named(tmp_path, name):
    (tmp_path / name).write_text("something else")
    with pytest.raises(ValueError, match=name):
        list(read_frames(tmp_path / name))


def test_a_recording_of_a_pick_gives_its_frames_in_order():
    frames = list(read_frames(Path(__file__).parent / "recording/samples/clean-pick.mcap"))
    assert [frame.number for frame in frames] == list(range(len(frames)))
    assert frames[0].captured_at < frames[-1].captured_at


@pytest.mark.skipif(not REAL_RECORDING.exists(), reason="needs Intel's sample recording")
def test_a_realsense_recording_is_numbered_from_zero():
    (frame,) = read_frames(REAL_RECORDING)
    assert (frame.number, frame.image.shape) == (0, (480, 640, 3))
