"""The cell file: short TOML, checked strictly."""

import math
import re
import reprlib
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from grasp.pick.envelope import Rig
from grasp.pick.region import Box, Region
from grasp.tool import ROBOTIQ, Tool
from servo import METHODS
from servo.kinematics import ARMS
from servo.limits import Limits

FORMAT = 1
_LARGEST_FILE = 1_000_000  # bytes
DIGITAL_TOOLS = ("pneumatic", "suction")
FEEDS = ("table", "belt")
CAMERAS = ("realsense", "usb", "simulated")
_SIMULATOR_ADDRESS = "127.0.0.1"
_POINT = "A decimal takes a point, not a comma: 0.25."
_DECIMAL_COMMA = re.compile(r"(?m)^[^#\n=]*=[^#\n\"']*?(?<![\w.])[-+]?\d+,\d+[^#\n]*")
_NO_BREAK_SPACE = re.compile(r"(?m)^[^#\n\"']*\N{NO-BREAK SPACE}")
_LONG_DOTTED_KEY = re.compile(r"(?m)^(?:[^#\n=.]*+\.){50}")  # the parser's memory grows with the square of its length


def _one_of(*choices: str) -> AfterValidator:
    def check(value: str) -> str:
        if value.strip().lower() not in choices:
            raise ValueError(f"choose from {', '.join(choices)}")
        return value.strip().lower()

    return AfterValidator(check)


def _between(least: float, most: float, unit: str = "") -> AfterValidator:
    def check(value: float) -> float:
        if not least <= value <= most:
            raise ValueError(f"give {least} to {most} {unit}".rstrip())
        return value

    return AfterValidator(check)


def _span(least: float, most: float, unit: str) -> AfterValidator:
    def check(value: list[float]) -> list[float]:
        if len(value) != 2 or not least <= value[0] < value[1] <= most:
            raise ValueError(f"give [low, high], between {least} and {most} {unit}")
        return value

    return AfterValidator(check)


def _sizes(names: str, least: float, most: float) -> AfterValidator:
    def check(value: list[float]) -> list[float]:
        if len(value) != 2 or not all(least <= size <= most for size in value):
            raise ValueError(f"give [{names}], each between {least} and {most} m")
        return value

    return AfterValidator(check)


def _not_radians(span: list[float]) -> list[float]:
    if max(map(abs, span)) <= math.ceil(math.tau):
        low, high = (round(math.degrees(angle)) for angle in span)
        raise ValueError(f"these look like radians, and this key is in degrees. Did you mean [{low}, {high}]?")
    return span


def _pair(values: list[float]) -> tuple[float, float]:
    first, second = values
    return first, second


def _device(value: int | str) -> int | str:
    if not (value >= 0 if isinstance(value, int) else value.startswith("/dev/")):
        raise ValueError('give a number such as 0, or a path such as "/dev/video0"')
    return value


Port = Annotated[int, _between(1, 65535)]
Bit = Annotated[int, _between(0, 17)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class ArmSection(Section):
    model: Annotated[str, _one_of(*ARMS)]
    address: Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]*$")]
    wrist_range_deg: Annotated[list[float], _span(-355, 355, "degrees"), AfterValidator(_not_radians)] = [-180, 180]


class LimitsSection(Section):
    tool_speed: Annotated[float, _between(0.01, 1, "m/s")] = Limits.tool_speed
    joint_speed: Annotated[float, _between(0.05, 3, "rad/s")] = Limits.joint_speed
    joint_acceleration: Annotated[float, _between(0.5, 15, "rad/s²")] = Limits.joint_acceleration


class FeedSection(Section):
    type: Annotated[str, _one_of(*FEEDS)] = FEEDS[0]


class WorkspaceSection(Section):
    x: Annotated[list[float], _span(-2, 2, "m")]
    y: Annotated[list[float], _span(-2, 2, "m")]
    ceiling: Annotated[float, _between(-2, 2, "m")] | None = None


class KeepOutSection(Section):
    name: Annotated[str, Field(min_length=1, max_length=60)] | None = None
    x: Annotated[list[float], _span(-5, 5, "m")]
    y: Annotated[list[float], _span(-5, 5, "m")]
    z: Annotated[list[float], _span(-5, 5, "m")]

    def box(self, number: int) -> Box:
        """One with no name is called by its place in the file, counted from 1."""
        return Box(self.name or f"keep-out box {number}", _pair(self.x), _pair(self.y), _pair(self.z))


class BinSection(Section):
    size: Annotated[list[float], _sizes("x, y", 0.04, 2)] = list(Rig.bin_size)


class CameraSection(Section):
    type: Annotated[str, _one_of(*CAMERAS)]
    serial: str | None = None
    device: Annotated[Any, AfterValidator(lambda value: _device(value if type(value) is int else str(value)))] = 0
    width: Annotated[int, _between(320, 1920, "pixels")] = 640
    height: Annotated[int, _between(240, 1080, "pixels")] = 480
    fps: Annotated[int, _between(15, 60, "frames a second")] = 30
    depth: bool = False
    body: Annotated[list[float], _sizes("width, thickness", 0.005, 0.3)] = list(Rig.camera_size)


class GripperSection(Section):
    type: Annotated[str, _one_of(*ROBOTIQ, *DIGITAL_TOOLS)]
    port: Port = 63352
    length: Annotated[float, _between(0.02, 0.5, "m")] | None = None
    stroke: Annotated[float, _between(0.02, 0.2, "m")] | None = None
    output: Bit | None = None
    input: Bit | None = None
    stroke_time: Annotated[float, _between(0, 3, "s")] = 0.3
    speed: Annotated[int, _between(0, 255, "in Robotiq's own units")] = 100
    force: Annotated[int, _between(1, 255, "in Robotiq's own units; with 0, a dropped cap reads as held")] = 25

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = {"pneumatic": ("length", "stroke", "output"), "suction": ("length", "output")}.get(self.type, ())
        if missing := [key for key in needed if getattr(self, key) is None]:
            raise ValueError(f"a {self.type} tool also needs {', '.join(missing)}")
        if unused := [key for key in ("stroke", "output", "input") if not needed and getattr(self, key) is not None]:
            raise ValueError(f"a {self.type} takes no {', '.join(unused)}")
        if needed and (unused := sorted({"speed", "force"} & self.model_fields_set)):
            raise ValueError(f"a {self.type} tool takes no {', '.join(unused)}")
        return self

    @property
    def tool(self) -> Tool:
        if self.type in ROBOTIQ:
            return replace(ROBOTIQ[self.type], length=self.length or ROBOTIQ[self.type].length)
        suction = self.type == "suction"
        return Tool(self.length or 0.0, 0.01 if suction else self.stroke or 0.0, positions=False, suction=suction)


class DetectorSection(Section):
    weights: str | None = None
    confidence: Annotated[float, Field(ge=0.05, lt=1)] | None = None


class PlcInputs(Section):
    start: Bit | None = None
    reset: Bit | None = None
    bin_full: Bit | None = None


class PlcOutputs(Section):
    ready: Bit | None = None
    busy: Bit | None = None
    fault: Bit | None = None
    bin_full: Bit | None = None


class PlcSection(Section):
    bin_capacity: Annotated[int, Field(ge=1)] | None = None
    inputs: PlcInputs = PlcInputs()
    outputs: PlcOutputs = PlcOutputs()

    @property
    def has_outputs(self) -> bool:
        return any(bit is not None for _, bit in self.outputs)

    @property
    def is_wired(self) -> bool:
        return any(bit is not None for _, bit in (*self.inputs, *self.outputs))

    @property
    def needs_memory(self) -> bool:
        """Whether a count or a fault must outlast capgrasp."""
        return self.bin_capacity is not None or self.outputs.fault is not None


class CellFile(Section):
    format: int
    method: Annotated[str, _one_of(*METHODS)] | None = None
    arm: ArmSection
    camera: CameraSection
    gripper: GripperSection
    feed: FeedSection = FeedSection()
    limits: LimitsSection = LimitsSection()
    workspace: WorkspaceSection | None = None
    keep_out: Annotated[list[KeepOutSection], Field(max_length=50)] = []
    bin: BinSection = BinSection()
    detector: DetectorSection = DetectorSection()
    plc: PlcSection = PlcSection()

    @model_validator(mode="after")
    def _one_use_a_wire(self) -> Self:
        """A lamp on the gripper's output would close the fingers, and the grip's sensor as `start` would start."""
        for kind, section, own in (
            ("output", self.plc.outputs, self.gripper.output),
            ("input", self.plc.inputs, self.gripper.input),
        ):
            used = [bit for bit in (own, *section.model_dump().values()) if bit is not None]
            if twice := [bit for bit in used if used.count(bit) > 1]:
                raise ValueError(f"digital {kind} {twice[0]} is given two uses, in plc.{kind}s or gripper.{kind}")
        return self

    @model_validator(mode="after")
    def _a_grip_that_a_belt_can_confirm(self) -> Self:
        """On a table the camera can look whether the cap has gone. On a belt it goes anyway."""
        if self.feed.type == "belt" and self.gripper.type in DIGITAL_TOOLS and self.gripper.input is None:
            raise ValueError(
                f"gripper.input: on a belt, a {self.gripper.type} tool needs an input that confirms its grip"
            )
        return self

    @model_validator(mode="after")
    def _no_real_arm_on_simulated_pictures(self) -> Self:
        if self.camera.type == "simulated" and self.arm.address != _SIMULATOR_ADDRESS:
            raise ValueError(
                f'camera.type = "simulated" goes only with arm.address = "{_SIMULATOR_ADDRESS}". A real arm must '
                "not move by the simulator's pictures: choose the camera that is on it."
            )
        return self

    @property
    def sets_outputs(self) -> bool:
        return self.gripper.output is not None or self.plc.has_outputs

    @property
    def rig(self) -> Rig:
        low, high = map(math.radians, self.arm.wrist_range_deg)
        box = self.workspace
        return Rig(
            arm=ARMS[self.arm.model],
            tool=self.gripper.tool,
            limits=Limits(**self.limits.model_dump()),
            wrist_range=(low, high),
            workspace=Region(_pair(box.x), _pair(box.y)) if box else None,
            ceiling=box.ceiling if box else None,
            belt=self.feed.type == "belt",
            keep_out=tuple(section.box(number) for number, section in enumerate(self.keep_out, 1)),
            bin_size=_pair(self.bin.size),
            camera_size=_pair(self.camera.body),
        )


def read_text(path: Path) -> str:
    """Of a small file that a person may have edited. Raises ValueError."""
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise ValueError(f"{path}: larger than 1 MB, so this is not the file that was meant")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path}: not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None


def check_format(path: Path, found: object, known: int) -> None:
    if type(found) is int and found > known:
        raise ValueError(f"{path}: format {found} is from a newer capgrasp; this one reads format {known}")
    if found != known:
        raise ValueError(f"{path}: format: must be {known}, with no quotes, and stand before any [section]")


def read_cell_file(path: Path) -> CellFile:
    return parse_cell_file(path, read_text(path))


def parse_cell_file(path: Path, text: str) -> CellFile:
    """Raises ValueError naming the file, the key and what would be valid."""
    if not text.strip():
        raise ValueError(f"{path}: it is empty. `capgrasp init` writes a cell file to start from.")
    too_deep = ValueError(f"{path}: its keys or brackets are nested too deeply, so this is not a cell file")
    if _LONG_DOTTED_KEY.search(text):
        raise too_deep
    try:
        table = _parse_toml(path, text)
        check_format(path, table.get("format"), FORMAT)
        return CellFile.model_validate(table)
    except RecursionError:
        raise too_deep from None
    except ValidationError as error:
        # A misspelt key also shows as a missing one, and is the more useful of the two to hear about.
        first = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise ValueError(f"{path}: {_in_words(first)}") from None


def _parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError as error:
        advice = "Text goes in quotes, and a path in 'single' ones."
        if _NO_BREAK_SPACE.search(text):
            advice = "It has a no-break space, as text copied from a web page does. Type that space again."
        for line in _DECIMAL_COMMA.findall(text):
            try:  # a list, such as [-180,180], has such a comma by right
                tomllib.loads(line)
            except ValueError:
                advice = f"See `{line.strip()[:80]}`. {_POINT}"
                break
        raise ValueError(f"{path}: not valid TOML: {error}. {advice}") from None


def _in_words(problem: Any) -> str:
    names = [part for part in problem["loc"] if isinstance(part, str)]
    key, given = ".".join(names), problem["input"]
    if names[:1] == ["keep_out"] and len(problem["loc"]) > 1:
        key += f" of box {problem['loc'][1] + 1}"
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        section: Any = CellFile
        for name in names[:-1]:
            annotation = section.model_fields[name].annotation
            section = (get_args(annotation) or (annotation,))[0]
        return f"{key}: unknown key. Choose from {', '.join(section.model_fields)}."
    if problem["type"] == "missing":
        return f"{key}: missing. `capgrasp init` writes a file with every key."
    if names == ["keep_out"] and problem["type"] in ("list_type", "model_type"):
        return "keep_out: begin each box with [[keep_out]], in double brackets"
    if problem["type"] == "model_type":
        return f"{key}: must be a section, [{key}]"
    if problem["type"] == "string_pattern_mismatch":
        message = "give an IP address or a host name, with no port"
    if isinstance(given, dict):
        return f"{key}: {message}" if key else message
    if _has_a_decimal_comma(given):
        message = f"{message}. {_POINT}"
    return f"{key} = {reprlib.repr(given)}: {message[0].lower()}{message[1:]}"


def _has_a_decimal_comma(given: object) -> bool:
    """In quotes it stays in the text. In a pair of numbers, it makes three or four whole ones."""
    if isinstance(given, list):
        return len(given) in (3, 4) and sum(type(number) is int for number in given) >= 2
    return isinstance(given, str) and re.fullmatch(r"\s*[-+]?\d+,\d+\s*", given) is not None
