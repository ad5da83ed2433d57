"""A routine is a script, written as a generator that yields one command a step.

Stepping it is the only way in, so hardware, the simulator and a recording all drive the very same code.
"""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import replace
from typing import TypeVar

import numpy as np

from grasp.model.faults import Code, Fault, Halt
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.signals import Commands, Inputs, still
from grasp.safety.envelope import Envelope
from grasp.safety.gate import Gate
from servo.limits import Limits

Result = TypeVar("Result")
Script = Generator[Commands, None, Result]

STALL_TIMEOUT = 0.4  # s. The gate brakes at once when frames or steps falter; after this long the routine ends too.
_MAX_THOUGHT = 5.0  # s
_HISTORY = 256  # steps
_FIRST_FRAME_WAIT = 2.0
_WILD_PX = 20_000


class Routine:
    """Runs `script` through the safety gate, and ends it for good on any fault or request to stop."""

    inputs: Inputs
    flange: np.ndarray
    starts_anywhere = False  # even beyond an edge of the envelope

    def __init__(self, envelope: Envelope, camera_delay: float = 0.0, arm_lag: float = 0.0) -> None:
        self.envelope, self.rig = envelope, envelope.rig
        self.gate = Gate(envelope, arm_lag)
        self.camera_delay = camera_delay  # s by which frames are older than their stamps say
        self.doing = "Waiting for the camera"
        self.watch: Callable[[float], PerceptionRequest | None] | None = (
            None  # what to ask of a frame exposed at a given time
        )
        self.wish = still()  # the last command, before the gate
        self.robot_time = 0.0  # runs at the arm's `speed_override`, so that a slow or paused arm does not time out
        self.working_time = 0.0  # s on the cell's clock, without the pauses
        self.pauses = 0  # how often the operator has paused it
        self.thought = False  # this step took long, with the arm at rest
        self.halt: Halt | None = None  # what ended the script early
        self.remarks: list[str] = []  # what the operator should be told when the script has ended
        self.finished = False  # the script is over and the arm has stopped
        self._script: Script[None] | None = self._run()
        self._joints: deque[tuple[float, np.ndarray]] = deque(maxlen=_HISTORY)
        self._blind_since: float | None = None
        self._driven = self._has_driven = False

    def script(self) -> Script[None]:
        raise NotImplementedError

    def adopt(self, envelope: Envelope) -> None:
        """Go on in another envelope, whose arm may have another frame. The arm must be at rest."""
        self.envelope = self.gate.envelope = envelope
        self.rig = envelope.rig
        self.flange = self.rig.arm.forward_kinematics(self.q)

    def look_at(self, stamp: float) -> PerceptionRequest | None:
        """What to look for in the frame that has just arrived."""
        return self.watch(stamp - self.camera_delay) if self.watch else None

    def step(self, inputs: Inputs) -> Commands:
        if inputs.sight:
            exposed_at = inputs.sight.captured_at - self.camera_delay
            inputs = replace(inputs, sight=replace(inputs.sight, captured_at=exposed_at))
        # Searching a whole frame, and choosing from it, can take long. At rest that is no sign of a frozen program.
        searched = bool(inputs.sight and inputs.sight.look and not inputs.sight.look.locked)
        excused, self.thought = (self.thought or searched) and not self._driven, searched
        if excused:
            self._blind_since = None
        trouble = self._trouble(inputs, _MAX_THOUGHT if excused else STALL_TIMEOUT)
        self._take_in(inputs)
        self.wish = self._as_requested(self._advance(trouble))
        commands = self.gate.filter(self.wish, inputs)
        self._driven = bool(commands.velocity.any())
        self._has_driven |= self._driven
        if self.gate.limited_by != "stale frames":
            self._blind_since = None
        elif self._blind_since is None:
            self._blind_since = inputs.now
        # An arm that has a fault is not waited for. Nor is one that moves for some other reason, as in freedrive.
        braking = self._has_driven and not inputs.arm.fault and inputs.arm.is_moving
        self.finished = self._script is None and not braking
        return commands

    @property
    def halted(self) -> str | None:
        return str(self.halt) if self.halt else None

    @property
    def q(self) -> np.ndarray:
        return self.inputs.arm.q

    @property
    def joint_speed(self) -> float:
        return float(np.abs(self.inputs.arm.velocity).max())

    @property
    def paused(self) -> bool:
        return self.inputs.request.paused

    @property
    def speed_override(self) -> float:
        """The share of a script's velocity that the arm makes, after the operator's slider and the pendant's."""
        return 0.0 if self.paused else self.inputs.request.speed * self.inputs.arm.speed_scaling

    def deadline(self, seconds: float) -> float:
        """In `robot_time`, for what is allowed `seconds` at the default tool speed."""
        return self.robot_time + seconds * max(1.0, Limits.tool_speed / self.rig.limits.tool_speed)

    def flange_at(self, time: float) -> np.ndarray:
        """Where the flange was a moment ago, such as when a frame was exposed."""
        return self.rig.arm.forward_kinematics(self.joints_at(time))

    def joints_at(self, time: float) -> np.ndarray:
        later_time, later = self._joints[-1]
        for earlier_time, earlier in reversed(self._joints):
            if earlier_time <= time:
                share = (time - earlier_time) / (later_time - earlier_time) if later_time > earlier_time else 0.0
                return earlier + share * (later - earlier)
            later_time, later = earlier_time, earlier
        return later

    def _run(self) -> Script[None]:
        edge = self.envelope.breach(self.q, self.inputs.gripper.opening, slack=0.003)
        if edge and not self.starts_anywhere:
            raise Halt(
                Code.OUT_OF_BOUNDS,
                f"The arm stands too near {edge}, or beyond it. Guide it back over the table, then start again.",
            )
        started = self.inputs.now
        while not self.inputs.sight:
            if self.inputs.now - started > _FIRST_FRAME_WAIT:
                raise Halt(Code.CAMERA_LOST, "The camera sends no frames. Check its cable, then start again.")
            self._blind_since = None
            yield still()
        yield from self.script()

    def _advance(self, trouble: Fault | None) -> Commands:
        if self._script is None:
            return still()
        try:
            return self._script.throw(Halt.of(trouble)) if trouble else next(self._script)
        except StopIteration:
            pass
        except Halt as halt:
            self.halt, self.doing = halt, str(halt)
        self._script = self.watch = None
        return still()

    def _as_requested(self, wish: Commands) -> Commands:
        """A pause holds the fingers too. Scripts repeat a command until it has been obeyed, so none is lost."""
        return still() if self.paused else Commands(wish.velocity * self.inputs.request.speed, wish.opening)

    def _take_in(self, inputs: Inputs) -> None:
        if self._joints:
            self.robot_time += (inputs.now - self.inputs.now) * self.speed_override
            self.working_time += (inputs.now - self.inputs.now) * (not self.paused)
            self.pauses += inputs.request.paused and not self.paused
        self.inputs = inputs
        self.gate.follow_arm(inputs)
        self._joints.append((inputs.now, inputs.arm.q))
        if np.isfinite(inputs.arm.q).all():
            self.flange = self.rig.arm.forward_kinematics(inputs.arm.q)

    def _trouble(self, inputs: Inputs, timeout: float) -> Fault | None:
        if inputs.fault:
            return inputs.fault
        if inputs.stop:
            return Fault(Code.STOPPED, inputs.stop)
        if not np.isfinite([*inputs.arm.q, *inputs.arm.velocity, inputs.gripper.opening]).all():
            return Fault(
                Code.BAD_READING,
                "The robot reports a position that is not a number. Check the controller, then start again.",
            )
        if self._joints and (gap := inputs.now - self.inputs.now) > timeout:
            return Fault(
                Code.HELD_UP,
                f"capgrasp was held up for {gap:.1f} s, so the arm stopped. Close other programs, then start again.",
            )
        if self._blind_since is not None and inputs.now - self._blind_since > STALL_TIMEOUT:
            return Fault(
                Code.STALE_FRAMES,
                "The camera's frames have stopped, repeat or come late. Check its cable, then start again.",
            )
        if inputs.sight and _wild(inputs.sight):
            return Fault(
                Code.BAD_KEYPOINTS,
                "The detector gave keypoints that cannot be right. Check its weights, then start again.",
            )
        return None


def _wild(sight: Observation) -> bool:
    if not all((np.abs(cap.keypoints) < _WILD_PX).all() for cap in sight.caps):
        return True
    expected = sight.look.expected if sight.look and sight.caps else None
    return expected is not None and not (np.abs(sight.caps[0].keypoints - expected) < 2 * np.ptp(expected[:, 0])).all()
