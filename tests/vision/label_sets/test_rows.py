import numpy as np
import pytest

from tests.label_files import BOX, LINE, lay_out
from vision.cap import side_midpoints
from vision.label_sets.reading import read_pictures

RIM = "0.05 0.45 {0} 0.15 0.2 {0} 0.25 0.45 {0} 0.15 0.7 {0}"
OCTAGON = "0 0.25 0.45 0.22 0.63 0.15 0.7 0.08 0.63 0.05 0.45 0.08 0.27 0.15 0.2 0.22 0.27"


def labels(folder, text, description=""):
    lay_out(folder, "images/a.png", files={"labels/a.txt": text, "data.yaml": description})
    return read_pictures(folder)[0].labels


@pytest.mark.parametrize(
    ("text", "description"),
    [
        (b"\xef\xbb\xbf0 0.15 0.45\t0.2 0.5 \r\n\r\n", ""),
        ("0.0 1.5e-1 .45 .2 .5", ""),
        (f"{LINE}\n{LINE}", ""),
        (f"{LINE} 17", ""),
        (OCTAGON, ""),
        (OCTAGON, "kpt_shape: [4, 3]"),
        ("0 0.05 0.45 0.15 0.2 0.25 0.45 0.15 0.7", ""),
        (f"{LINE} 0.15 0.45 2", ""),
        (f"{LINE} 0.15 0.45", "kpt_shape: [1, 2]"),
        (f"{LINE} 0.05 0.2 2 0.25 0.2 2 0.25 0.7 2 0.05 0.8 2", ""),
        (f"{LINE} 0.25 0.45 2 0.15 0.2 2 0.05 0.45 2 0.15 0.7 2", ""),
    ],
    ids=[
        *("Windows", "floats", "twice", "track", "polygon", "polygon among poses", "oriented box"),
        *("a centre", "a centre with no flag", "other keypoints", "another order"),
    ],
)
def test_a_shape_gives_its_box_alone(tmp_path, text, description):
    (label,) = labels(tmp_path, text, description)
    assert label.box == pytest.approx(BOX)
    assert (label.upright, label.keypoints, label.name) == (True, None, "cap")


@pytest.mark.parametrize("description", ["", "kpt_shape: [4, 3]"])
@pytest.mark.parametrize("points", [RIM.format(2), RIM.format(1), RIM.format(""), RIM.format(0.97) + " 0.8"])
def test_the_rims_keypoints_are_read_with_flags_confidences_or_neither(tmp_path, points, description):
    (label,) = labels(tmp_path, f"{LINE} {points}", description)
    assert label.box == pytest.approx(BOX)
    assert label.keypoints == pytest.approx(side_midpoints(BOX))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("0 .5 .5 .1", "4 numbers"),
        ("0 50 50 9 9", "from 0 to 1, and not pixels"),
        (f"{LINE} 10 45 2 30 20 2 50 45 2 30 70 2", "keypoints must be .* not pixels such as 10"),
        ("0 10 45 30 20 50 45", "corners must be .* not pixels"),
        (f"{LINE} {RIM.format(2)}"[:-2], "16 numbers"),
        ("cap 1 1 1 1", "'cap' is no number"),
        ("0 0,5 0,5 0,1 0,1", "decimal point"),
        ("-1 .5 .5 .1 .1", "class -1"),
        ("0 nan .5 .1 .1", "'nan'"),
    ],
)
def test_a_bad_label_is_named_with_its_line(tmp_path, line, message):
    with pytest.raises(ValueError, match=rf"a\.txt, line 2: .*{message}"):
        labels(tmp_path, f"{LINE}\n{line}\n")


def test_a_label_keeps_its_name_when_it_is_moved(tmp_path):
    (label,) = labels(tmp_path, LINE, "names: [lid]")
    assert label.moved(np.eye(2, 3)).name == "lid"
