"""The simulated tool: a Robotiq behind its URCap's protocol, or any other behind a digital output and an input.

The object flag latches, as Robotiq describes it. If a gripped object goes, fingers with a force above 0 creep on to
their target, and only there does the flag fall. With force 0 the gripper reads as before, for ever.
"""

from dataclasses import dataclass

from grasp.devices.grippers.robotiq import count_for, opening_at
from grasp.sim.served.controller import UrController

VALVE, SENSOR = 0, 0  # the digital output that grips, and the input that confirms it
_MOVING, _BLOCKED, _HOLDING, _ARRIVED = range(4)
_SLOWEST, _FASTEST = 0.02, 0.15  # m/s, at the speed settings 0 and 255
_REGRASP_SPEED = 0.002  # m/s
_SLIP = 0.001  # m
_IMPACT_SPEED = 100  # above this setting, the impact sets the grip's force


@dataclass(frozen=True)
class _Grip:
    opening: float  # m
    force: int  # the setting that it takes to release it
    regrasps: bool


class ServedRobotiq:
    def __init__(self, controller: UrController) -> None:
        self._controller, self._world = controller, controller.world
        self.active, self.fault, self.powered = True, 0, True
        self.sent_to = self._world.finger_drive.target  # the opening last ordered, in m
        self._registers = {"POS": count_for(self._world.tool, self.sent_to), "SPE": 255, "FOR": 255, "GTO": 1}
        self._grip: _Grip | None = None
        self._jammed = self._under_way = False

    def answer(self, request: str) -> str:
        match request.split():
            case ["GET", name]:
                live = self.powered and self._controller.safety != "emergency"
                return f"{name} {self._variables().get(name, 0) if live else '?'}\n"
            case ["SET", *pairs] if len(pairs) % 2 == 0 and all(value.isdecimal() for value in pairs[1::2]):
                self._set({name: min(int(value), 255) for name, value in zip(pairs[::2], pairs[1::2], strict=True)})
                return "ack"
        return "?\n"

    def tick(self) -> None:
        world = self._world
        state = world.gripper_state()
        self._under_way = self._under_way and abs(state.target - self.sent_to) > 1e-9
        if self._grip is None:
            if state.holding and not self._under_way:
                speed, force = self._registers["SPE"], self._registers["FOR"]
                self._grip = _Grip(state.opening, max(force, speed if speed > _IMPACT_SPEED else 0), force > 0)
        elif self._grip.regrasps and state.opening < self._grip.opening - _SLIP:
            world.finger_drive.speed = _REGRASP_SPEED
            if state.opening < self.sent_to + _SLIP:
                self._grip = None

    def _set(self, values: dict[str, int]) -> None:
        registers, world = self._registers, self._world
        self.active = bool(values.pop("ACT", self.active))
        renewed = any(values.get(name, registers[name]) != registers[name] for name in ("POS", "GTO"))
        registers.update(values)
        if not (self.active and self.powered and not self.fault and self._controller.safety != "emergency"):
            return
        if self._grip and not renewed:
            return
        opening = opening_at(world.tool, registers["POS"]) if registers["GTO"] else world.opening
        self._jammed = bool(self._grip and opening > self._grip.opening and registers["FOR"] < self._grip.force)
        if not self._jammed:
            self._move(opening, _SLOWEST + (_FASTEST - _SLOWEST) * registers["SPE"] / 255)

    def _move(self, opening: float, speed: float) -> None:
        self.sent_to, self._under_way, self._grip = opening, True, None
        self._world.finger_drive.speed = speed
        self._world.move_fingers(opening)

    def _variables(self) -> dict[str, int]:
        state, grip = self._world.gripper_state(), self._grip
        if grip:
            detected = _BLOCKED if self._jammed else _HOLDING
        elif state.moving or state.holding or self._under_way:
            detected = _MOVING
        else:
            detected = _BLOCKED if self._world.finger_drive.blocked else _ARRIVED
        return self._registers | {
            "ACT": self.active * 1,
            "STA": self.active * 3,
            "FLT": self.fault,
            "PRE": self._registers["POS"],
            "POS": count_for(self._world.tool, grip.opening if grip and not grip.regrasps else state.opening),
            "OBJ": detected,
        }


class ServedValve:
    """A pneumatic or suction tool. A high output grips, and the input says that it holds, if it has a sensor."""

    def __init__(self, controller: UrController) -> None:
        self._controller, self._world = controller, controller.world
        self.sent_to = self._world.finger_drive.target  # the opening last ordered, in m

    def tick(self) -> None:
        controller, world = self._controller, self._world
        wanted = 0.0 if controller.digital_outputs >> VALVE & 1 else world.tool.stroke
        if wanted != self.sent_to:
            self.sent_to = wanted
            world.move_fingers(wanted)
        holding = bool(world.gripper_state().holding)
        controller.digital_inputs = controller.digital_inputs & ~(1 << SENSOR) | holding << SENSOR
