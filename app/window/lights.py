"""The devices at a glance. A sign and a word say what the colour says."""

from PySide6.QtWidgets import QWidget

from app.window.parts import label, row
from app.window.snapshot import Snapshot
from app.window.theme import set_kind


class Lights(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lamps = {name: label(wrap=False) for name in ("Arm", "Gripper", "Camera")}
        self.frames = label(kind="quiet", wrap=False)
        layout = row(*self.lamps.values(), self.frames)
        layout.setSpacing(22)
        layout.setContentsMargins(10, 0, 10, 2)
        self.setLayout(layout)
        self.show_snapshot(Snapshot(0.0))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if (inputs := snapshot.inputs) is None:
            for name in self.lamps:
                self._light(name, "○", "not connected", "quiet")
            self.frames.clear()
            return
        silent = None if snapshot.frame_rate else "No frames are arriving."
        fingers = "holding a cap" if inputs.gripper.holding else f"{inputs.gripper.opening * 1e3:.0f} mm open"
        slowed = f"slowed to {inputs.arm.speed_scaling:.0%}" if inputs.arm.speed_scaling < 0.99 else "ready"
        for name, fault, well in (
            ("Arm", inputs.arm.fault, slowed),
            ("Gripper", inputs.gripper.fault, fingers),
            ("Camera", inputs.camera_fault or silent, "live"),
        ):
            self._light(name, *(("✖", "fault", "bad") if fault else ("●", well, "good")))
            self.lamps[name].setToolTip(str(fault or ""))
        if inputs.sight:
            delay = inputs.now - inputs.sight.captured_at
            self.frames.setText(f"{snapshot.frame_rate:.0f} frames a second, {1e3 * delay:.0f} ms late")

    def _light(self, name: str, sign: str, words: str, kind: str) -> None:
        self.lamps[name].setText(f"{sign} {name}: {words}")
        set_kind(self.lamps[name], kind)
