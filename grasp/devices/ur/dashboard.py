"""A UR controller's dashboard server.

Each conversation has a connection of its own. One that has been open while the robot was in local mode goes on
refusing commands after the switch to remote control, so none is kept.
"""

import re
import socket

from grasp.devices.ur.status import ControllerInfo

PORT = 29999
_TIMEOUT = 2.0  # s
_MAX_LINE = 1000  # bytes


class Dashboard:
    """Its methods raise OSError if the dashboard does not answer."""

    def __init__(self, address: str, port: int = PORT) -> None:
        self._server = address, port

    def identify(self) -> ControllerInfo:
        """Software before 3.12 and 5.6 does not understand the questions for the model and the serial number."""
        software, model, serial = self._ask("PolyscopeVersion", "get robot model", "get serial number")
        version = re.search(r"(\d+)\.(\d+)\.", software)
        if version is None:
            raise ConnectionError(f"its dashboard names no version, but says {software!r}")
        return ControllerInfo(
            version=(int(version[1]), int(version[2])),
            model=model if re.fullmatch(r"UR\d[\w -]*", model) else None,
            serial=serial if serial.isdecimal() else None,
        )

    def is_in_remote_control(self, timeout: float = _TIMEOUT) -> bool:
        return self._ask("is in remote control", timeout=timeout) == ["true"]

    def stop_program(self) -> None:
        """The request may be refused. Only the robot's runtime state shows that a program has ended."""
        self._ask("stop")

    def _ask(self, *requests: str, timeout: float = _TIMEOUT) -> list[str]:
        replies = []
        with socket.create_connection(self._server, timeout) as link, link.makefile("rb") as lines:
            lines.readline(_MAX_LINE)  # the greeting
            for request in requests:
                link.sendall(f"{request}\n".encode())
                if not (reply := lines.readline(_MAX_LINE)):
                    raise ConnectionError("its dashboard has closed the connection")
                replies.append(reply.decode(errors="replace").strip())
        return replies
