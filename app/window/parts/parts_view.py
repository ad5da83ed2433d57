"""The parts editor's controls, and its link to the cell. Nothing here moves the arm."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from app.editor.parts import PartsEditor
from app.editor.stills import still_of
from app.session import tasks
from app.session.events import Activity, CellParts, PartsKept
from app.session.session import Session
from app.session.snapshot import Snapshot
from app.session.state import State
from app.window.parts.gallery import Gallery
from app.window.parts.workspace import Workspace
from app.window.widgets.basic import ask_for_file, ask_for_files, ask_for_folder, button, card, column, label, row

_NO_PICTURE = "There is no picture from the wrist camera.\nOpen photos, a video or a recording, or drop them here."
_HOW = "Click a part. Right-click what is not one. Drag a box round a part that has no ring."
_PARTS_FILES = "Parts files (*.json);;All files (*)"
_NEED_THE_PROCESSOR = (Activity.OPENING, Activity.LEARNING, Activity.SHOWING, Activity.PICKING)


class PartsView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._state, self._folder = session, State(""), Path.home()
        self.editor = editor = PartsEditor()
        self.workspace = space = Workspace(editor, _NO_PICTURE, "Not a part")
        self.gallery, self.standing = Gallery(editor, space.act), label(kind="quiet")
        self.take_button = space.button("Take a picture", editor.take_picture, "primary")
        self.close_button = space.button("Close them all", editor.close_pictures)
        self.close_button.setToolTip("Empties the list of pictures. Their examples are kept.")
        self.confirm_button = space.button("The rest are right", editor.confirm_the_rest)
        self.confirm_button.setToolTip("Marks everything that is unmarked in this picture as the detector has it")
        self.reject_button = space.button("The rest are not parts", editor.reject_the_rest)
        self.save_button = space.button("Save to the cell", self._save, "primary")
        self.forget_button = space.button("Forget all", editor.forget)
        self.forget_button.setToolTip("Removes every example. Once that is saved, the cell picks any bottle cap.")
        self.export_button = button("Export…", self._ask_where_to_export)
        files = button("Files…", lambda: ask_for_files(self, "Photos, videos or recordings", self._folder, self.open))
        folder = button("Folder…", lambda: ask_for_folder(self, "A folder", self._folder, lambda it: self.open([it])))
        saving = card(
            None,
            self.standing,
            self.save_button,
            row(space.discard_button, self.forget_button),
            row(button("Import…", self._ask_what_to_import), self.export_button),
        )
        sources = self.take_button, row(files, folder), self.close_button
        space.lay_out(sources, (self.confirm_button, self.reject_button), card("Its examples", self.gallery), saving)
        self.setLayout(column(space))
        space.canvas.pressed.connect(lambda: space.act(editor.hold))
        space.row_chosen.connect(self._turn_to)
        space.refreshed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Save, self, self.save_button.click)
        editor.watch()
        space.refresh()

    def open(self, paths: list[Path]) -> None:
        self._folder = paths[0].parent
        self.workspace.act(lambda: self.editor.open(paths))

    def import_(self, path: Path) -> None:
        self.workspace.act(partial(self.editor.import_, path))

    def add_picture(self, snapshot: Snapshot, title: str) -> None:
        self.workspace.act(lambda: self.editor.add_picture(still_of(snapshot, title)))

    def show_state(self, state: State) -> None:
        before, self._state = self._state, state
        self.editor.may_search_live = state.activity not in _NEED_THE_PROCESSOR
        if state.title is None:
            self.editor.see(None)
        if (state.title, state.activity) != (before.title, before.activity):
            self.workspace.refresh()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        before = self.editor.still, self.editor.has_camera
        self.editor.see(snapshot)
        if self.isVisible() and before != (self.editor.still, self.editor.has_camera):
            self.workspace.refresh()

    def handle(self, event: object) -> None:
        if isinstance(event, CellParts):
            self.workspace.act(partial(self.editor.adopt, event))
        elif isinstance(event, PartsKept):
            self.workspace.act(partial(self.editor.note_saved, event.parts))

    def showEvent(self, event: QShowEvent) -> None:
        if self.editor.is_live:  # the picture on show is from when the page was left
            self.editor.watch()
        self.workspace.refresh()

    def _turn_to(self, place: int) -> None:
        self.workspace.act(partial(self.editor.show, self.editor.stills[place - 1]) if place > 0 else self.editor.watch)

    def _save(self) -> None:
        if not self._session.submit(Activity.SAVING, partial(tasks.keep_parts, self.editor.offer())):
            raise ValueError("The cell is busy. Save when the arm stands still.")

    def _ask_where_to_export(self) -> None:
        def export(path: Path) -> None:
            self.workspace.act(partial(self.editor.export, path if path.suffix else path.with_suffix(".json")))

        ask_for_file(self, "Export the parts", self._folder / "parts.json", _PARTS_FILES, export, save=True)

    def _ask_what_to_import(self) -> None:
        ask_for_file(self, "Add the examples of a parts file", self._folder, _PARTS_FILES, self.import_)

    def _refresh(self) -> None:
        editor, marking = self.editor, self.editor.marking
        rows = [f"{'✔' if marking.on(still) else '○'}  {still.title}" for still in editor.stills]
        current = editor.stills.index(editor.still) + 1 if editor.still in editor.stills else 0
        self.workspace.show_rows(["▶  Live camera", *rows], current)
        self.workspace.hint.setText(f"{_HOW}\n{self._verdict()}")
        self.gallery.refresh()
        self.standing.setText(self._standing())
        has_unmarked = any(thing.mark is None for thing in self.workspace.canvas.things)
        for control, is_enabled in (
            (self.take_button, editor.has_camera),
            (self.close_button, bool(editor.stills)),
            (self.confirm_button, has_unmarked),
            (self.reject_button, has_unmarked),
            (self.save_button, editor.is_changed and self._state.is_free),
            (self.forget_button, bool(marking.marks)),
            (self.export_button, editor.known_parts() is not None),
        ):
            control.setEnabled(is_enabled)

    def _verdict(self) -> str:
        editor, things = self.editor, self.workspace.canvas.things
        if editor.is_live and not editor.may_search_live:
            return "The live picture is not searched while the arm works."
        if not editor.is_searched:
            return "Looking…" if editor.still else ""
        taken, left = sum(it.is_taken for it in things), sum(not it.is_taken for it in things if it.proposal)
        if editor.known_parts():
            return f"With these examples, the detector takes {taken} and leaves {left}."
        return f"Until a part is marked, the detector looks for bottle caps. It takes {taken} and leaves {left}."

    def _standing(self) -> str:
        if self._state.title is None:
            return "No cell is open. Export keeps your work in a file."
        if self.editor.is_changed:
            return "Not saved yet." if self._state.is_free else "Not saved yet. Save when the arm stands still."
        return "The cell picks these parts." if self.editor.known_parts() else "The cell picks any bottle cap."
