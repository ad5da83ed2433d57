"""How the arm answers commands: how late, and with what share of the speed asked for.

The model is q'(t) = share * command(t - lag). Each candidate lag gets its least-squares share, and the best fit wins.
"""

import math

import numpy as np

_LAGS = np.arange(0, 0.2, 0.005)  # s
_FIRST_GUESS = 0.04  # s
_GUESS_WEIGHT = 1e-6  # rad^2: about one step of motion
_MEMORY = 1.0  # s of motion
_COMMANDS_KEPT = 32
_AT_REST = 0.02  # rad/s; below this a step says nothing, so nothing is forgotten either


class ArmResponse:
    """Learns how late and how fully the arm obeys. Times are in s, and arrays are joints."""

    def __init__(self) -> None:
        self.lag, self.share = _FIRST_GUESS, 1.0
        self._asked_asked = np.full(len(_LAGS), _GUESS_WEIGHT)
        self._asked_moved = _GUESS_WEIGHT * (1 - (_LAGS - _FIRST_GUESS) ** 2)
        self.reset()

    def reset(self) -> None:
        """Forget the commands, and keep what they showed."""
        self._edges = np.full(_COMMANDS_KEPT + 1, -np.inf)  # command i holds from edge i to edge i + 1
        self._edges[-1] = np.inf
        self._commands = np.zeros((_COMMANDS_KEPT, 6))

    def commanded(self, time: float, velocity: np.ndarray) -> None:
        self._edges[:-2], self._edges[-2] = self._edges[1:-1], time
        self._commands[:-1], self._commands[-1] = self._commands[1:], velocity

    def moved(self, start: float, end: float, change: np.ndarray) -> None:
        """Learn from the joints' change between two steps."""
        if np.abs(self._commands[-1]).max() < _AT_REST:
            return
        asked = self._asked(start - _LAGS[:, None], end - _LAGS[:, None])
        kept = math.exp((start - end) / _MEMORY)
        self._asked_asked = kept * self._asked_asked + (asked * asked).sum(1)
        self._asked_moved = kept * self._asked_moved + asked @ change
        shares = np.maximum(self._asked_moved, 0) / self._asked_asked
        best = int((shares * self._asked_moved).argmax())
        self.lag, self.share = float(_LAGS[best]), min(float(shares[best]), 1.0)

    def pending(self, now: float) -> np.ndarray:
        """Return the joint motion in rad that has been commanded and not yet made."""
        return self.share * self._asked(now - self.lag, now)

    def coming(self, now: float) -> np.ndarray:
        """Return the joint velocities (n, 6) that the arm is making and has yet to make."""
        return self.share * self._commands[self._edges[1:] >= now - self.lag]

    def _asked(self, start: np.ndarray | float, end: np.ndarray | float) -> np.ndarray:
        edges = np.minimum(np.maximum(self._edges, start), end)
        return (edges[..., 1:] - edges[..., :-1]) @ self._commands
