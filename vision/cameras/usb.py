"""Any USB camera, through OpenCV."""

import os
import sys
import time
from pathlib import Path

import cv2

from vision.frame import Frame

# Left to choose, OpenCV opens a path through FFmpeg, which ignores every setting.
_BACK_END = {"linux": cv2.CAP_V4L2, "win32": cv2.CAP_DSHOW}.get(sys.platform, cv2.CAP_ANY)


class UsbCamera:
    """It tells no exposure time, so a frame is stamped as it arrives, and teaching measures how late that is."""

    usb: str | None = None

    def __init__(self, device: int | str, size: tuple[int, int], fps: int) -> None:
        self.identity = f"USB camera {device}"
        self._capture = cv2.VideoCapture(device, _BACK_END)
        if not self._capture.isOpened():
            raise OSError(f"{self.identity} cannot be opened. {_remedy(device)}")
        # Uncompressed frames have the sharper edges, but many webcams reach their full rate only as MJPG.
        if not self._takes_mode(size, fps):
            self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
            self._takes_mode(size, fps)
        self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        if self._capture.get(cv2.CAP_PROP_AUTOFOCUS) == 1:
            self.close()
            raise OSError(
                f"{self.identity} keeps its autofocus on, which changes the focal length as the arm moves. "
                "Switch it off with the maker's tool, or use a camera with a fixed focus."
            )
        self._number = 0

    def read(self) -> Frame:
        arrived = self._capture.grab()
        stamp = time.monotonic()
        decoded, image = self._capture.retrieve()
        if not (arrived and decoded):
            raise OSError(f"{self.identity} has been unplugged. Plug it in, then start again.")
        self._number += 1
        return Frame(image, stamp, self._number)

    def close(self) -> None:
        self._capture.release()

    def _takes_mode(self, size: tuple[int, int], fps: int) -> bool:
        """Ask for a size and a rate. A camera that lacks them takes the nearest, and reports no error."""
        wanted = {cv2.CAP_PROP_FRAME_WIDTH: size[0], cv2.CAP_PROP_FRAME_HEIGHT: size[1], cv2.CAP_PROP_FPS: fps}
        for setting, value in wanted.items():
            self._capture.set(setting, value)
        return all(round(self._capture.get(setting)) == value for setting, value in wanted.items())


def _remedy(device: int | str) -> str:
    node = Path(device if isinstance(device, str) else f"/dev/video{device}")
    if node.exists() and not os.access(node, os.R_OK | os.W_OK):
        return f"You have no permission to use {node}. Join the group `video`, then log in again."
    return "Check its cable, and that no other program is using it."
