"""The shipped models. README.md beside this file is their model card."""

from pathlib import Path

FOLDER = Path(__file__).parent
ROUND_PARTS = "capgrasp_round_parts"
"""The key under which a detector's file says that it also scores the round parts that are no caps."""
