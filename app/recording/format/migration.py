"""Brings the messages of a format 1 recording up to today's format, as they are read. The file is never changed.

Format 1 gave a fault in words alone. Its code cannot be told from those, so it is `unknown`.
"""

from collections.abc import Callable
from typing import Any

from app.recording.format.entries import Mark, MarkKind, Moment
from grasp.model.faults import Code

Table = dict[str, Any]


def migration(kind: type, version: int) -> Callable[[Table], None] | None:
    """Return the function that updates, in place, an entry of this kind and format. None if it needs no change."""
    return {Moment: _code_the_step, Mark: _code_the_mark}.get(kind) if version == 1 else None


def _code_the_step(moment: Table) -> None:
    inputs, state = moment["step"]["inputs"], moment["state"]
    for device, key in ((inputs["arm"], "fault"), (inputs["gripper"], "fault"), (inputs, "camera_fault")):
        if key in device:
            device[key] = {"code": Code.UNKNOWN, "message": device[key]}
    if "halted" in state:
        state["code"] = Code.STOPPED if state["halted"] == inputs.get("stop") else Code.UNKNOWN


def _code_the_mark(mark: Table) -> None:
    if mark["kind"] == MarkKind.FAULT:
        mark["code"] = Code.UNKNOWN
