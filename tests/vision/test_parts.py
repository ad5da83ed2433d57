import json

import numpy as np
import pytest

from vision.cut_out import CUT_OUT_PX
from vision.parts.classifier import PartClassifier
from vision.parts.examples import MAX_EXAMPLES, Example, Parts
from vision.parts.file import parts_as_text, read_parts

CAP, NO_CAP = 2.0, -3.0


def near(kind, rng, count=1):
    """Embeddings of one kind of thing, a cosine of about 0.9 apart."""
    points = np.eye(32)[kind] + rng.normal(0, 0.06, (count, 32))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def fitted(rng, *groups):
    rows = [(point, odds, name) for kind, count, odds, name in groups for point in near(kind, rng, count)]
    points, odds, names = zip(*rows, strict=True)
    return PartClassifier(np.array(points), np.array(odds), names)


@pytest.mark.parametrize("seed", range(5))
def test_examples_of_caps_correct_the_detector_near_themselves_and_leave_it_alone_elsewhere(seed):
    rng = np.random.default_rng(seed)
    classifier = fitted(rng, (0, 12, CAP, "cap"), (1, 3, -2.0, "cap"), (2, 2, 1.0, None), (3, 6, NO_CAP, None))
    missed, mistaken, unseen = (near(kind, rng)[0] for kind in (1, 2, 4))
    assert classifier.log_odds(missed, -2.0) > 0
    assert classifier.log_odds(mistaken, 1.0) < 0
    assert classifier.log_odds(unseen, CAP) > 0 > classifier.log_odds(unseen, NO_CAP)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("groups", [[(0, 3, NO_CAP, "lid")], [(0, 4, CAP, "cola"), (1, 4, CAP, None)]])
def test_where_the_parts_are_not_just_any_caps_only_their_like_counts(seed, groups):
    rng = np.random.default_rng(seed)
    classifier = fitted(rng, *groups)
    assert classifier.log_odds(near(0, rng)[0], NO_CAP) > 0
    assert classifier.log_odds(near(5, rng)[0], 4.0) < 0


def test_a_part_half_way_between_two_classes_is_given_neither():
    classifier = PartClassifier(np.eye(2), np.full(2, CAP), ["cola", "water"])
    assert [classifier.name(np.array(it)) for it in ([1, 0], [0, 1], [0.71, 0.7])] == ["cola", "water", None]


def test_examples_that_contradict_each_other_leave_it_undecided():
    classifier = PartClassifier(np.ones((40, 1)), np.full(40, CAP), ["cap", None] * 20)
    assert classifier.log_odds(np.ones(1), CAP) == pytest.approx(0, abs=0.1)


def example(name, diameter=None, from_teaching=False):
    return Example(np.full((CUT_OUT_PX, CUT_OUT_PX, 3), 90, np.uint8), name, 0.25, diameter, from_teaching)


def test_sizes_are_known_only_once_every_class_has_been_measured():
    lid, stopper = example("lid", 0.06), example("stopper")
    assert Parts((lid, stopper, example(None, 0.2))).diameters is None
    assert Parts((lid, stopper, example("stopper", 0.02), example(None, 0.2))).diameters == (0.02, 0.06)


def test_teaching_again_replaces_only_the_views_of_the_last_teaching():
    own, old, new = example("lid"), example("lid", 0.05, True), example("lid", 0.06, True)
    assert Parts((own, old)).with_teaching([new]).examples == (own, new)


@pytest.mark.parametrize(("examples", "words"), [([None], "No part"), (["a"] * (MAX_EXAMPLES + 1), "at most 2000")])
def test_parts_need_one_part_and_have_a_limit(examples, words):
    with pytest.raises(ValueError, match=words):
        Parts(tuple(map(example, examples)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_parts_file_opens_however_an_editor_has_saved_it(tmp_path, encoding):
    text = parts_as_text(Parts((example("tapón <b>", 0.03, True), example(None))))
    (path := tmp_path / "mis piezas.JSON").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    part, other = read_parts(path).examples
    assert (part.name, part.cap_score, part.diameter, part.from_teaching) == ("tapón <b>", 0.25, 0.03, True)
    assert other.name is None
    assert np.abs(part.cut_out - 90.0).max() <= 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda table: table | {"format": 2}, "newer capgrasp"),
        (lambda table: table | {"format": 0}, "damaged"),
        (lambda table: table | {"examples": []}, "damaged"),
        (lambda table: table | {"examples": [table["examples"][0] | {"jpeg": "AAAA"}]}, "damaged"),
        (lambda table: table | {"examples": [table["examples"][0] | {"diameter": -1}]}, "damaged"),
        (lambda table: [table], "not a parts file"),
    ],
)
def test_a_parts_file_that_cannot_be_trusted_is_refused_by_name(tmp_path, change, words):
    table = json.loads(parts_as_text(Parts((example("lid"),))))
    (path := tmp_path / "parts.json").write_text(json.dumps(change(table)))
    with pytest.raises(ValueError, match=rf"parts\.json: .*{words}"):
        read_parts(path)
