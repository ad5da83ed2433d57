"""Any camera, in a process of its own. Pixels cross in shared memory, which changes only between ask and answer."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from grasp.devices.process_proxy import SPAWN, ProcessProxy
from grasp.model.faults import Code, Fault, Halt
from vision.cameras.camera import Camera
from vision.frame import Frame

_OPEN_TIMEOUT = 20.0
_GONE = Fault(Code.CAMERA_LOST, "The camera's process has crashed or hung. Check the camera's cable, then start again.")


class CameraProcess:
    """A camera in a process of its own, whose frames come through shared memory."""

    def __init__(self, open_camera: Callable[[], Camera], size: tuple[int, int]) -> None:
        """`open_camera` is pickled, and called in the child."""
        width, height = self.size = size
        memory = SPAWN.RawArray("B", 7 * width * height)
        self._image, self._depth = _views(memory, size)
        self.process = ProcessProxy(partial(_Capture, open_camera, memory, size), _OPEN_TIMEOUT, _GONE)
        self.identity, self.usb = self.process.call("describe", timeout=_OPEN_TIMEOUT)
        self.newest: Frame | None = None
        self.fault: Fault | None = None
        self.process.ask("next_frame")

    def wait(self, timeout: float) -> Frame | None:
        """Return a frame that has not been returned before, if one comes within `timeout` s."""
        if self.fault or not self.process.answers_within(timeout):
            return None
        try:
            frame = None
            if answer := self.process.answer():
                stamp, number, has_depth = answer
                frame = self.newest = Frame(
                    self._image.copy(), stamp, number, self._depth.copy() if has_depth else None
                )
            self.process.ask("next_frame")
        except Halt as halt:
            self.fault = halt.fault
        return frame

    def is_live(self) -> bool:
        """The first frame may have been waiting for long, so it takes a second one to tell."""
        return all(self.wait(0.3) for _ in range(2))

    def close(self) -> None:
        self.process.close(timeout=0.1 if self.fault else 2.0)


class _Capture:
    """Reads all the time, so that no backlog builds up in the driver, and keeps only the newest frame."""

    period = 0.0

    def __init__(self, open_camera: Callable[[], Camera], memory: Any, size: tuple[int, int]) -> None:
        self._camera = open_camera()
        self._image, self._depth = _views(memory, size)
        self._last: Frame | None = None
        self._unsent: Frame | None = None
        self._error: OSError | None = None

    def describe(self) -> tuple[str, str | None]:
        return self._camera.identity, self._camera.usb

    def cycle(self) -> None:
        try:
            frame = None if self._error else self._camera.read()
        except OSError as error:
            self._error, self.period, frame = error, 1.0, None
        # A real sensor's noise never repeats. A frame that does is a stuck one, whatever its stamp says.
        if frame and not (self._last and np.array_equal(frame.image[::8], self._last.image[::8])):
            self._last = self._unsent = frame

    def next_frame(self) -> tuple[float, int, bool] | None:
        if self._unsent is None:
            self.cycle()
        frame, self._unsent = self._unsent, None
        if self._error:
            raise self._error
        if frame is None:
            return None
        if frame.image.shape != self._image.shape:
            height, width = frame.image.shape[:2]
            raise OSError(f"The camera gives {width}x{height} frames. Set camera.width and camera.height to that.")
        self._image[:] = frame.image
        if frame.depth is not None:
            self._depth[:] = frame.depth
        return frame.captured_at, frame.number, frame.depth is not None

    def close(self) -> None:
        self._camera.close()


def _views(memory: Any, size: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    width, height = size
    depth = np.frombuffer(memory, np.float32, width * height).reshape(height, width)
    return np.frombuffer(memory, np.uint8, offset=depth.nbytes).reshape(height, width, 3), depth
