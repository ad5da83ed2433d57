"""Undo and redo, over states that never change."""

from collections import deque

_DEPTH = 200


class History[State]:
    def __init__(self, first: State) -> None:
        self.present = first
        self._past: deque[State] = deque(maxlen=_DEPTH)
        self._future: list[State] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def do(self, state: State) -> None:
        if state != self.present:
            self._past.append(self.present)
            self._future.clear()
            self.present = state

    def undo(self) -> None:
        if self._past:
            self._future.append(self.present)
            self.present = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.present)
            self.present = self._future.pop()
