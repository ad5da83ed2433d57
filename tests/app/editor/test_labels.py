"""The label editor, with no window."""

import cv2
import numpy as np
import pytest

from app.editor.labels import LabelEditor
from app.sources import read_frames
from tests.label_files import BOX, LINE, lay_out
from vision.label_sets.reading import read_label_set
from vision.training.data.collect import DESCRIPTION


@pytest.fixture
def editor(finder, no_leaks):
    editor = LabelEditor()
    editor.finder = finder
    yield editor
    editor.close()


def labels_in(folder):
    return {picture.source.name: picture.labels for picture in read_label_set(folder).pictures}


def test_boxes_are_added_renamed_and_deleted_and_other_files_stay_as_they_are(editor, settle, tmp_path):
    lay_out(
        tmp_path, *(f"{kind}/{name}.{end}" for name in "abc" for kind, end in (("images", "png"), ("labels", "txt")))
    )
    editor.open(tmp_path)
    settle(editor)
    editor.click(BOX[:2] + 5, "lid")
    editor.draw(drawn := np.array([100.0, 10, 150, 60]), "cap")
    editor.show(editor.stills[1])
    editor.click(BOX[:2] + 5, None)
    with pytest.raises(ValueError, match="unsaved changes"):
        editor.open(tmp_path)
    editor.save()
    settle(editor)
    labels = labels_in(tmp_path)
    assert ([label.name for label in labels["a.png"]], labels["b.png"]) == (["lid", "cap"], [])
    assert np.array([label.box for label in labels["a.png"]]) == pytest.approx(np.array([BOX, drawn]), abs=0.01)
    assert ((tmp_path / "labels" / "c.txt").read_text(), editor.is_changed) == (LINE, False)
    editor.undo()
    editor.save()
    settle(editor)
    assert len(labels_in(tmp_path)["b.png"]) == 1


def test_an_unsure_photo_is_trained_on_once_it_is_corrected_or_approved(editor, settle, recording, tmp_path):
    photo = cv2.imencode(".png", next(read_frames(recording)).image)[1].tobytes()
    paths = "train/images/a.png", "train/labels/a.txt", "val/images/b.png", "val/labels/b.txt", "unsure/images/d.png"
    lay_out(tmp_path, *paths, files={"data.yaml": DESCRIPTION, "unsure/images/c.png": photo})
    assert sorted(labels_in(tmp_path)) == ["a.png", "b.png"]
    editor.open(tmp_path)
    settle(editor)
    suggested = next(thing.proposal.cap for thing in editor.things() if thing.is_taken)
    editor.click(suggested.centre, "cap")
    editor.approve()
    editor.approve()
    editor.save()
    settle(editor)
    labels = labels_in(tmp_path)
    assert labels["c.png"][0].keypoints == pytest.approx(suggested.keypoints, abs=0.01)
    assert (labels["d.png"], [editor.is_unchecked(still) for still in editor.stills]) == (
        [],
        [False, False, True, True],
    )


def test_a_label_file_that_cannot_be_written_loses_no_work(editor, settle, tmp_path):
    lay_out(tmp_path, "images/a.png", "images/b.png", "labels/a.txt")
    editor.open(tmp_path)
    settle(editor)
    for still in editor.stills:
        editor.show(still)
        editor.draw(np.array([100.0, 10, 150, 60]), "cap")
    (tmp_path / "labels" / "b.txt").mkdir()
    editor.save()
    settle(editor)
    assert "b.txt cannot be saved" in editor.message.words
    assert [editor.has_changes(still) for still in editor.stills] == [False, True]
