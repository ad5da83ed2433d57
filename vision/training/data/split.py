"""Divides a label set into the pictures to train the detector on, and those to score it on."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from vision.dataset import Picture
from vision.label_sets.description import Split
from vision.label_sets.reading import Entry, read_label_set
from vision.label_sets.text import folded

HOLD_OUT_ONE_IN = 5
_CAP_WORD = re.compile(r"(?<![a-z])(?<!no[-_ ])(bottle|screw|crown)?caps?(?![a-z])")


@dataclass(frozen=True)
class TrainingSplit:
    """Its pictures have the labels of caps alone."""

    train: list[Picture]
    held_out: list[Picture]
    scored: list[Picture]
    """The held-out pictures whose labels are not the model's own, or none if those show no cap."""
    notes: Sequence[str]
    """For the user: what was read, and how it is used."""


def read_split(path: Path, cap_classes: Collection[str] = ()) -> TrainingSplit:
    """Read a set for training. One with no `val` split holds out its last fifth. Raises ValueError or OSError.

    Without `cap_classes`, the caps are the classes that have the word in their name, or all if none has.
    """
    label_set = read_label_set(path, (Split.TRAIN, Split.VAL, Split.UNSURE))
    names, notes = list(dict.fromkeys(label_set.names.values())), list(label_set.notes)
    caps = _cap_classes(names, cap_classes)
    if len(names) > 1:
        others = ", ".join(name for name in names if name not in caps) or "none"
        notes.append(f"Classes that are caps: {', '.join(caps)}. Others: {others}. --cap-class chooses them.")

    entries = [_with_only(entry, caps) for entry in label_set.entries.values()]
    usable = [entry for entry in entries if not (entry.split is Split.UNSURE and entry.model_labelled)]
    if len(usable) < len(entries):
        notes.append(f"Photos in unsure that are left out until they are checked: {len(entries) - len(usable)}")
    held = [entry for entry in usable if entry.split is Split.VAL]
    if not held and (held := _last_fifth(usable)):
        notes.append(f"There is no val split, so the last {len(held)} of the {len(usable)} photos are held out.")
    held_photos = {entry.picture.source for entry in held}
    train = [entry.picture for entry in usable if entry.picture.source not in held_photos]
    if not any(picture.labels for picture in train):
        raise ValueError(" ".join([f"{path}: no labelled cap to train on.", *notes]))
    scored = [entry.picture for entry in held if not entry.model_labelled]
    if not any(picture.labels for picture in scored):
        scored = []
        notes.append(_why_no_score(held))
    return TrainingSplit(train, [entry.picture for entry in held], scored, notes)


def _cap_classes(names: list[str], chosen: Collection[str]) -> list[str]:
    for name in chosen:
        if folded(name) not in map(folded, names):
            raise ValueError(f"the set has no class {name}, only {', '.join(names) or 'photos with no label'}")
    if chosen:
        return [name for name in names if folded(name) in map(folded, chosen)]
    spaced = {name: re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower() for name in names}  # as in RedCap
    return [name for name in names if _CAP_WORD.search(spaced[name])] or names


def _with_only(entry: Entry, names: list[str]) -> Entry:
    labels = [label for label in entry.picture.labels if label.name in names]
    return replace(entry, picture=replace(entry.picture, labels=labels))


def _last_fifth(entries: list[Entry]) -> list[Entry]:
    """Return the last fifth of the photos with a cap, and of those with none. Neighbours are often nearly the same."""
    with_caps = [entry for entry in entries if entry.picture.labels]
    empty = [entry for entry in entries if not entry.picture.labels]
    if len(with_caps) < 2:
        return []
    first_with_caps = len(with_caps) - max(1, len(with_caps) // HOLD_OUT_ONE_IN)
    return with_caps[first_with_caps:] + empty[len(empty) - len(empty) // HOLD_OUT_ONE_IN :]


def _why_no_score(held: list[Entry]) -> str:
    if any(entry.model_labelled for entry in held):
        return (
            "No score will be given: the held-out labels are the model's own. Once you have corrected the whole set, "
            "delete the line `labels: model-labelled` from its data.yaml."
        )
    return "No score will be given, since no held-out photo has a labelled cap."
