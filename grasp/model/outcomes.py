"""How an attempt can end."""

from dataclasses import dataclass
from enum import StrEnum

from grasp.model.faults import Code, Halt
from grasp.model.part import Rim


class Outcome(StrEnum):
    PLACED = "placed"
    MISSED = "missed"  # the fingers closed on nothing, or on something of another width
    DROPPED = "dropped"
    LOST = "lost"
    MOVED = "moved"  # the views from the survey and the hover disagree, so the arm did not descend
    BLOCKED = "blocked"
    LET_GO = "let_go"  # its belt would have taken it out of reach first
    UNREACHABLE = "unreachable"
    NOT_UPRIGHT = "not_upright"
    TIMED_OUT = "timed_out"
    STOPPED = "stopped"


class Skipped(StrEnum):
    """Why something in view gets no attempt."""

    OUTSIDE = "outside the region"
    WRONG_SIZE = "not a cap's size"
    FAILED_TWICE = "failed twice"
    FLAT = "too flat for a cap"
    DOUBTFUL = "might be a cap"
    NOTHING = "nothing there"  # a closer look has found only the table


@dataclass
class Attempt:
    """One cap, tried or passed over. The times are None for a stage that was not finished."""

    cap: Rim
    outcome: Outcome = Outcome.STOPPED
    reason: str = ""
    servo_s: float | None = None
    cycle_s: float | None = None  # from the look that chose the cap until the arm is ready to look again
    seen: tuple[float, Rim] | None = None  # on a belt: when it was judged, and where it was then
    code: Code | None = None  # of what stopped it

    def halted_by(self, halt: Halt) -> None:
        """An attempt whose outcome was settled before the halt keeps it."""
        if self.outcome is Outcome.STOPPED:
            self.code, self.reason = halt.code, str(halt).partition(". ")[0].removesuffix(".")  # without the advice


class Failed(Exception):
    """This attempt is over, but the job goes on."""

    def __init__(self, outcome: Outcome, reason: str) -> None:
        super().__init__(reason)
        self.outcome = outcome


class SetAside(Exception):
    """From the hover it is plain that this cannot be picked now. Nothing was touched, so it is no attempt."""

    def __init__(self, why: Attempt | Skipped) -> None:
        super().__init__(why if isinstance(why, str) else why.reason)
        self.why = why
