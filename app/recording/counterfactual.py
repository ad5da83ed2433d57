"""What another method would have asked for, shown the same approach. The recorded arm does not obey it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.recording.format.entries import Moment
from grasp.model.faults import Halt
from grasp.pick.assembly import make_job
from grasp.pick.job import Job
from grasp.pick.marker import MarkerServo
from grasp.pick.visual_servo import steer
from grasp.planning.spec import JobSpec
from servo.geometry.arrays import Joints


def counterfactual_commands(spec: JobSpec, method: str, moments: Iterable[Moment]) -> Iterator[tuple[float, Joints]]:
    """Yield times and joint velocities, before the gate. Raises ValueError for a method that cannot do this job."""
    spec = job_of(spec, method).spec
    controller, following = None, False
    for moment in moments:
        inputs, servoing = moment.step.inputs, moment.state.servoing
        if inputs.observation is None:
            continue
        if servoing is None or inputs.request.paused:
            following = False
            continue
        if controller is None:
            controller = spec.controller(servoing.goal if spec.marker else None)
        if not following:
            controller.reset()
        following, controller.goal = True, servoing.goal
        exposed = replace(
            inputs.observation, captured_at=inputs.observation.captured_at - spec.calibration.camera_delay
        )
        yield moment.time, steer(controller, inputs, exposed, 0.0) * inputs.request.speed


def job_of(spec: JobSpec, method: str | None = None) -> Job | MarkerServo:
    """Make a recorded job again. Raises ValueError if the method cannot do it, or today's checks refuse its cell."""
    try:
        return make_job(replace(spec, order=replace(spec.order, method=method or spec.method)))
    except Halt as refusal:
        raise ValueError(str(refusal)) from None
