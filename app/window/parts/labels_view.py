"""The label editor's controls."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from app.editor.labels import LabelEditor
from app.editor.stills import Still
from app.window.parts.workspace import Workspace
from app.window.widgets.basic import ask_for_folder, button, card, column, label
from vision.label_sets.rows import RIM_SHAPE

_NO_SET = "Open the folder of a YOLO label set, such as one that `capgrasp label` has written, or drop it here."
_HOW = (
    "Drag a box round a cap that has none, or over a box to replace it. Click a ring to accept it.\n"
    "Click a box to give it the selected class. Right-click deletes it."
)


class LabelsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._folder = Path.home()
        self.editor = editor = LabelEditor()
        self.workspace = space = Workspace(editor, _NO_SET, None)
        self.standing, self.on_edge = label(kind="quiet"), QCheckBox("Draw caps on edge")
        self.on_edge.setToolTip("The boxes that you draw are of caps that lie on edge or are bent")
        self.approve_button = space.button("These are right: next", editor.approve)
        self.approve_button.setToolTip("Notes that this photo's labels are checked, and shows the next")
        self.save_button = space.button("Save the labels", editor.save, "primary")
        opening = button("Open a label set…", lambda: ask_for_folder(self, "A label set", self._folder, self.open))
        saving = card(None, self.standing, self.save_button, space.discard_button)
        space.lay_out([opening], (self.approve_button, self.on_edge), None, saving)
        space.hint.setText(_HOW)
        self.setLayout(column(space))
        self.on_edge.toggled.connect(self._draw_on_edge)
        space.row_chosen.connect(lambda place: space.act(partial(editor.show, editor.stills[place])))
        space.refreshed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Save, self, self.save_button.click)
        space.refresh()

    def open(self, path: Path) -> None:
        self._folder = path.parent
        self.workspace.act(partial(self.editor.open, path))

    def _draw_on_edge(self, on_edge: bool) -> None:
        self.editor.draws_on_edge = on_edge

    def _refresh(self) -> None:
        editor, label_set = self.editor, self.editor.label_set
        rows = [f"{self._sign(still)}  {still.title}" for still in editor.stills]
        self.workspace.show_rows(rows, editor.stills.index(editor.still) if editor.still else -1)
        self.workspace.classes.setEnabled(label_set is not None)
        self.on_edge.setVisible(bool(label_set and label_set.keypoint_shape == RIM_SHAPE))
        self.approve_button.setEnabled(editor.still is not None)
        self.save_button.setEnabled(editor.is_changed)
        changed, unchecked = (sum(map(test, editor.stills)) for test in (editor.has_changes, editor.is_unchecked))
        counts = f"Photos: {len(rows)}\n○ Model-labelled, unchecked: {unchecked}\n● Not saved yet: {changed}"
        self.standing.setText(counts if label_set else "No label set is open.")

    def _sign(self, still: Still) -> str:
        return "●" if self.editor.has_changes(still) else "○" if self.editor.is_unchecked(still) else "✔"
