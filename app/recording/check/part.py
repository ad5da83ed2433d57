"""What one part of the check has found."""

from dataclasses import dataclass

from app.recording.mcap.container import clock

Found = tuple[str, float | None]  # what differs, and by how much


@dataclass(frozen=True)
class Difference:
    step: int
    time: float
    words: str
    amount: float | None = None  # where the difference is a number


@dataclass
class Part:
    name: str
    counted: str  # what is compared
    unit: str
    compared: int = 0
    left_out: int = 0  # because the recording lacks what they need
    largest: float = 0.0  # of the differences within the tolerance
    difference: Difference | None = None

    def __str__(self) -> str:
        if found := self.difference:
            return f"{self.name}: step {found.step} differs, at {clock(found.time)}: {found.words}"
        left_out = f"; {self.left_out} could not be compared" if self.left_out else ""
        if not self.compared:
            return f"{self.name}: there are no {self.counted} to compare"
        return f"{self.name}: {self.compared} {self.counted} agree, to {self.largest:.2g} {self.unit}{left_out}"
