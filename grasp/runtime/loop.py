"""The control loop: the one place where a routine meets devices, real or simulated."""

import gc
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import Protocol

from grasp.model.observation import Observation
from grasp.model.order import Request
from grasp.model.signals import Commands, Inputs, still
from grasp.perception.pipeline import Perception
from grasp.runtime.routine import Routine
from vision.frame import Frame


class Station(Protocol):
    """An arm, a gripper and a camera on one clock."""

    image_size: tuple[int, int]

    def wait(self) -> float | None:
        """Wait for the next frame and return its stamp, or None if it is overdue."""

    def frame(self) -> Frame:
        """Return the frame that `wait` announced. Its pixels cost time, so they are fetched only on demand."""

    def read(self) -> Inputs:
        """Return the time and the devices' states."""

    def send(self, commands: Commands) -> None: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Step:
    """What went into one step of a routine, and what came out of it."""

    inputs: Inputs
    commands: Commands
    requested: Commands  # what the routine asked of the safety gate

    @property
    def looked_at(self) -> bool:
        """Whether a frame came, and was searched."""
        return bool(self.inputs.observation and self.inputs.observation.request)


def run(
    routine: Routine,
    station: Station,
    perception: Perception,
    stop: Callable[[], str | None] = lambda: None,
    asks: Callable[[], Request] = Request,
) -> Generator[Step]:
    """Step the routine once a frame until it has finished. `stop` gives a reason when someone asks for a stop."""
    gc.freeze()  # a full collection over all that is loaded would hold up a step for a tenth of a second
    try:
        while not routine.finished:
            observation = None
            if (stamp := station.wait()) is not None:
                request = routine.request_for(stamp)
                observation = perception.observe(station.frame(), request) if request else Observation(stamp)
            inputs = station.read()
            inputs = replace(inputs, observation=observation, stop=stop() or inputs.stop, request=asks())
            commands = routine.step(inputs)
            station.send(commands)
            yield Step(inputs, commands, routine.requested)
    finally:
        station.send(still())
        gc.unfreeze()
