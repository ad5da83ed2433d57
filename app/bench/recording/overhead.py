"""What recording adds to a control step, in a loop that runs in real time as it does on hardware."""

import time
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from app.bench.recording.fixtures import AsHardware
from app.cells.cell import Progress, Steps
from app.recording.counterfactual import job_of
from app.recording.reader import Recording
from app.recording.writer.recorder import Recorder
from grasp.perception.pipeline import Perception
from grasp.runtime.loop import Step
from vision.detector import Detector

_ROUNDS = 5


def overhead(path: Path, seconds: float) -> dict[str, float]:
    """The first job's steps are run again, detection included, by turns without and with a recorder."""
    perception = Perception(Detector(threads=1))
    with Recording(path) as recording, TemporaryDirectory() as folder:
        runs = [
            _step_times(recording, perception, seconds, Path(folder) / f"{turn}.mcap" if turn % 2 else None)
            for turn in range(2 * _ROUNDS)
        ]
    (bare, bare_cpu), (recorded, recorded_cpu) = (1e3 * np.moveaxis(np.array(runs[at::2]), 2, 0) for at in (0, 1))
    # Other programs disturb a step in one run. What the recorder does to it, it does in each.
    typical, typical_recorded = np.median(bare, axis=0).mean(), np.median(recorded, axis=0).mean()
    return {
        "step_ms": typical,
        "recorded_step_ms": typical_recorded,
        "added_ms": typical_recorded - typical,
        "ratio": typical_recorded / typical,
        "added_to_the_plain_mean_ms": recorded.mean() - bare.mean(),
        "step_cpu_ms": bare_cpu.mean(),
        "added_cpu_ms": recorded_cpu.mean() - bare_cpu.mean(),
        "step_p99_ms": np.percentile(bare, 99),
        "recorded_step_p99_ms": np.percentile(recorded, 99),
    }


def _step_times(
    recording: Recording, perception: Perception, seconds: float, record_to: Path | None
) -> list[tuple[float, float]]:
    """From when each frame is due until the loop is free again: by the wall's clock, and in the loop's CPU time."""
    entry, due, woke = recording.jobs[0], 0.0, 0.0
    job, cell = job_of(entry.spec), AsHardware(recording.title, entry.origin)
    perception.warm_up(entry.spec.calibration.image_size)

    def steps() -> Steps:
        nonlocal due, woke
        began = time.perf_counter() + 0.1
        for moment in takewhile(lambda _: not job.finished, list(recording.moments(end=seconds))):
            cell.frame, inputs = recording.frame_at(moment.time), moment.step.inputs
            due = max(began + moment.time, time.perf_counter())  # one slow step is not charged to those after it
            time.sleep(max(0.0, due - time.perf_counter()))
            woke = time.thread_time()
            if observation := inputs.observation:
                inputs = replace(
                    inputs,
                    observation=replace(observation, request=(request := job.request_for(observation.captured_at))),
                )
                if request and cell.frame:
                    perception.see(
                        cell.frame, request
                    )  # for its time only: the recorded caps keep the job on its course
            yield Progress.of(job, Step(inputs, job.step(inputs), job.requested))

    loop = Recorder(record_to, cell).follow(steps()) if record_to else steps()
    return [(time.perf_counter() - due, time.thread_time() - woke) for _ in loop]
