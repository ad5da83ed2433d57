"""The USB driver, on a stand-in for OpenCV's capture that behaves as webcams do."""

import time
from contextlib import closing

import cv2
import numpy as np
import pytest

from vision.cameras.usb import UsbCamera

MJPG, YUYV = cv2.VideoWriter.fourcc(*"MJPG"), cv2.VideoWriter.fourcc(*"YUYV")


class Webcam:
    """Only V4L2 passes settings on. Uncompressed, it has the bandwidth for 640x480 at 30 Hz and no more."""

    def __init__(self):
        self.settings = {
            cv2.CAP_PROP_FRAME_WIDTH: 1280,
            cv2.CAP_PROP_FRAME_HEIGHT: 720,
            cv2.CAP_PROP_FPS: 9,
            cv2.CAP_PROP_FOURCC: YUYV,
            cv2.CAP_PROP_AUTOFOCUS: 1,
        }
        self.stuck, self.plugged_in = set(), True

    def open(self, device, back_end=cv2.CAP_ANY):
        self.back_end = back_end
        return self

    def isOpened(self):
        return self.plugged_in

    grab = isOpened

    def set(self, setting, value):
        if self.back_end != cv2.CAP_V4L2 or setting in self.stuck:
            return
        if setting == cv2.CAP_PROP_FPS and self.get(cv2.CAP_PROP_FOURCC) == YUYV and self.shape[1] > 640:
            value = 9
        self.settings[setting] = value

    def get(self, setting):
        return self.settings[setting]

    @property
    def shape(self):
        return self.get(cv2.CAP_PROP_FRAME_HEIGHT), self.get(cv2.CAP_PROP_FRAME_WIDTH), 3

    def retrieve(self):
        return self.plugged_in, np.zeros(self.shape, np.uint8)

    def release(self):
        """There is nothing to free."""


@pytest.fixture
def webcam(monkeypatch):
    webcam = Webcam()
    monkeypatch.setattr(cv2, "VideoCapture", webcam.open)
    return webcam


def test_this_opencv_has_the_back_end_that_passes_settings_on():
    assert cv2.videoio_registry.hasBackend(cv2.CAP_V4L2)


@pytest.mark.parametrize(("size", "layout"), [((640, 480), YUYV), ((1280, 720), MJPG)])
def test_it_gets_its_size_and_rate_and_compresses_only_if_it_must(webcam, size, layout):
    with closing(UsbCamera("/dev/video0", size, 30)) as camera:
        assert camera.read().image.shape[1::-1] == size
    settings = cv2.CAP_PROP_FPS, cv2.CAP_PROP_FOURCC, cv2.CAP_PROP_AUTOFOCUS
    assert list(map(webcam.get, settings)) == [30, layout, 0]


def test_one_that_keeps_focusing_is_refused(webcam):
    webcam.stuck.add(cv2.CAP_PROP_AUTOFOCUS)
    with pytest.raises(OSError, match="autofocus"):
        UsbCamera(0, (640, 480), 30)


def test_a_frame_is_stamped_on_arrival_and_an_unplugged_camera_is_a_fault(webcam):
    with closing(UsbCamera(0, (640, 480), 30)) as camera:
        before, frame = time.monotonic(), camera.read()
        assert before <= frame.captured_at <= time.monotonic()
        webcam.plugged_in = False
        with pytest.raises(OSError, match="unplugged"):
            camera.read()


def test_one_that_cannot_be_opened_is_blamed_on_its_cable_or_on_permission(tmp_path, monkeypatch):
    node = tmp_path / "video0"
    with pytest.raises(OSError, match="Check its cable"):
        UsbCamera(str(node), (640, 480), 30)
    node.touch()
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(OSError, match="no permission"):
        UsbCamera(str(node), (640, 480), 30)
