import io
import unicodedata

import numpy as np
import pytest
from PIL import Image

from tests.label_files import BOX, LINE, lay_out
from vision.label_sets.reading import read_label_set, read_pictures

SPLIT_FIRST = "train/images/a.png", "train/labels/a.txt", "valid/images/b.png", "valid/labels/b.txt"
IMAGES_FIRST = "images/Train/a.png", "labels/Train/a.txt", "images/Validation/b.png", "labels/validation/b.txt"
LAYOUTS = {
    "ultralytics": (IMAGES_FIRST, {"caps.yml": "path: /gone/caps\ntrain: [images/Train]\nval: images/Validation"}),
    "no description": (IMAGES_FIRST, {"contact-sheet.jpg": "not read"}),
    "Roboflow": (SPLIT_FIRST, {"data.yaml": "train: ../train/images\nval: ../valid/images\ntest: ../test/images"}),
    "from Windows": (SPLIT_FIRST, {"DATA.YAML": "\ufefftrain: C:\\é f\\Train\\images\r\nval: valid\\images\r\n"}),
    "CVAT ultralytics": (
        (*IMAGES_FIRST, "images/Train/unlisted.png"),
        {
            "data.yaml": "path: .\nTrain: Train.txt\nValidation: Validation.txt",
            "Train.txt": "data/images/Train/a.png\n",
            "Validation.txt": "./images/Validation/b.png\n",
        },
    ),
    "CVAT Darknet": (
        ("obj_train_data/a.png", "obj_train_data/a.txt", "obj_valid_data/b.png", "obj_valid_data/b.txt"),
        {"obj.names": "cap\n", "obj.data": "classes = 1\n", "train.txt": "data/obj_train_data/a.png\n"},
    ),
    "unpacked": (tuple(f"export/{path}" for path in SPLIT_FIRST), {"__MACOSX/._a.png": "not read"}),
    "val repeats train": (SPLIT_FIRST, {"data.yaml": "train: train\nval: [train, valid]"}),
}


def found(path):
    entries = read_label_set(path).entries
    return {photo.stem: (entry.split, len(entry.picture.labels)) for photo, entry in entries.items()}


@pytest.mark.parametrize(("paths", "files"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_programs_layout_reads_alike(tmp_path, paths, files):
    folder = lay_out(tmp_path / "images/val é", *paths, files=files)
    for path in [folder, *(folder / name for name in files if name.lower().endswith(("ml", ".data")))]:
        assert found(path) == {"a": ("train", 1), "b": ("val", 1)}


@pytest.mark.parametrize(
    ("photo", "text"),
    [
        ("images/b.jpg", "labels/b.TXT"),
        ("images/b.jpg", "labels/b.jpg.txt"),
        ("Images/B.JPG", "LABELS/b.txt"),
        ("images/é.v2.jpg", unicodedata.normalize("NFD", "labels/É.v2.txt")),
        ("images/b.jpg", "images/b.txt"),
        ("photos/b.jpg", "labels/b.txt"),
        ("b.jpg", "b.txt"),
    ],
)
def test_a_photo_finds_its_label_file(tmp_path, photo, text):
    (picture,) = read_pictures(lay_out(tmp_path, photo, text))
    assert (picture.source, len(picture.labels)) == (tmp_path / photo, 1)


def test_linked_folders_are_read(tmp_path):
    lay_out(tmp_path, "set/labels/train/a.txt", "store/x/a.png", "other/images/b.png", "other/labels/b.txt")
    (tmp_path / "set/images").mkdir()
    (tmp_path / "set/images/train").symlink_to(tmp_path / "store/x")
    (tmp_path / "set/images/val").symlink_to(tmp_path / "other/images")
    assert found(tmp_path / "set") == {"a": ("train", 1), "b": ("val", 1)}


def test_what_does_not_match_is_counted(tmp_path):
    lay_out(tmp_path, "images/a.png", "images/A.png", "labels/a.txt", "labels/c.txt")
    assert read_label_set(tmp_path).notes == [
        "Photos: 2 in train. Labels: 1 of cap.",
        f"Photos with no label file, taken to show nothing: 1, such as {tmp_path / 'images/A.png'}",
        f"Label files with no photo: 1, such as {tmp_path / 'labels/c.txt'}",
    ]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({"data.yaml": "names: [no, écrou]"}, ["écrou", "no"]),
        ({"data.yaml": "names: {'1': lid, 0: 28}"}, ["lid", "28"]),
        ({"labels/classes.txt": "\ufeffred cap\r\nlid\r\n\r\n"}, ["lid", "red cap"]),
        ({"obj.names": "cap\nlid"}, ["lid", "cap"]),
        ({}, ["1", "0"]),
    ],
)
def test_classes_are_named(tmp_path, files, names):
    lay_out(tmp_path, "images/a.png", files=files | {"labels/a.txt": f"1 .5 .5 .1 .1\n{LINE}"})
    for path in (tmp_path, tmp_path / "images"):
        assert [label.name for label in read_pictures(path)[0].labels] == names


def test_a_large_turned_photo_is_shrunk_with_its_labels(tmp_path):
    exif, photo = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.fromarray(np.zeros((2560, 1280), np.uint8)).save(photo, "JPEG", exif=exif)
    (picture,) = read_pictures(lay_out(tmp_path, "a.txt", files={"a.jpg": photo.getvalue()}))
    assert (picture.image.shape, picture.source) == ((640, 1280, 3), tmp_path / "a.jpg")
    assert picture.labels[0].box == pytest.approx((BOX + 0.5) * 6.4 - 0.5)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"labels/a.txt": LINE, "labels/a.png.txt": LINE}, "could be its labels"),
        ({"labels/a.txt": "2 .5 .5 .1 .1", "data.yaml": "names: [cap]"}, "class 2 has no name"),
        ({"labels/a.txt": LINE.encode("utf-16")}, "not UTF-8"),
        ({"labels/a.txt": " " * 2_000_001}, "at most 2 MB"),
        ({"_annotations.coco.json": "{}"}, "export them as YOLO"),
        ({"data.yaml": "names: [cap\ntrain: x"}, r"data\.yaml, line 2: not valid YAML"),
        ({"data.yaml": "names: cap"}, "must be a list"),
        ({"data.yaml": "train: gone"}, "gone is not there"),
        ({"data.yaml": "train: all.txt", "all.txt": "a.png\n" * 2001}, "at most 2000"),
        ({"data.yaml": "capgrasp_format: 2"}, "newer capgrasp"),
        ({"x.yaml": "names: [a]", "y.yaml": "names: [b]"}, "one of x.yaml, y.yaml"),
    ],
)
def test_a_bad_set_gets_its_cause(tmp_path, files, message):
    with pytest.raises(ValueError, match=message):
        read_label_set(lay_out(tmp_path, "images/a.png", files=files))
