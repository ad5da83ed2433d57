"""All that an editor's user has marked. Each edit makes a new `Marking`, so an old one serves for undo."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from app.editor.stills import Still
from vision.cap import overlap
from vision.dataset import Label
from vision.parts.examples import DEFAULT_NAME, Example

SAME_THING = 0.5
"""The overlap from which two boxes are round one thing."""
MAX_NAME = 40  # characters


@dataclass(frozen=True, eq=False)
class Mark[Item: (Example, Label)]:
    item: Item
    box: np.ndarray | None = None
    """Where it is in its picture. An example from a parts file has no picture."""


@dataclass(frozen=True)
class Marking[Item: (Example, Label)]:
    classes: tuple[str, ...] = (DEFAULT_NAME,)
    marks: Mapping[Still | None, tuple[Mark[Item], ...]] = field(default_factory=dict)
    """By picture. One with no marks has no entry."""
    approved: frozenset[Still] = frozenset()
    """The pictures whose labels were looked at and found right."""

    @property
    def every_mark(self) -> list[Mark[Item]]:
        return [mark for marks in self.marks.values() for mark in marks]

    def on(self, still: Still | None) -> tuple[Mark[Item], ...]:
        return self.marks.get(still, ())

    def marked(self, still: Still | None, marks: Iterable[Mark[Item]]) -> Marking[Item]:
        """Each new mark takes the place of any that is round the same thing. Their classes are added."""
        new = tuple(marks)
        kept = tuple(old for old in self.on(still) if still is None or not any(_coincide(old, it) for it in new))
        names: list[str] = [mark.item.name for mark in new if mark.item.name is not None]
        classes = tuple(dict.fromkeys([*self.classes, *names]))
        return replace(self, classes=classes, marks={**self.marks, still: kept + new}) if new else self

    def without(self, marks: Collection[Mark[Item]]) -> Marking[Item]:
        gone = set(marks)
        left = {still: tuple(mark for mark in on_it if mark not in gone) for still, on_it in self.marks.items()}
        return replace(self, marks={still: on_it for still, on_it in left.items() if on_it})

    def with_class(self, name: str) -> Marking[Item]:
        return replace(self, classes=tuple(dict.fromkeys([*self.classes, name])))

    def without_class(self, name: str) -> Marking[Item]:
        """Its marks go with it. One class is always left to mark with."""
        classes = tuple(other for other in self.classes if other != name) or (DEFAULT_NAME,)
        return replace(self.without([mark for mark in self.every_mark if mark.item.name == name]), classes=classes)

    def renamed(self, old: str, new: str) -> Marking[Item]:
        """If another class has the new name, the two become one."""

        def moved(mark: Mark[Item]) -> Mark[Item]:
            return Mark(replace(mark.item, name=new), mark.box) if mark.item.name == old != new else mark

        classes = tuple(dict.fromkeys(new if name == old else name for name in self.classes))
        marks = {still: tuple(map(moved, on_it)) for still, on_it in self.marks.items()}
        return replace(self, classes=classes, marks=marks)


def class_name(typed: str) -> str:
    """Return what was typed as one line with single spaces. Raises ValueError if that is empty or too long."""
    name = " ".join(typed.split())
    if not name:
        raise ValueError("A class needs a name.")
    if len(name) > MAX_NAME:
        raise ValueError(f"A class's name may have at most {MAX_NAME} characters, and this one has {len(name)}.")
    return name


def _coincide(one: Mark, other: Mark) -> bool:
    return one.box is not None and other.box is not None and overlap(one.box, other.box) >= SAME_THING
