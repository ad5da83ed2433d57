"""What a job remembers of the table: what has failed, what waits, and what it has seen lie still."""

import numpy as np

from grasp.model.outcomes import Attempt, Skipped
from grasp.model.part import Rim, same_cap
from grasp.planning.selection import Verdict

_TRIES = 2
_STILL = 0.003  # m between two looks at a cap that has not moved


class Ledger:
    def __init__(self) -> None:
        self.failures: list[Rim] = []  # where attempts have failed
        self.set_aside: list[tuple[Rim, Attempt | Skipped]] = []  # what was found from the hover
        self.lying_still: list[Rim] = []

    @property
    def given_up(self) -> list[Rim]:
        """Where two attempts have failed."""
        failed = self.failures
        earlier = [sum(same_cap(cap, other) for other in failed[:index]) for index, cap in enumerate(failed)]
        return [cap for cap, count in zip(failed, earlier, strict=True) if count == _TRIES - 1]

    @property
    def flat(self) -> list[Rim]:
        return [rim for rim, why in self.set_aside if why is Skipped.FLAT]

    def is_new(self, rim: Rim) -> bool:
        """Whether a cap has come, or has moved, since the table was last seen to be still."""
        return all(np.linalg.norm((rim.centre - known.centre)[:2]) > _STILL for known in self.lying_still)

    def cap_has_gone(self, gone: Rim) -> None:
        """A cap that is then seen in its place is a new one."""
        self.failures = [cap for cap in self.failures if not same_cap(cap, gone)]
        self.lying_still = [cap for cap in self.lying_still if not same_cap(cap, gone)]

    def reconsider(self, near: Rim, within: float) -> None:
        """A cap that was set aside may have room now that its neighbour has gone, or has proved flat."""
        self.set_aside = [
            (cap, why)
            for cap, why in self.set_aside
            if isinstance(why, Skipped) or np.linalg.norm((cap.centre - near.centre)[:2]) > within + cap.radius
        ]

    def keep_only(self, rims: list[Rim]) -> None:
        """A new cap may arrive where one that could not be picked has been taken away."""
        self.failures = [failure for failure in self.failures if any(same_cap(failure, rim) for rim in rims)]
        self.set_aside = [aside for aside in self.set_aside if any(same_cap(aside[0], rim) for rim in rims)]

    def left(self, found: list[Verdict]) -> list[tuple[Rim, str]]:
        """All that may be a cap and stays in the region, each with the reason. `found` is the last look's."""
        everything = [*self.set_aside, *((cap, Skipped.FAILED_TWICE) for cap in self.given_up)]
        everything += [(it.rim, it.result) for it in found if isinstance(it.result, Attempt | Skipped)]
        left: list[tuple[Rim, str]] = []
        for rim, why in everything:
            if why not in (Skipped.OUTSIDE, Skipped.NOTHING) and not any(same_cap(rim, other) for other, _ in left):
                left.append((rim, why.reason if isinstance(why, Attempt) else why.value))
        return left
