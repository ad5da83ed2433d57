"""Intel RealSense D400 cameras, through pyrealsense2."""

import time
from dataclasses import replace
from typing import Any

import numpy as np
import pyrealsense2 as rs

from vision.cameras.realsense_frames import bgr_image
from vision.frame import Frame

_TIMEOUT_MS = 1000
_WARM_UP_FRAMES = 30  # for the exposure to settle


class _Pipeline:
    """Colour frames, with depth aligned to them where it is streamed."""

    def __init__(self, config: Any) -> None:
        self._pipeline, self._align = rs.pipeline(), rs.align(rs.stream.color)
        self.device = self._pipeline.start(config).get_device()
        self._number = -1

    def next(self) -> tuple[Frame, bool] | None:
        """A frame with the SDK's stamp in seconds, and whether that stamp is on the host's wall clock."""
        while True:
            arrived, frames = self._pipeline.try_wait_for_frames(_TIMEOUT_MS)
            if not arrived:
                return None
            colour = frames.get_color_frame()
            if colour and colour.get_frame_number() != self._number:  # a set may reuse the last colour frame
                break
        self._number, depth = colour.get_frame_number(), None
        if frames.get_depth_frame():
            aligned = self._align.process(frames).get_depth_frame()
            depth = np.asarray(aligned.get_data()) * np.float32(aligned.get_units())
        on_host = colour.get_frame_timestamp_domain() != rs.timestamp_domain.hardware_clock
        return Frame(bgr_image(colour), colour.get_timestamp() / 1e3, self._number, depth), on_host

    def close(self) -> None:
        self._pipeline.stop()


class RealSenseCamera:
    """Starting one holds the GIL for seconds, and stopping one can hang: keep it in a process that can be ended."""

    def __init__(self, serial: str | None, size: tuple[int, int], fps: int, depth: bool) -> None:
        try:
            self._start(serial, size, fps, depth)
        except RuntimeError as error:  # without permission even listing the cameras fails, in various words
            raise OSError(
                f"The RealSense does not start ({error}). Close any program that is using it. On Linux, you need "
                "permission to use it: install librealsense's udev rules, then replug it."
            ) from None
        warm_up = filter(None, (self._next() for _ in range(_WARM_UP_FRAMES)))
        ages = [age for _, age in warm_up if age >= 0]
        self._usual_age = float(np.median(ages)) if ages else 0.0

    def _start(self, serial: str | None, size: tuple[int, int], fps: int, depth: bool) -> None:
        config = rs.config()
        config.enable_device(_choose(_serials(), serial))
        config.enable_stream(rs.stream.color, *size, rs.format.bgr8, fps)
        if depth:
            config.enable_stream(rs.stream.depth, rs.format.z16, fps)
        if not config.can_resolve(rs.pipeline_wrapper(rs.pipeline())):
            raise OSError(f"The RealSense does not offer {size[0]}x{size[1]} at {fps} Hz. On USB 2 it offers less.")
        self._open(config)
        for sensor in self._pipeline.device.query_sensors():
            if sensor.supports(rs.option.auto_exposure_priority):
                sensor.set_option(rs.option.auto_exposure_priority, 0)  # or dim light lowers the frame rate

    def _open(self, config: Any) -> None:
        self._pipeline = _Pipeline(config)
        device, link = self._pipeline.device, rs.camera_info.usb_type_descriptor
        self.identity = f"RealSense {device.get_info(rs.camera_info.serial_number)}"
        self.usb: str | None = device.get_info(link) if device.supports(link) else None

    def read(self) -> Frame | None:
        """The SDK's map from the camera's clock to the host's can run ahead. Such a frame gets the usual age."""
        if (aged := self._next()) is None:
            return None
        frame, age = aged
        return replace(frame, captured_at=time.monotonic() - (age if age >= 0 else self._usual_age))

    def _next(self) -> tuple[Frame, float] | None:
        """A frame, and its age in seconds by its stamp."""
        try:
            stamped = self._pipeline.next()
        except RuntimeError as error:
            raise OSError(
                f"The RealSense has been unplugged or has failed ({error}). Replug it, then start again."
            ) from None
        if stamped is None:
            return None
        frame, on_host = stamped
        return frame, time.time() - frame.captured_at if on_host else 0.0

    def close(self) -> None:
        self._pipeline.close()


def _serials() -> list[str]:
    return [device.get_info(rs.camera_info.serial_number) for device in rs.context().query_devices()]


def _choose(connected: list[str], serial: str | None) -> str:
    """Asked before the pipeline starts, which would search for 15 s for a camera that is not there."""
    if not connected:
        raise OSError(
            "No RealSense is found. Check its cable. On Linux, one that you have no permission to use is not listed: "
            "install librealsense's udev rules, then replug it."
        )
    if serial is None and len(connected) > 1:
        raise OSError(f"Several RealSense cameras are connected. Set camera.serial to one of {', '.join(connected)}.")
    if serial is not None and serial not in connected:
        raise OSError(f"RealSense {serial} is not connected. Set camera.serial to one of {', '.join(connected)}.")
    return serial or connected[0]
