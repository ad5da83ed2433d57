"""Hold-to-move buttons."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QPushButton, QStackedLayout, QWidget

from app.session.controls import Controls
from app.window.widgets.basic import button, column, holding, label, row
from grasp.model.signals import JOINT_AXES, LEVEL

_FINE = 0.12
_TOOL = {"X": "x", "Y": "y", "Height": "z", "Turn": JOINT_AXES[5]}


class JogPad(QWidget):
    """The arm moves only while a button is down, this pad is in view and enabled, and its window is the active one."""

    held = Signal()

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self.buttons: dict[tuple[str, int], QPushButton] = {}
        self.fine, joints = QCheckBox("Slowly"), QCheckBox("By joint")
        tool, grids = self._grid(_TOOL), QStackedLayout()
        tool.addWidget(self._button("Point the tool straight down", LEVEL, 1), 2, 0, 1, 6)
        grids.addWidget(holding(tool))
        grids.addWidget(holding(self._grid({name.capitalize(): name for name in JOINT_AXES})))
        joints.toggled.connect(grids.setCurrentIndex)
        self.setLayout(column(row(label("Hold to jog", "caption", wrap=False), None, self.fine, joints), grids))

    def let_go(self) -> None:
        self._controls.ask(jog=None)
        for each in self.findChildren(QPushButton):
            each.setDown(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.let_go()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self.let_go()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.let_go()
        return super().event(event)

    def _grid(self, axes: dict[str, str]) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (name, axis) in enumerate(axes.items()):
            line, first = index // 2, 3 * (index % 2)
            grid.addWidget(label(name, wrap=False), line, first)
            grid.addWidget(self._button("−", axis, -1), line, first + 1)
            grid.addWidget(self._button("+", axis, 1), line, first + 2)
        return grid

    def _button(self, text: str, axis: str, way: int) -> QPushButton:
        made = button(text, moves=True)
        made.setAccessibleName(f"Jog {axis} {text}")
        made.pressed.connect(lambda: self._hold(axis, way))
        made.released.connect(lambda: self._controls.ask(jog=None))
        self.buttons.setdefault((axis, way), made)
        return made

    def _hold(self, axis: str, way: int) -> None:
        self._controls.ask(jog=(axis, way * (_FINE if self.fine.isChecked() else 1.0)))
        self.held.emit()
