"""The label editor: corrects the boxes of a label set, for `capgrasp train detector`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from app.editor.editor import Editor, box_within
from app.editor.finder import Proposal, filling
from app.editor.history import History
from app.editor.marking import Mark, Marking
from app.editor.stills import Still
from vision.dataset import Label
from vision.label_sets.description import Split
from vision.label_sets.reading import Entry, LabelSet, read_label_set
from vision.label_sets.writing import rewrite_labels
from vision.parts.examples import DEFAULT_NAME


class LabelEditor(Editor[Label]):
    """Each mark is a label. What has none is background, and the detector's proposals are only suggestions."""

    def __init__(self) -> None:
        super().__init__()
        self.label_set: LabelSet | None = None
        self.draws_on_edge = False  # a drawn box is round a cap that is on edge or bent
        self._entries: Mapping[Still, Entry] = {}
        self._saved = self.marking

    @property
    def is_changed(self) -> bool:
        return self.marking.marks != self._saved.marks or bool(self.marking.approved - self._saved.approved)

    def has_changes(self, still: Still) -> bool:
        is_newly_approved = still in self.marking.approved and still not in self._saved.approved
        return is_newly_approved or self.marking.on(still) != self._saved.on(still)

    def is_unchecked(self, still: Still) -> bool:
        """Whether its labels are a model's, and nobody has corrected or approved them."""
        return self._entries[still].model_labelled and not (still in self._saved.approved or self.has_changes(still))

    def known_parts(self) -> None:
        return None

    def item_for(self, still: Still, proposal: Proposal, name: str | None) -> Label | None:
        cap = proposal.cap
        keypoints = cap.keypoints if cap.upright and cap.refined else None
        return Label(cap.box, cap.upright, keypoints, name=name) if name else None

    def reclassed(self, item: Label, name: str | None) -> Label | None:
        if name is None:
            return None
        return item if item.name == name else replace(item, name=name)

    def draw(self, box: np.ndarray, name: str | None) -> None:
        if self.still:
            self.mark(self.still, [(Proposal(filling(box_within(self.still, box), not self.draws_on_edge)), name)])

    def approve(self) -> None:
        """Note that the labels of the picture on show are right, and go on to the next."""
        if still := self.still:
            if self.is_unchecked(still):
                self.edit(replace(self.marking, approved=self.marking.approved | {still}))
            self.show(self.stills[min(self.stills.index(still) + 1, len(self.stills) - 1)])

    def discard(self) -> None:
        self.edit(self._saved)

    def open(self, path: Path) -> None:
        """Read a label set, given its folder or its YAML file."""
        self._check_nothing_is_lost()
        self.tell(f"Reading {path}…")
        self._filing.submit(partial(read_label_set, path), self._start_from)

    def save(self) -> None:
        """Write the label file of each picture that has changed, and of no other."""
        if label_set := self.label_set:
            changed = [still for still in self.stills if self.has_changes(still)]
            write = partial(_write, label_set, self.marking, {still: self._entries[still] for still in changed})
            self._filing.submit(write, partial(self._note_written, self.marking))

    def _check_nothing_is_lost(self) -> None:
        if self.is_changed:
            raise ValueError("These labels have unsaved changes. Save or discard them before you open another set.")

    def _start_from(self, label_set: LabelSet) -> None:
        """The photos that `capgrasp label` was unsure of come first."""
        self._check_nothing_is_lost()
        entries = sorted(label_set.entries.items(), key=lambda item: item[1].split is not Split.UNSURE)
        self._entries = {Still(f"{entry.split}/{photo.name}", entry.picture.image): entry for photo, entry in entries}
        self.label_set, self.stills = label_set, list(self._entries)
        marks: dict[Still | None, tuple[Mark[Label], ...]] = {
            still: tuple(Mark(label, label.box) for label in entry.picture.labels)
            for still, entry in self._entries.items()
            if entry.picture.labels
        }
        self._saved = Marking(tuple(dict.fromkeys(label_set.names.values())) or (DEFAULT_NAME,), marks)
        self.history, self.chosen_class = History(self._saved), self._saved.classes[0]
        self.show(next(iter(self.stills), None))
        self.tell("\n".join(label_set.notes))

    def _note_written(self, marking: Marking[Label], outcome: tuple[list[Still], str | None]) -> None:
        written, failure = outcome
        marks = dict(self._saved.marks)
        marks.update((still, marking.on(still)) for still in written)
        approved = self._saved.approved | set(written)
        self._saved = Marking(marking.classes, {still: on_it for still, on_it in marks.items() if on_it}, approved)
        if failure:
            self.refuse(f"{failure} Photos saved before it: {len(written)}. The other changes are still here.")
        else:
            self.tell(f"Photos saved: {len(written)}.")


def _write(
    label_set: LabelSet, marking: Marking[Label], entries: Mapping[Still, Entry]
) -> tuple[list[Still], str | None]:
    """Return the pictures whose labels were written, and why the next one's were not."""
    written: list[Still] = []
    for still, entry in entries.items():
        try:
            rewrite_labels(label_set, replace(entry.picture, labels=[mark.item for mark in marking.on(still)]))
        except (ValueError, OSError) as error:
            return written, f"{entry.label_file} cannot be saved: {getattr(error, 'strerror', None) or error}."
        written.append(still)
    return written, None
