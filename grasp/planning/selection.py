"""Which of the caps in view to pick next, and why the others must wait."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from grasp.model.outcomes import Attempt, Outcome, Skipped
from grasp.model.part import Rim, same_cap
from grasp.perception.triangulation import Cone
from grasp.planning.calibration import Calibration
from grasp.planning.clearance import opening_for
from grasp.planning.grasp import CHECK_STEP, plan_grip
from grasp.planning.paths import Blocked, line
from grasp.safety.envelope import Envelope
from vision.cap import Cap

_RADII = (0.01, 0.0275)  # caps are 26 to 43 mm wide; what is far from that is something else


@dataclass(frozen=True, eq=False)
class Target:
    seen: Cap
    cone: Cone
    neighbours: list[Rim]
    doubtful: bool = False  # the detector is not sure that it is a cap
    near: Cone | None = None  # a view from the hover, if the arm has gone there already


@dataclass(frozen=True, eq=False)
class Verdict:
    seen: Cap
    rim: Rim
    result: Target | Attempt | Skipped  # it can be picked; it must be passed over; or it gets no attempt

    @property
    def objection(self) -> str | None:
        """In a word or three."""
        if isinstance(self.result, Attempt):
            return self.result.outcome.replace("_", " ")
        return self.result.value if isinstance(self.result, Skipped) else None

    def as_doubt(self) -> "Verdict":
        """The verdict on something that only might be a cap."""
        if isinstance(self.result, Target):
            return replace(self, result=replace(self.result, doubtful=True))
        if isinstance(self.result, Attempt):
            return replace(self, result=Skipped.DOUBTFUL)
        return replace(self, result=Skipped.NOTHING) if self.result is Skipped.WRONG_SIZE else self


def verdicts(
    envelope: Envelope,
    taught: Calibration,
    flange: np.ndarray,
    caps: tuple[Cap, ...],
    given_up: list[Rim],
    chosen: tuple[float, float] | None = None,
    set_aside: Sequence[tuple[Rim, Attempt | Skipped]] = (),
) -> Iterator[Verdict]:
    """On each cap in view, in the order of picking: the one that the operator has chosen, then the most confident.

    `set_aside` holds what was found from the hover: caps with no room, and things too flat to be caps or in the way.
    """
    distinct: list[tuple[Cap, Cone, Rim]] = []
    for seen in sorted((cap for cap in caps if cap.radius_px > 1), key=lambda cap: -cap.confidence):
        rim = (cone := Cone.through(taught.camera, flange, seen)).rim_at(taught.cap.centre[2])
        # A cap's shadow can pass for a second cap, which overlaps the first and would block it.
        if not any(same_cap(rim, other) for *_, other in distinct):
            distinct.append((seen, cone, rim))
    flat = [rim for rim, why in set_aside if why in (Skipped.FLAT, Skipped.NOTHING)]
    standing = [rim for *_, rim in distinct if not any(same_cap(rim, other) for other in flat)]
    level_flange = envelope.rig.arm.forward_kinematics(taught.survey)

    def judged(seen: Cap, cone: Cone, rim: Rim) -> Target | Attempt | Skipped:
        if not taught.region(envelope).contains(rim.centre):
            return Skipped.OUTSIDE
        if not _RADII[0] <= rim.radius <= _RADII[1]:
            return Skipped.WRONG_SIZE
        if any(same_cap(rim, other) for other in given_up):
            return Skipped.FAILED_TWICE
        for other, why in set_aside:
            if same_cap(rim, other):
                return why
        if not seen.upright:
            return Attempt(rim, Outcome.NOT_UPRIGHT, "it is on edge or bent")
        hover, others = taught.hover_over(rim, level_flange), [other for other in standing if other is not rim]
        try:
            q = line(envelope, taught.survey, hover, opening_for(envelope.rig.tool, rim), CHECK_STEP)[-1]
        except Blocked as blocked:
            return Attempt(rim, Outcome.UNREACHABLE, f"the way to its hover is barred by {blocked.edge}")
        plan = plan_grip(envelope, q, level_flange, rim, others)
        return plan if isinstance(plan, Attempt) else Target(seen, cone, others)

    for seen, cone, rim in sorted(distinct, key=lambda found: not (chosen and found[2].covers(chosen))):
        yield Verdict(seen, rim, judged(seen, cone, rim))


def choose(found: Iterable[Verdict]) -> tuple[Target | None, list[Verdict]]:
    """The first cap that can be picked, and the verdicts on those before it."""
    passed_over: list[Verdict] = []
    for verdict in found:
        if isinstance(verdict.result, Target):
            return verdict.result, passed_over
        passed_over.append(verdict)
    return None, passed_over
