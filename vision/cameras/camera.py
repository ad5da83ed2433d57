"""What every camera offers."""

from typing import Protocol

from vision.frame import Frame


class Camera(Protocol):
    """Opening or reading one raises OSError, with words for the operator, if it is absent or has gone."""

    identity: str  # tells this camera from any other, as far as it can be known
    usb: str | None  # the version of the USB link, where the camera reports it

    def read(self) -> Frame | None:
        """Return the newest frame, or None if none has come within about a second."""

    def close(self) -> None: ...
