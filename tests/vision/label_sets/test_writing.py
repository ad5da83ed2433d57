import os
from dataclasses import replace

import numpy as np
import pytest

from tests.label_files import BOX, LINE, lay_out
from vision.cap import side_midpoints
from vision.dataset import Label, Picture
from vision.label_sets.reading import read_label_set, read_pictures
from vision.label_sets.writing import rewrite_labels, write_picture

POLYGON = "0 0.6 0.1 0.9 0.1 0.75 0.612345678"


def relabel(label_set, *labels, index=0):
    rewrite_labels(label_set, replace(label_set.pictures[index], labels=labels))


def test_labels_are_written_as_ultralytics_measures_them_and_read_back(tmp_path):
    labels = [Label(BOX, True, side_midpoints(BOX + 1)), Label(BOX, False), Label(BOX)]
    write_picture(tmp_path, "a.b é", Picture(np.zeros((100, 200, 3), np.uint8), labels))
    assert (tmp_path / "labels/a.b é.txt").read_text().startswith("0 0.15 0.45 0.2 0.5 0.055 0.46 2 ")
    upright, on_edge, box_alone = read_pictures(tmp_path)[0].labels
    assert upright.box == pytest.approx(BOX)
    assert upright.keypoints == pytest.approx(side_midpoints(BOX + 1))
    assert (upright.upright, on_edge.upright, box_alone.upright) == (True, False, True)
    assert on_edge.keypoints is box_alone.keypoints is None


@pytest.mark.parametrize(
    ("old", "added"),
    [
        ("0 0.7 0.5 0.123456789 0.1 17", LINE),
        (POLYGON, "0 0.05 0.2 0.25 0.2 0.25 0.7 0.05 0.7"),
        ("0 0.7 0.5 0.1 0.1 0.7 0.5 2", f"{LINE} 0 0 0"),
    ],
)
def test_a_label_that_has_not_moved_keeps_its_line_and_a_new_one_takes_the_same_form(tmp_path, old, added):
    label_set = read_label_set(lay_out(tmp_path, "images/a.png", files={"labels/A.png.TXT": old}))
    relabel(label_set, *label_set.pictures[0].labels, Label(BOX))
    assert (tmp_path / "labels/A.png.TXT").read_text() == f"{old}\n{added}\n"
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["A.png.TXT", "a.png", "images", "labels"]


def test_labels_are_stored_at_the_photos_own_scale(tmp_path):
    photo = b"P5 2560 1280 255 " + bytes(2560 * 1280)
    label_set = read_label_set(lay_out(tmp_path, files={"images/a.pgm": photo}))
    relabel(label_set, Label((BOX + 0.5) * 6.4 - 0.5))
    assert (tmp_path / "labels/a.txt").read_text() == f"{LINE}\n"
    assert (tmp_path / "images/a.pgm").read_bytes() == photo


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("data.yaml", "# mine\nnc: 1\nnames: ['cap']\nx: 1\n", "# mine\nnc: 3\nnames: ['cap', lid, écrou]\nx: 1\n"),
        ("data.yaml", "names:\n  0: cap  # red\n", "names:\n  0: cap  # red\n  1: lid\n  2: écrou\n"),
        ("obj.names", "cap", "cap\nlid\nécrou\n"),
        ("classes.txt", None, "cap\nlid\nécrou\n"),
    ],
)
def test_a_new_class_joins_the_sets_names(tmp_path, name, before, after):
    files = {"labels/a.txt": POLYGON} | ({name: before} if before else {})
    label_set = read_label_set(lay_out(tmp_path, "images/a.png", "images/b.png", files=files))
    relabel(label_set, replace(label_set.pictures[0].labels[0], name="lid"))
    relabel(label_set, Label(BOX, name="écrou"), Label(BOX + 9, name="lid"), index=1)
    assert (tmp_path / name).read_text() == after
    assert (tmp_path / "labels/a.txt").read_text() == f"1{POLYGON[1:]}\n"
    assert [label.name for label in read_pictures(tmp_path)[1].labels] == ["écrou", "lid"]


def test_a_failed_save_leaves_the_labels_as_they_were(tmp_path, monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    label_set = read_label_set(lay_out(tmp_path, "images/a.png", "labels/a.txt"))
    with pytest.raises(ValueError, match="no part of the picture"):
        relabel(label_set, Label(BOX + 500))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        relabel(label_set)
    assert [(path.name, path.read_text()) for path in (tmp_path / "labels").iterdir()] == [("a.txt", LINE)]
