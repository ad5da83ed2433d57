"""Asks a UR controller whether the RTDE inputs that a job needs are free, and writes none of them.

ur-rtde's own clients cannot be used to ask, since they write to a register as they connect.
"""

import socket
import struct

_RTDE_PORT, _SCRIPT_PORT = 30004, 30003
_TIMEOUT = 2.0  # s
_HEADER = struct.Struct(">Hc")  # a packet's whole length, and its type
_PROTOCOL_VERSION = struct.pack(">H", 2)
_FOR_CONTROL = [f"input_int_register_{n}" for n in range(8)] + [f"input_double_register_{n}" for n in range(18)]
_FOR_OUTPUTS = [
    *(f"input_int_register_{n}" for n in range(18, 24)),
    *(f"input_double_register_{n}" for n in range(18, 23)),
    *(f"{bank}_digital_output_mask" for bank in ("standard", "configurable", "tool")),
    "standard_analog_output_mask",
    "speed_slider_mask",
]


def inputs_in_use(address: str, sets_outputs: bool) -> list[str]:
    """Return the RTDE inputs that a fieldbus or another client holds. Raises OSError if a needed service is off."""
    socket.create_connection((address, _SCRIPT_PORT), _TIMEOUT).close()
    names = _FOR_CONTROL + _FOR_OUTPUTS if sets_outputs else _FOR_CONTROL
    with socket.create_connection((address, _RTDE_PORT), _TIMEOUT) as link, link.makefile("rb") as packets:

        def ask(kind: bytes, payload: bytes) -> bytes:
            link.sendall(_HEADER.pack(_HEADER.size + len(payload), kind) + payload)
            while len(header := packets.read(_HEADER.size)) == _HEADER.size:
                size, answered = _HEADER.unpack(header)
                reply = packets.read(max(size - _HEADER.size, 0))
                if answered == kind:  # the controller may send a text message first
                    return reply
            raise ConnectionError("its RTDE service has closed the connection")

        ask(b"V", _PROTOCOL_VERSION)
        types = ask(b"I", ",".join(names).encode())[1:].split(b",")
    return [name for name, kind in zip(names, types, strict=False) if kind == b"IN_USE"]
