"""What the two editors share: pictures, classes, clicks that mark things, undo, and the detector's opinion."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from itertools import count

import numpy as np

from app.editor.finder import Finder, Proposal
from app.editor.history import History
from app.editor.marking import SAME_THING, Mark, Marking, class_name
from app.editor.stills import Still
from app.worker import Worker
from vision.cap import overlap
from vision.dataset import Label
from vision.parts.examples import Example, Parts

_SMALLEST_BOX_PX = 8
_FAINT = 0.2


@dataclass(frozen=True, eq=False)
class Thing:
    """Something in the picture on show, which has been marked, or proposed, or both."""

    box: np.ndarray
    mark: Mark | None
    proposal: Proposal | None
    is_taken: bool = False
    """Whether the detector now takes it for a part."""
    is_disputed: bool = False
    """Whether the detector, though it has learned from the mark, makes something else of it."""

    @property
    def is_faint(self) -> bool:
        """Whether it is unmarked, and the detector all but rules it out."""
        return not (self.mark or self.is_taken) and bool(self.proposal and self.proposal.cap.confidence < _FAINT)


@dataclass(frozen=True)
class Message:
    words: str = ""
    is_problem: bool = False


class Editor[Item: (Example, Label)](ABC):
    """For one thread, which must call `poll` often. An edit that is refused raises ValueError, and changes nothing."""

    def __init__(self) -> None:
        self.history: History[Marking[Item]] = History(Marking())
        self.stills: list[Still] = []
        self.still: Still | None = None  # the one on show
        self.chosen_class: str | None = self.marking.classes[0]  # what a click marks. None is "not a part".
        self.message = Message()
        self.finder = Finder()
        self._detecting, self._filing = Worker("editor's detector", self.refuse), Worker("editor's files", self.refuse)
        self._asked: tuple[Still, Parts | None, Finder] | None = None
        self._answer: tuple[Still, list[Proposal]] | None = None
        self._learned: Parts | None = None  # what the detector knew for that answer

    @property
    @abstractmethod
    def is_changed(self) -> bool:
        """Whether there is anything to save."""

    @abstractmethod
    def known_parts(self) -> Parts | None:
        """What the detector is to know. It is the same object for as long as the marks stay as they are."""

    @abstractmethod
    def item_for(self, still: Still, proposal: Proposal, name: str | None) -> Item | None:
        """What is kept for a thing that is marked with this class, if anything."""

    @abstractmethod
    def reclassed(self, item: Item, name: str | None) -> Item | None:
        """What becomes of a mark that is clicked with this class. None takes it away."""

    @abstractmethod
    def draw(self, box: np.ndarray, name: str | None) -> None:
        """Mark whatever fills this x1, y1, x2, y2 box in the picture on show."""

    @abstractmethod
    def discard(self) -> None:
        """Go back to what was last saved. It can be undone."""

    @property
    def marking(self) -> Marking[Item]:
        return self.history.present

    @property
    def is_searched(self) -> bool:
        """Whether the detector has given its proposals for the picture on show."""
        return self._answer is not None and self._answer[0] is self.still

    @property
    def is_busy(self) -> bool:
        """Whether a later `poll` will bring more."""
        return self._detecting.is_busy or self._filing.is_busy or self._question() not in (None, self._asked)

    def things(self) -> list[Thing]:
        unpaired, things = list(self._answer[1]) if self._answer and self.is_searched else [], []
        for mark in self.marking.on(self.still) if self.still else ():
            if (box := mark.box) is not None:
                nearest = max(unpaired, key=lambda proposal: overlap(proposal.cap.box, box), default=None)
                if nearest and overlap(nearest.cap.box, box) >= SAME_THING:
                    unpaired.remove(nearest)
                    things.append(Thing(box, mark, nearest, self._is_taken(nearest), self._disputes(nearest, mark)))
                else:
                    things.append(Thing(box, mark, None))
        return things + [Thing(it.cap.box, None, it, self._is_taken(it)) for it in unpaired]

    def show(self, still: Still | None) -> None:
        self.still, self._asked = still, None

    def click(self, pixel: np.ndarray, name: str | None) -> None:
        """Mark the thing at this pixel with a class. Of several, it is the nearest, and a faint one comes last."""
        hits = [it for it in self.things() if (it.box[:2] <= pixel).all() and (pixel <= it.box[2:]).all()]
        if not (hits and self.still):
            self.tell("Nothing is proposed there. Drag a box round it." if self.is_searched else "")
            return
        thing = min(hits, key=lambda it: (it.is_faint, np.abs((it.box[:2] + it.box[2:]) / 2 - pixel).sum()))
        if thing.mark is None and thing.proposal:
            self.mark(self.still, [(thing.proposal, name)])
        elif thing.mark:
            item = self.reclassed(thing.mark.item, name)
            marks = [Mark(item, thing.box)] if item else []
            if item is not thing.mark.item:
                self.edit(self.marking.without([thing.mark]).marked(self.still, marks))

    def mark(self, still: Still, choices: list[tuple[Proposal, str | None]]) -> None:
        """Give each proposal its class, as one edit."""
        items = [(self.item_for(still, proposal, name), proposal.cap.box) for proposal, name in choices]
        self.edit(self.marking.marked(still, [Mark(item, box) for item, box in items if item]))

    def choose_class(self, name: str | None) -> None:
        self.chosen_class = name

    def add_class(self) -> None:
        """It gets a name that is free, and is chosen."""
        names = (f"class {number}" for number in count(len(self.marking.classes) + 1))
        name = next(name for name in names if name not in self.marking.classes)
        self.edit(self.marking.with_class(name))
        self.chosen_class = name

    def rename_class(self, old: str, typed: str) -> None:
        name = class_name(typed)
        self.edit(self.marking.renamed(old, name))
        self.chosen_class = name

    def delete_class(self, name: str) -> None:
        self.edit(self.marking.without_class(name))

    def edit(self, marking: Marking[Item]) -> None:
        self.history.do(marking)
        self._settle()

    def undo(self) -> None:
        before = self.marking
        self.history.undo()
        self._show_the_change(before)

    def redo(self) -> None:
        before = self.marking
        self.history.redo()
        self._show_the_change(before)

    def tell(self, words: str) -> None:
        self.message = Message(words)

    def refuse(self, why: str) -> None:
        self.message = Message(why, is_problem=True)

    def poll(self, is_shown: bool = True) -> bool:
        """Take in what the threads have done, and return whether there was anything. Hidden, it detects nothing."""
        has_news = self._filing.collect() | self._detecting.collect()
        if is_shown and not self._detecting.is_busy and (question := self._question()) not in (None, self._asked):
            self._asked = question
            still, parts, finder = question
            self._detecting.submit(partial(finder.judged, still, parts), partial(self._answered, still, parts))
        return has_news

    def take_answer(self, still: Still, proposals: list[Proposal]) -> None:
        if still is self.still:
            self._answer = still, proposals

    def to_be_searched(self) -> Still | None:
        return self.still

    def close(self) -> None:
        self._detecting.close()
        self._filing.close()

    def _question(self) -> tuple[Still, Parts | None, Finder] | None:
        still = self.to_be_searched()
        return (still, self.known_parts(), self.finder) if still else None

    def _is_taken(self, proposal: Proposal) -> bool:
        return proposal.cap.confidence >= self.finder.confidence

    def _disputes(self, proposal: Proposal, mark: Mark[Item]) -> bool:
        if self._learned is None or self._learned is not self.known_parts():
            return False
        if self._is_taken(proposal):
            return mark.item.name is None or proposal.cap.name != mark.item.name
        return mark.item.name is not None

    def _answered(self, still: Still, parts: Parts | None, proposals: list[Proposal]) -> None:
        self._learned = parts
        self.take_answer(still, proposals)

    def _settle(self) -> None:
        self.message = Message()
        if self.chosen_class is not None and self.chosen_class not in self.marking.classes:
            self.chosen_class = self.marking.classes[0]

    def _show_the_change(self, before: Marking[Item]) -> None:
        """Or undo would seem to do nothing."""
        changed = [still for still in self.stills if before.on(still) != self.marking.on(still)]
        if changed and self.still not in changed:
            self.show(changed[0])
        self._settle()


def box_within(still: Still, box: np.ndarray) -> np.ndarray:
    """Return the part of a box that is in the picture. Raises ValueError if that is too small to hold a part."""
    height, width = still.image.shape[:2]
    box = box.clip(-0.5, np.array([width, height] * 2) - 0.5)
    if (box[2:] - box[:2]).min() < _SMALLEST_BOX_PX:
        raise ValueError(
            f"That box is too small. Draw one of at least {_SMALLEST_BOX_PX} pixels a side, in the picture."
        )
    return box
