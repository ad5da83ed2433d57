import numpy as np
import pytest

from vision.cap import side_midpoints
from vision.dataset import Label, Picture, read_pictures, read_split, write_picture

BOX = np.array([9.5, 19.5, 49.5, 69.5])
PICTURE = Picture(np.zeros((100, 200, 3), np.uint8), [Label(BOX, True, side_midpoints(BOX + 1)), Label(BOX, False)])


def test_labels_are_written_as_ultralytics_measures_them_and_read_back(tmp_path):
    write_picture(tmp_path, "a.b é", PICTURE)
    assert (tmp_path / "labels/a.b é.txt").read_text().startswith("0 0.15 0.45 0.2 0.5 0.055 0.46 2 ")
    ((upright, on_edge),) = (picture.labels for picture in read_pictures(tmp_path))
    assert upright.box == pytest.approx(BOX)
    assert upright.keypoints == pytest.approx(side_midpoints(BOX + 1))
    assert (upright.upright, on_edge.upright, on_edge.keypoints) == (True, False, None)


def test_a_label_file_saved_on_windows_reads_the_same(tmp_path):
    write_picture(tmp_path, "a", PICTURE)
    (tmp_path / "labels/a.txt").write_bytes(b"\xef\xbb\xbf0 0.15 0.45\t0.2 0.5 \r\n\r\n")
    (label,) = read_pictures(tmp_path)[0].labels
    assert label.box == pytest.approx(BOX)


@pytest.mark.parametrize(
    ("line", "message"),
    [("0 .5 .5 .1", "4 numbers"), ("1 .5 .5 .1 .1", "class 1"), ("0 50 50 9 9", "from 0 to 1"), ("cap 1 1 1 1", "cap")],
)
def test_a_bad_label_is_named_with_its_line(tmp_path, line, message):
    write_picture(tmp_path, "a", PICTURE)
    (tmp_path / "labels/a.txt").write_text(f"0 .5 .5 .1 .1\n{line}\n")
    with pytest.raises(ValueError, match=rf"a\.txt, line 2: .*{message}"):
        read_pictures(tmp_path)


def test_a_data_set_must_hold_something_out(tmp_path):
    write_picture(tmp_path / "train", "a", PICTURE)
    with pytest.raises(ValueError, match="val/images"):
        read_split(tmp_path)
