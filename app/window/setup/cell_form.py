"""A cell file as a form, so that nobody needs a text editor."""

import re
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from app.cells.config.file import CAMERAS, DIGITAL_TOOLS, FEEDS, read_cell_file
from app.cells.config.starter import edit_cell_file, starter_settings, write_starter
from app.window.widgets.basic import label
from grasp.model.tool import ROBOTIQ
from servo.geometry.kinematics import ARMS

_NAME = re.compile(r"\w[\w .-]{0,60}")


class CellForm(QDialog):
    """Edits `file`, or with None makes a new one in the user's data folder."""

    saved = Signal(Path)

    def __init__(self, parent: QWidget, file: Path | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Edit the cell" if file else "New cell")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(420)
        self._file, self.name, self.problem = file, QLineEdit(file.stem if file else ""), label(kind="bad")
        self.name.setEnabled(file is None)
        rows: dict[str, tuple[str, QWidget]] = {
            "arm.model": ("Arm", _choice(*ARMS)),
            "arm.address": ("Its IP address", QLineEdit()),
            "camera.type": ("Camera", _choice(*CAMERAS)),
            "camera.serial": ("Its serial number", QLineEdit(placeholderText="only if there are several")),
            "camera.device": ("Its number or path", QLineEdit()),
            "gripper.type": ("Gripper", _choice(*ROBOTIQ, *DIGITAL_TOOLS)),
            "gripper.length": ("Flange to fingertips", _number(0.019, 0.5, 3, " m", "the maker's")),
            "gripper.stroke": ("Its opening", _number(0.019, 0.2, 3, " m", "not set")),
            "gripper.output": ("Output that grips", _number(-1, 17, 0, "", "not set")),
            "gripper.input": ("Input that confirms", _number(-1, 17, 0, "", "none")),
            "feed.type": ("Caps lie on a", _choice(*FEEDS)),
            "limits.tool_speed": ("Top speed", _number(0.01, 1, 2, " m/s", "")),
        }
        self.fields = {key: field for key, (_, field) in rows.items()}
        self._form = QFormLayout(self)
        self._form.addRow("Name", self.name)
        for words, field in rows.values():
            self._form.addRow(words, field)
            if isinstance(field, QComboBox):
                field.currentTextChanged.connect(self._show_what_applies)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.save)
        buttons.rejected.connect(self.reject)
        self._form.addRow(self.problem)
        self._form.addRow(buttons)
        try:
            settings = (read_cell_file(file) if file else starter_settings()).model_dump()
        except ValueError as error:  # saving the form's blanks over it would lose what the file says
            self.problem.setText(str(error))
            buttons.button(QDialogButtonBox.StandardButton.Save).setEnabled(False)
        else:
            for key, field in self.fields.items():
                section, name = key.split(".")
                _put(field, settings[section][name])
        self._show_what_applies()

    def save(self) -> None:
        unused = self._unused()
        values = {key: None if key in unused else _get(field) for key, field in self.fields.items()}
        if str(values["camera.device"]).isdecimal():
            values["camera.device"] = int(str(values["camera.device"]))
        file = self._file or user_data_path("capgrasp", appauthor=False) / "cells" / f"{self.name.text().strip()}.toml"
        try:
            if self._file:
                edit_cell_file(file, values)
            elif _NAME.fullmatch(self.name.text().strip()):
                write_starter(file, values)
            else:
                raise ValueError("Give the cell a short name of letters, digits and spaces.")
        except (ValueError, OSError) as error:
            self.problem.setText(str(error).removeprefix(f"{file}: "))
            return
        self.saved.emit(file)
        self.accept()

    def _unused(self) -> set[str]:
        camera, gripper = _get(self.fields["camera.type"]), _get(self.fields["gripper.type"])
        applies = {
            "camera.serial": camera == "realsense",
            "camera.device": camera == "usb",
            "gripper.stroke": gripper == "pneumatic",
            "gripper.output": gripper in DIGITAL_TOOLS,
            "gripper.input": gripper in DIGITAL_TOOLS,
        }
        return {key for key, used in applies.items() if not used}

    def _show_what_applies(self) -> None:
        unused = self._unused()
        for key, field in self.fields.items():
            self._form.setRowVisible(field, key not in unused)


def _choice(*names: str) -> QComboBox:
    box = QComboBox()
    box.addItems(names)
    return box


def _number(least: float, most: float, decimals: int, unit: str, unset: str) -> QDoubleSpinBox:
    """With words for `unset`, its lowest value stands for no value."""
    box = QDoubleSpinBox(decimals=decimals, minimum=least, maximum=most, singleStep=10**-decimals, suffix=unit)
    box.setSpecialValueText(unset)
    return box


def _put(field: QWidget, value: str | float | None) -> None:
    if isinstance(field, QDoubleSpinBox):
        field.setValue(field.minimum() if value is None else float(value))
        field.setProperty("as_read", value)
        field.setProperty("as_shown", field.value())
    elif isinstance(field, QComboBox):
        field.setCurrentText(str(value))
    elif isinstance(field, QLineEdit):
        field.setText("" if value is None else str(value))


def _get(field: QWidget) -> str | float | None:
    if isinstance(field, QDoubleSpinBox):
        as_read = field.property("as_read")
        if as_read is not None and field.property("as_shown") == field.value():  # keep the file's finer digits
            return as_read
        if field.specialValueText() and field.value() == field.minimum():
            return None
        return field.value() if field.decimals() else int(field.value())
    return (field.currentText() if isinstance(field, QComboBox) else field.property("text").strip()) or None
