"""What another method would have asked for, shown the same approach. The recorded arm does not obey it."""

from collections.abc import Iterable, Iterator

import numpy as np

from app.recording.format.entries import Moment, Start
from servo import make_controller


def counterfactual_commands(start: Start, method: str, moments: Iterable[Moment]) -> Iterator[tuple[float, np.ndarray]]:
    """Times and joint velocities, before the gate. The controller knows only what a job's knows at its start."""
    job = start.job(method)
    controller, following = job.controller, False
    for moment in moments:
        inputs, servoing = moment.step.inputs, moment.state.servoing
        if inputs.sight is None:
            continue
        if servoing is None or inputs.request.paused:
            following = False
            continue
        if not following:
            if start.marker:
                rig, size = start.rig, start.image_size
                controller = make_controller(
                    method, goal=servoing.goal, image_size=size, target="marker", arm=rig.arm, limits=rig.limits
                )
            controller.reset()
        following, controller.goal = True, servoing.goal
        points, noise = (moment.caps[0].keypoints, moment.caps[0].noise_px) if moment.caps else (None, None)
        exposed_at = inputs.sight.captured_at - job.camera_delay
        yield moment.time, controller.step(inputs.now, inputs.arm.q, exposed_at, points, noise) * inputs.request.speed
