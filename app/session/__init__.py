"""Runs a cell with no window. docs/python.md shows how."""

from app.cells.choose import Choice
from app.recording.options import Options
from app.session.session import Session
from grasp.model.faults import Halt
from grasp.model.order import Order

__all__ = ["Choice", "Halt", "Options", "Order", "Session"]
