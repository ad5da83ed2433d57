"""The RealSense SDK's pictures as arrays. Each is a copy: the SDK lends from a small pool, and stalls without it."""

from typing import Any

import cv2
import numpy as np
import pyrealsense2 as rs

from vision.media import as_bytes

# By format: the bytes in a pixel, and the conversion.
_PACKED = {
    rs.format.rgb8: (3, cv2.COLOR_RGB2BGR),
    rs.format.rgba8: (4, cv2.COLOR_RGBA2BGR),
    rs.format.bgra8: (4, cv2.COLOR_BGRA2BGR),
    rs.format.yuyv: (2, cv2.COLOR_YUV2BGR_YUYV),
    rs.format.uyvy: (2, cv2.COLOR_YUV2BGR_UYVY),
    rs.format.y8: (1, cv2.COLOR_GRAY2BGR),
}


def bgr_image(frame: Any) -> np.ndarray:
    """Return a colour or infrared frame as BGR bytes. Raises RuntimeError, as the SDK does, for an unknown format."""
    pixels, layout = np.asarray(frame.get_data()), frame.profile.format()
    if layout == rs.format.bgr8:
        return pixels.copy()
    if layout == rs.format.y16:
        return cv2.cvtColor(as_bytes(pixels), cv2.COLOR_GRAY2BGR)
    if layout not in _PACKED:
        raise RuntimeError(f"its pictures are in the format {layout.name}, and not RGB, BGR, YUYV, UYVY or grey")
    channels, conversion = _PACKED[layout]
    return cv2.cvtColor(pixels.view(np.uint8).reshape(len(pixels), -1, channels), conversion)
