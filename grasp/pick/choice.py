"""Which of the caps in view to pick next, and why the others must wait."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from grasp.pick.clearance import Relief, clear_turns, opening_for
from grasp.pick.envelope import Envelope
from grasp.pick.geometry import placed
from grasp.pick.locate import Cone, Rim
from grasp.pick.outcomes import Attempt, Outcome, Skipped
from grasp.pick.paths import Blocked, line
from grasp.pick.taught import Taught
from grasp.pick.transit import over_caps
from vision.cap import Cap

FINGER_GAP = 0.0025  # m between a finger and a neighbour
_RADII = (0.01, 0.0275)  # caps are 26 to 43 mm wide; what is far from that is something else
_FLOOR_GAP = 0.0013  # m below the fingertips as they meet the cap; closing on nothing takes them nearly 1 mm lower
_OVER_COINS = 0.004  # m above the floor: what is lower cannot be told from print on the table
_SHALLOWEST_GRIP, _DEEPEST_GRIP = 0.0032, 0.01  # m below the cap's top
CUP_PRESS = 0.002  # m by which a suction cup is pressed on a cap's top; its bellows must give twice that
_CUP_GAP = 0.0005
_STEP = 0.05  # m between the poses that are checked on the way to a cap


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


def grip_pose(envelope: Envelope, flange: np.ndarray, cap: Rim, turn: float) -> np.ndarray:
    """Where the flange is when the fingers close. A suction cup presses on the cap's top."""
    tool = envelope.rig.tool
    if tool.suction:
        return placed(flange, cap.centre, max(envelope.floor + _CUP_GAP, cap.centre[2] - CUP_PRESS) + tool.length, turn)
    tips = np.clip(envelope.floor + _OVER_COINS, cap.centre[2] - _DEEPEST_GRIP, cap.centre[2] - _SHALLOWEST_GRIP)
    tips = max(envelope.floor + _FLOOR_GAP, tips)
    return placed(flange, cap.centre, tips + tool.reach(2 * cap.radius), turn)


def plan_grip(
    envelope: Envelope,
    q: np.ndarray,
    flange: np.ndarray,
    cap: Rim,
    others: list[Rim],
    relief: Relief | None = None,
    gap: float = 0.0,
) -> np.ndarray | Attempt:
    """The grip with the best turn of the wrist, or the reason why there is none.

    The survey knows nothing of the neighbours' heights, and so places them only roughly. It asks for no `gap` to them,
    and leaves the last word to the `relief` from the hover.
    """
    tool = envelope.rig.tool
    if not tool.suction and 2 * (cap.radius + FINGER_GAP) > tool.stroke:
        return Attempt(cap, Outcome.UNREACHABLE, "it is too wide for the gripper")
    refusal = Attempt(cap, Outcome.BLOCKED, "its neighbours leave no room for the fingers")
    opening = opening_for(tool, cap)
    for turn in clear_turns(tool, flange, cap, others, gap, relief):
        grip = grip_pose(envelope, flange, cap, turn)
        try:
            over = line(envelope, q, over_caps(envelope, grip), opening, _STEP)[-1]
            if edge := envelope.obstacle(grip, opening, over):
                raise Blocked(edge)
        except Blocked as blocked:
            refusal = Attempt(cap, Outcome.UNREACHABLE, f"the way to it is barred by {blocked.edge}")
        else:
            return grip
    return refusal


def verdicts(
    envelope: Envelope,
    taught: Taught,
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
    level_flange = envelope.rig.arm.flange(taught.survey)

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
            q = line(envelope, taught.survey, hover, opening_for(envelope.rig.tool, rim), _STEP)[-1]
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


def same_cap(one: Rim, other: Rim) -> bool:
    """Two caps cannot overlap, so two rims that do by much are one cap, perhaps nudged."""
    return bool(np.linalg.norm(one.centre[:2] - other.centre[:2]) < 0.7 * (one.radius + other.radius))
