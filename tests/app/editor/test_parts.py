"""The parts editor, with no window."""

from dataclasses import replace

import numpy as np
import pytest

from app.editor import parts as parts_module
from app.editor.finder import Proposal, filling
from app.editor.parts import PartsEditor
from app.editor.stills import Still
from app.recording.reader import Recording
from app.session.events import CellParts
from app.session.snapshot import Snapshot
from app.sources import read_frames
from tests.label_files import PHOTO
from vision.cut_out import CUT_OUT_PX
from vision.parts.examples import MAX_EXAMPLES, Example, Parts
from vision.parts.file import read_parts


@pytest.fixture(scope="module")
def table(recording):
    return Still("table", next(read_frames(recording)).image)


@pytest.fixture
def editor(finder, table, settle, no_leaks):
    editor = PartsEditor()
    editor.finder = finder
    editor.add_picture(table)
    settle(editor)
    yield editor
    editor.close()


def caps_in(editor):
    return [(thing.box[:2] + thing.box[2:]) / 2 for thing in editor.things() if thing.is_taken]


def names(editor):
    return [mark.item.name for mark in editor.marking.every_mark]


def example(name, grey=0, **more):
    return Example(np.full((CUT_OUT_PX, CUT_OUT_PX, 3), grey, np.uint8), name, 0.9, **more)


def cell_with(*examples, is_new=True):
    return CellParts(Parts(examples) if examples else None, None, 0.5, is_new)


def test_each_click_changes_what_the_detector_makes_of_a_thing_and_can_be_undone(editor, settle):
    first, second, _ = caps_in(editor)
    editor.rename_class("cap", "  jar\nlid ")
    editor.click(first, editor.chosen_class)
    editor.click(second, None)
    assert names(editor) == ["jar lid", None]  # before the detector has answered
    settle(editor)
    part, other = (thing for thing in editor.things() if thing.mark)
    assert (part.is_taken, part.proposal.cap.name, other.is_taken) == (True, "jar lid", False)
    editor.click(second, None)
    assert names(editor) == ["jar lid"]
    for _ in range(4):
        editor.undo()
    settle(editor)
    assert (editor.marking.classes, editor.is_changed, len(caps_in(editor))) == (("cap",), False, 3)
    editor.redo()
    editor.redo()
    assert (names(editor), editor.is_changed) == (["jar lid"], True)


def test_the_rest_of_a_picture_is_marked_in_one_step_but_not_what_lies_partly_on_a_part(editor, table):
    caps = [thing.proposal for thing in editor.things() if thing.is_taken]
    astride = Proposal(filling(caps[0].cap.box + np.array([0.4, 0, 0.4, 0]) * caps[0].cap.width_px))
    editor.take_answer(table, [*caps, astride, Proposal(filling(np.array([5.0, 5, 45, 45])))])
    editor.confirm_the_rest()
    assert names(editor) == ["cap", "cap", "cap", None]
    editor.undo()
    editor.click(caps[0].cap.centre, "cap")
    editor.reject_the_rest()
    assert names(editor) == ["cap", None, None, None]


def test_a_drawn_box_marks_what_was_never_proposed_and_snaps_to_what_was(editor, settle):
    proposed = next(thing.box for thing in editor.things() if thing.is_taken)
    editor.draw(np.array([-20.0, 400, 40, 440]), "cap")
    editor.draw(proposed + np.array([-3, -3, 3, 3]), "cap")
    settle(editor)
    drawn, snapped = (thing for thing in editor.things() if thing.mark)
    assert (drawn.box.tolist(), drawn.proposal, drawn.mark.item.diameter) == ([-0.5, 400, 40, 440], None, None)
    assert snapped.box.tolist() == proposed.tolist()
    with pytest.raises(ValueError, match="too small"):
        editor.draw(np.array([700.0, 10, 760, 70]), "cap")


def test_classes_are_renamed_merged_and_deleted_with_their_examples(editor):
    editor.adopt(cell_with(example("lid"), example("part"), example(None), example("stopper")))
    assert (editor.marking.classes, editor.is_changed) == (("lid", "part", "stopper"), False)
    editor.rename_class("part", "lid")
    editor.delete_class("stopper")
    assert (editor.marking.classes, names(editor)) == (("lid",), ["lid", "lid", None])
    for typed, words in ((" ", "needs a name"), ("x" * 41, "at most 40")):
        with pytest.raises(ValueError, match=words):
            editor.rename_class("lid", typed)
    editor.delete_class("lid")
    with pytest.raises(ValueError, match="at least one part"):
        editor.offer()
    editor.forget()
    assert (editor.offer(), editor.is_changed) == (None, True)
    editor.discard()
    assert names(editor) == ["lid", "part", None, "stopper"]


def test_unsaved_work_outlasts_a_save_a_teaching_and_another_cell(editor):
    editor.adopt(cell_with(example("cap", from_teaching=True)))
    first, second, _ = caps_in(editor)
    editor.click(first, "cap")
    offered = editor.offer()
    editor.click(second, "cap")
    editor.note_saved(offered)
    assert editor.is_changed
    view = example("cap", from_teaching=True)
    editor.adopt(cell_with(offered.examples[1], view, is_new=False))
    assert ([it for it in editor.offer().examples if it.from_teaching], len(names(editor))) == ([view], 3)
    editor.adopt(cell_with(example("lid")))
    assert (names(editor), "unsaved" in editor.message.words) == (["cap"] * 3, True)
    editor.discard()
    assert names(editor) == ["lid"]


def test_parts_are_exported_and_imported_once(editor, settle, tmp_path):
    editor.click(caps_in(editor)[0], "lid")
    editor.export(tmp_path / "no folder" / "parts.json")
    settle(editor)
    assert (editor.would_lose_work, "cannot be written" in editor.message.words) == (True, True)
    editor.export(tmp_path / "parts.json")
    settle(editor)
    assert (editor.would_lose_work, read_parts(tmp_path / "parts.json").names) == (False, ("lid",))
    editor.forget()
    (tmp_path / "bad.json").write_text("{}")
    for name in ("parts.json", "parts.json", "bad.json"):
        editor.import_(tmp_path / name)
    settle(editor)
    assert (editor.marking.classes, names(editor)) == (("lid",), ["lid"])
    assert "bad.json: not a parts file" in editor.message.words


def test_an_example_too_many_is_refused(editor):
    editor.adopt(cell_with(*[example("cap")] * MAX_EXAMPLES))
    with pytest.raises(ValueError, match="at most 2000"):
        editor.click(caps_in(editor)[0], "cap")
    assert not editor.is_changed


def test_files_come_in_past_a_bad_one_and_up_to_the_limit(editor, settle, recording, tmp_path, monkeypatch):
    (tmp_path / "a.jpg").write_text("notes")
    (tmp_path / "b.png").write_bytes(PHOTO)
    editor.open([tmp_path])
    settle(editor)
    assert (editor.still.title, "a.jpg: not a photo" in editor.message.words) == ("b.png", True)
    monkeypatch.setattr(parts_module, "MAX_PICTURES", 4)
    editor.open([recording])
    settle(editor)
    assert (len(editor.stills), "left out" in editor.message.words) == (4, True)
    editor.confirm_the_rest()
    with Recording(recording) as opened:
        measured_from_the_hover = 2 * opened.attempts[0].cap.radius
    diameters = [it.diameter for it in editor.offer().examples if it.name]
    assert min(abs(diameter - measured_from_the_hover) for diameter in diameters) < 0.002
    editor.close_pictures()
    assert (editor.stills, names(editor).count("cap")) == ([], 3)


def test_the_live_picture_is_followed_until_it_is_held_and_a_taught_cell_measures(editor, settle, recording, table):
    with Recording(recording) as opened:
        spec, q = opened.jobs[0].spec, opened.moment_at(0).step.inputs.arm.q
    editor.watch()
    editor.see(Snapshot(0.0, table.image))
    settle(editor)
    assert [thing.proposal.diameter for thing in editor.things() if thing.is_taken] == [None] * 3
    taught = Snapshot(1.0, table.image, eye=(spec.calibration, spec.flange(q)))
    editor.see(taught)
    settle(editor)
    editor.hold()
    editor.click(caps_in(editor)[0], "cap")
    editor.see(replace(taught, time=2.0, image=np.zeros_like(table.image)))
    settle(editor)
    assert (editor.still.title, editor.still.image is table.image) == ("Picture 1", True)
    assert 0.025 < editor.offer().diameters[0] < 0.044
    editor.watch()
    editor.may_search_live = False
    editor.see(replace(taught, time=3.0))
    settle(editor)
    assert (editor.still.image is table.image, editor.things()) == (True, [])
