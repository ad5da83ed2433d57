"""The handshake with a PLC, over whichever digital signals the cell file maps."""

from app.cells.config.file import PlcSection
from grasp.devices.ur.arm import UrArm
from grasp.devices.ur.status import Reading


class _RisingEdge:
    """A signal that is already high when the watch begins has not risen."""

    def __init__(self, bit: int | None) -> None:
        self._bit, self._was_low = bit, False

    def rose(self, reading: Reading) -> bool:
        high = reading.is_high(self._bit)
        rose = high and self._was_low
        self._was_low = not high and reading.inputs is not None
        return rose

    def forget(self) -> None:
        self._was_low = False


class Plc:
    def __init__(self, settings: PlcSection) -> None:
        self._settings = settings
        self._start, self._reset = _RisingEdge(settings.inputs.start), _RisingEdge(settings.inputs.reset)

    def asks_to_start(self, reading: Reading) -> bool:
        """Only on a rising edge, with the cell ready both before it and after."""
        return self._start.rose(reading)

    def asks_to_reset(self, reading: Reading) -> bool:
        return self._reset.rose(reading)

    def is_counted_full(self, binned: int) -> bool:
        return self._settings.bin_capacity is not None and binned >= self._settings.bin_capacity

    def bin_is_full(self, reading: Reading, binned: int) -> bool:
        return self.is_counted_full(binned) or reading.is_high(self._settings.inputs.bin_full)

    def show(self, arm: UrArm, reading: Reading, *, ready: bool, busy: bool, fault: bool, binned: int) -> bool:
        """Write the outputs that differ from `reading`. Returns whether all were right already."""
        if not ready:
            self._start.forget()
        if busy:
            self._reset.forget()
        # In this order, a PLC that sees `busy` fall already knows how the job has ended.
        levels = {"fault": fault, "bin_full": self.bin_is_full(reading, binned), "busy": busy, "ready": ready}
        were_right = True
        for name, level in levels.items():
            bit = getattr(self._settings.outputs, name)
            if bit is not None and bool(reading.outputs >> bit & 1) != level:
                arm.set_output(bit, level)
                were_right = False
        return were_right
