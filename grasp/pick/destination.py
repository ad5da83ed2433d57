"""Where the caps are put."""

from grasp.model.faults import Code, Halt
from grasp.model.outcomes import Failed, Outcome, Reason
from grasp.model.phases import Phase
from grasp.pick.grip import has_let_go
from grasp.pick.job import Job
from grasp.planning.clearance import opening_for
from grasp.planning.heights import release_joints, transit_height
from grasp.planning.paths import Blocked, plan
from grasp.planning.spec import JobSpec
from grasp.runtime.motion import move_fingers
from grasp.runtime.routine import Script


class Bin:
    """The cap is let go in the air, at the drop pose or as little above it as keeps the tool clear of the bin."""

    def __init__(self, spec: JobSpec) -> None:
        """Raises Halt for a drop pose that cannot be used."""
        envelope, calibration = spec.envelope, spec.calibration
        try:
            self.entry = release_joints(envelope, calibration.shown.drop)
            self.transit_height = transit_height(envelope, self.entry)
            plan(envelope, self.entry, calibration.survey, self.transit_height, calibration.opening(spec.rig.tool))
        except Blocked as blocked:
            barred = f"The way from the survey pose to the drop pose is barred by {blocked.limit}."
            raise Halt(Code.PATH_BLOCKED, f"{barred} Show the drop pose again.") from None

    def receive(self, job: Job) -> Script[None]:
        held, opening = job.inputs.gripper.holding is not False, opening_for(job.rig.tool, job.attempts.current.cap)
        job.enter(Phase.RELEASING)
        try:
            yield from move_fingers(job, opening, job.calibration.measured.gripper_delay)
        except Halt as halt:
            job.attempts.note(placed=held and has_let_go(job, opening, halt))
            raise
        if not held:
            raise Failed(Outcome.DROPPED, Reason.FELL)
        job.attempts.note(placed=True)
