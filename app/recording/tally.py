"""The one definition of success, for the window, the terminal and the report."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.cells.cell import Report


@dataclass(frozen=True)
class Tally:
    """Counts attempts. One that was stopped, by the operator or a fault, is neither a success nor a failure."""

    placed: int = 0
    failed: int = 0
    stopped: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[str]) -> Tally:
        listed = list(outcomes)
        placed, stopped = listed.count("placed"), listed.count("stopped")
        return cls(placed, len(listed) - placed - stopped, stopped)

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.placed + other.placed, self.failed + other.failed, self.stopped + other.stopped)

    @property
    def attempts(self) -> int:
        return self.placed + self.failed + self.stopped

    @property
    def success_rate(self) -> str:
        """The placed caps' share of the attempts that ran to their end, in percent. It is a dash if none did."""
        if not (ended := self.placed + self.failed):
            return "-"
        percent = round(100 * self.placed / ended, 1)
        return f"{min(percent, 99.9) if self.failed else percent:g}%"

    def __str__(self) -> str:
        stopped = f", and {self.stopped} stopped" if self.stopped else ""
        return f"{self.placed} of {self.placed + self.failed} placed{stopped}"


def whole_cycle_s(report: Report) -> float | None:
    """Return the attempt's cycle time, or None for a cap that was held over a stop and then only delivered."""
    return None if report.outcome == "placed" and report.servo_s is None else report.cycle_s
