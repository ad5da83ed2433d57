"""Picking by a shown route: in by it whatever the method, and out by it backwards."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

import servo
from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation
from grasp.model.outcomes import Attempt, Outcome
from grasp.model.poses import with_position
from grasp.model.rig import Rig
from grasp.pick.job import Job
from grasp.planning.calibration import Calibration
from grasp.planning.route_learning import FURTHEST_FROM_SHOWN, distance_from_hull
from grasp.planning.selection import Target, Verdict
from grasp.runtime.motion import follow_joint_path, move_linear
from grasp.runtime.routine import Script
from servo.demonstration.corridor import Corridor

_ON_THE_WAY = 0.05  # m from the route, or from the line between the survey and the drop
_BY_A_CAP = 0.15  # m from the places shown: the hover, the grip and what lies between them


class RouteJob(Job):
    """The method `cmvs` servos along the route. Any other is taken along its mean, and servos from its end."""

    def __init__(
        self,
        rig: Rig,
        taught: Calibration,
        method: str,
        picks: int | None,
        endless: bool,
        corridor: Corridor,
        camera_in_doubt: bool,
    ) -> None:
        super().__init__(rig, taught, method, picks, endless, corridor, camera_in_doubt)
        self._mean, self._cap_places = corridor.joints, corridor.places
        self._places = self.rig.arm.path(corridor.joints)
        self._lowest = min(self._lowest, (self._places - corridor.place_spread(self.rig.arm))[:, 2].min())

    def verdicts(self, sight: Observation) -> Iterator[Verdict]:
        return map(self._by_the_route, super().verdicts(sight))

    def _by_the_route(self, verdict: Verdict) -> Verdict:
        outside = distance_from_hull(verdict.rim.centre[:2], self._cap_places)
        if isinstance(verdict.result, Target) and outside > FURTHEST_FROM_SHOWN:
            why = f"it lies {100 * outside:.0f} cm outside the places that were shown"
            return replace(verdict, result=Attempt(verdict.rim, Outcome.UNREACHABLE, why))
        return verdict

    def _servos_from_the_survey(self) -> bool:
        return self.method == servo.ROUTE_METHOD

    def _go_to(self, hover: np.ndarray) -> Script[None]:
        yield from follow_joint_path(self, self._mean, 0.02)
        yield from super()._go_to(hover)

    def _free_way(self) -> np.ndarray:
        return self.rig.arm.forward_kinematics(self._release)[:3, 3]

    def _place(self, attempt: Attempt) -> Script[None]:
        yield from self._leave()
        yield from super()._place(attempt)

    def _return(self) -> Script[None]:
        yield from self._leave()
        yield from super()._return()

    def _leave(self) -> Script[None]:
        """From wherever an attempt, or a stop in the middle of one, has left the arm."""
        here, hover_height = self.flange[:3, 3], self.taught.hover_height
        ends = self.rig.arm.path(np.array([self.taught.survey, self.taught.shown.drop]))
        from_the_route = np.linalg.norm(self._places - here, axis=1).min()
        by_a_cap = here[2] < hover_height + _ON_THE_WAY and distance_from_hull(here[:2], self._cap_places) < _BY_A_CAP
        if np.linalg.norm(here - ends[0]) < _ON_THE_WAY or distance_from_hull(here, ends) < min(
            _ON_THE_WAY, from_the_route
        ):
            return
        if from_the_route > _ON_THE_WAY and not by_a_cap:
            raise Halt(
                Code.OUT_OF_BOUNDS,
                "The arm stands away from the shown route. Guide it back to the survey pose, then start again.",
            )
        self.doing = "Leaving by the shown route"
        if by_a_cap and here[2] < hover_height - 0.01:
            yield from move_linear(self, with_position(self.flange, z=hover_height), 0.015)
        nearest = int(np.linalg.norm(self._places - self.flange[:3, 3], axis=1).argmin())
        yield from follow_joint_path(self, self._mean[nearest::-1], 0.02)
