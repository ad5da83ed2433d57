"""Which cell to open: one used before, a new one, or the simulator."""

from pathlib import Path

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QListWidget, QListWidgetItem, QSpinBox, QWidget

from app.cells.choose import Choice
from app.window.widgets.basic import ask_for_file, button, column, label, row

_RECENT, _MAX_RECENT = "cells/recent", 12


class Chooser(QWidget):
    chosen = Signal(Choice)

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.cells = QListWidget()
        self.cells.setMaximumHeight(110)
        self.cells.itemActivated.connect(self._open_selected)
        self.cells.currentRowChanged.connect(self._enable)
        self._open, self._edit = (
            button("Open", self._open_selected),
            button("Edit…", lambda: self._form(self._selected())),
        )
        self.scene, self.seed = QComboBox(), QSpinBox(maximum=999_999, prefix="seed ")
        self.flaws, self.limits = QComboBox(), QComboBox()
        self.flaws.setToolTip("How far the simulated arm, camera and table fall short of ideal ones")
        self.untaught = QCheckBox("Leave it untaught, to practise")
        self.simulate_button = button("Open the simulated cell", self._simulate)
        self.setLayout(
            column(
                label("Your cells", "caption"),
                self.cells,
                row(
                    self._open,
                    self._edit,
                    button("New…", self.ask_for_a_new_cell),
                    button("Find…", self.ask_for_a_cell_file),
                ),
                label("The simulator", "caption"),
                row(self.scene, self.seed),
                row(self.flaws, self.limits),
                self.untaught,
                self.simulate_button,
            )
        )
        self._list()

    @property
    def recent(self) -> list[Path]:
        names = self._settings.value(_RECENT, [], list)
        return [Path(name) for name in names if Path(name).is_file()] if isinstance(names, list) else []

    def show_choice(self, choice: Choice) -> None:
        """Of a cell that has just opened."""
        from grasp.sim.scenes.flaws import DEFAULT_GRADE, GRADES
        from grasp.sim.scenes.settings import SCENES
        from servo.limits import NAMED_LIMITS

        if not self.scene.count():
            for index, (name, scene) in enumerate(SCENES.items()):
                self.scene.addItem(name)
                self.scene.setItemData(index, scene.summary, Qt.ItemDataRole.ToolTipRole)
            for grade in GRADES:
                self.flaws.addItem(f"flaws: {grade}", grade)
            for name in NAMED_LIMITS:
                self.limits.addItem(f"{name} limits", name)
        self.limits.setCurrentIndex(self.limits.findData((choice.limits or "standard").lower()))
        self.flaws.setCurrentIndex(self.flaws.findData((choice.flaws or DEFAULT_GRADE).lower()))
        if choice.file:
            self._remember(choice.file)
        else:
            self.scene.setCurrentText((choice.scene or "table").lower())
            self.seed.setValue(min(choice.seed or 0, self.seed.maximum()))

    def ask_for_a_new_cell(self) -> None:
        self._form(None)

    def ask_for_a_cell_file(self) -> None:
        start = self.recent[0].parent if self.recent else Path.cwd()
        ask_for_file(self, "Open a cell", start, "Cell files (*.toml *.TOML)", self._open_file)

    def _form(self, file: Path | None) -> None:
        from app.window.setup.cell_form import CellForm

        form = CellForm(self, file)
        form.saved.connect(self._open_file)
        form.show()

    def _remember(self, file: Path) -> None:
        files = dict.fromkeys([file.resolve(), *self.recent])
        self._settings.setValue(_RECENT, [str(each) for each in files][:_MAX_RECENT])
        self._list()

    def _list(self) -> None:
        self.cells.clear()
        for file in self.recent:
            item = QListWidgetItem(file.stem, self.cells)
            item.setData(Qt.ItemDataRole.UserRole, str(file))
            item.setStatusTip(str(file))
        self.cells.setVisible(self.cells.count() > 0)
        self.cells.setCurrentRow(0)
        self._enable()

    def _enable(self) -> None:
        for each in (self._open, self._edit):
            each.setEnabled(self.cells.currentItem() is not None)

    def _selected(self) -> Path:
        return Path(self.cells.currentItem().data(Qt.ItemDataRole.UserRole))

    def _open_selected(self) -> None:
        self._open_file(self._selected())

    def _open_file(self, file: Path) -> None:
        self._remember(file)  # even if it fails to open, so that it can be edited
        self.chosen.emit(Choice(file, untaught=True))

    def _simulate(self) -> None:
        scene, flaws = self.scene.currentText() or None, self.flaws.currentData()
        untaught, limits = self.untaught.isChecked(), self.limits.currentData()
        self.chosen.emit(Choice(scene=scene, seed=self.seed.value(), untaught=untaught, flaws=flaws, limits=limits))
