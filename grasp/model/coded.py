"""Values that programs compare by a stable code, and that people read as words."""

from enum import Enum


class Coded(Enum):
    """A member's name is its code, which recordings keep. Its value is its wording, which may change freely."""

    @property
    def code(self) -> str:
        return self.name.lower()

    def __str__(self) -> str:
        return str(self.value)
