from dataclasses import replace

import pytest

from tests.label_files import BOX, LINE, lay_out
from vision.dataset import Label
from vision.label_sets.reading import read_label_set
from vision.label_sets.writing import rewrite_labels
from vision.training.data.collect import DESCRIPTION
from vision.training.data.split import read_split


def stems(pictures):
    return "".join(picture.source.stem for picture in pictures)


def test_a_set_with_no_split_holds_out_its_last_fifth(tmp_path):
    lay_out(tmp_path, *(f"images/{name}.png" for name in "abcdez"), *(f"labels/{name}.txt" for name in "abcde"))
    split = read_split(tmp_path)
    assert (stems(split.train), stems(split.scored)) == ("abcdz", "e")


@pytest.mark.parametrize(
    ("names", "chosen", "caps"),
    [
        ("[capsule, Bottle-Cap, no cap]", [], ["Bottle-Cap"]),
        ("[redCap, coin, blue_caps]", [], ["redCap", "blue_caps"]),
        ("[red, green, blue]", [], ["red", "green", "blue"]),
        ("[cap, lid, coin]", ["LID"], ["lid"]),
    ],
)
def test_of_several_classes_the_caps_are_trained_on(tmp_path, names, chosen, caps):
    text = "".join(f"{number}{LINE[1:]}\n" for number in range(3))
    split = read_split(lay_out(tmp_path, "a.png", files={"a.txt": text, "data.yaml": f"names: {names}"}), chosen)
    assert [label.name for label in split.train[0].labels] == caps
    assert f"Classes that are caps: {', '.join(caps)}." in split.notes[1]


def test_a_set_with_no_cap_to_train_on_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"no labelled cap to train on.*Label files with no photo: 1"):
        read_split(lay_out(tmp_path, "images/a.png", "labels/b.txt"))


def test_the_models_own_labels_give_no_score_and_unsure_photos_wait_until_they_are_checked(tmp_path):
    photos = "train/images/a.png", "val/images/b.png", "val/images/c.png", "unsure/images/d.png"
    lay_out(tmp_path, *photos, "train/labels/a.txt", "val/labels/b.txt", files={"data.yaml": DESCRIPTION})
    split = read_split(tmp_path)
    assert (stems(split.train), stems(split.held_out), split.scored) == ("a", "bc", [])
    assert "the model's own" in split.notes[-1]

    label_set = read_label_set(tmp_path)
    for photo in photos[2:]:
        rewrite_labels(label_set, replace(label_set.entries[tmp_path / photo].picture, labels=[Label(BOX)]))
    split = read_split(tmp_path)
    assert (stems(split.train), stems(split.scored)) == ("ad", "c")
    assert split.scored[0].labels[0].upright

    (tmp_path / "data.yaml").write_text(DESCRIPTION.replace("labels: model-labelled", ""))
    assert stems(read_split(tmp_path).scored) == "bc"
