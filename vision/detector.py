"""Finds the caps in a picture: a quick search of all of it, then each candidate's close look, appearance and rim."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from vision.appearance import Appearance, AppearanceReader
from vision.cap import Cap, overlap, probability, side_midpoints, whole_in
from vision.cut_out import cut_out, square_around
from vision.frame import resized
from vision.network import CROP_PX, SAME_CAP_OVERLAP, Network
from vision.parts.classifier import PartClassifier
from vision.parts.examples import DEFAULT_NAME, Example, Parts
from vision.rim import RimFitter

DEFAULT_CONFIDENCE = 0.5
CANDIDATE_CONFIDENCE = 0.05
WEAK_CONFIDENCE = 0.08
SECOND_OPINION = 0.35
"""The least confidence that counts in a thorough search. Below it, the other light mostly finds nuts and blocks."""
MAX_CAPS = 300
SEARCH_SCALE = 0.6
"""The network knows caps from about 12 to 130 px wide, so at this scale it finds those from 20 px."""
MAX_SEARCH_PX = 1344
WIDEST_STEP = 6
CLOSE_CAP_PX = 48
"""How wide a cap is made for the close look: the size that the network has seen most."""
DOUBTFUL = (0.15, 0.7)
"""A candidate between these confidences gets further looks."""
TURNS = ((45, 1.15), (160, 0.85))
"""Their angles in degrees, and their zoom."""
CUT_OFF = 0.7
"""The share of its confidence that is left to what the frame's edge cuts: the end of any tube may look like a cap."""
APPEARANCE_SHARE = 0.25
"""The weight of the appearance network's log-odds in a confidence. The rest is YOLO's."""
_LEAST_SCORE = 0.01
_IN_THE_WAY = 0.15  # the least score of a cap that is no part, for the fingers to keep clear of it
_SAME_THING = 0.3  # of overlap
_EVEN_LIGHT, _DARKEST = 150.0, 20.0  # grey levels


class Detector:
    """Use it from one thread at a time. Raises ValueError for weights that are not a model of caps."""

    def __init__(
        self,
        weights: Path | None = None,
        confidence: float = DEFAULT_CONFIDENCE,
        threads: int | None = None,
        exact: bool = False,
        parts: Parts | None = None,
    ) -> None:
        if not 0 <= confidence <= 1:
            raise ValueError(f"confidence must be from 0 to 1, not {confidence}")
        self.confidence = confidence
        self._network = Network(weights, threads, exact)
        self._rim, self._appearance = RimFitter(), AppearanceReader(threads, exact)
        # A model of the user's own may know caps that the appearance network has never seen.
        self._appearance_share = APPEARANCE_SHARE if weights is None else 0.0
        self._embeddings: WeakKeyDictionary[Example, Appearance] = WeakKeyDictionary()
        self.know(parts)

    def know(self, parts: Parts | None) -> None:
        """Find these parts from now on, or with None, bottle caps."""
        self._classifier: PartClassifier | None = None
        if parts:
            looks = [self._appearance_of(example) for example in parts.examples]
            opinions = [self._cap_log_odds(it.cap_score, look) for it, look in zip(parts.examples, looks, strict=True)]
            embeddings, names = np.array([look.embedding for look in looks]), [it.name for it in parts.examples]
            self._classifier = PartClassifier(embeddings, np.array(opinions), names)

    @property
    def knows_parts(self) -> bool:
        return self._classifier is not None

    def detect(self, image: np.ndarray, weak: bool = False, thorough: bool = False, others: bool = False) -> list[Cap]:
        """Return every cap or known part in a BGR image, the surest first. With `weak`, add whatever might be one.

        With `thorough`, which takes four times as long, it also finds those that are small or in shadow. With `others`,
        the bottle caps that are none of the known parts follow, each with `is_part` false.
        """
        least, any_round = min(WEAK_CONFIDENCE, self.confidence) if weak else self.confidence, self.knows_parts
        caps = [self.judged(image, self._confirmed(image, it, any_round)) for it in self.search(image)]
        if thorough:
            other = _with_shadows_lifted(image)
            candidates = _distinct(self.search(other, 1.0) + caps)
            again = (self.judged(other, self._confirmed(other, it, any_round)) for it in candidates)
            caps += [cap for cap in again if cap.confidence >= min(SECOND_OPINION, self.confidence)]
        found = self._finished(image, caps, least)
        if not (others and any_round):
            return found
        bystanders = _distinct([replace(cap, confidence=cap.cap_score, name=None, is_part=False) for cap in caps])
        apart = [cap for cap in bystanders if all(overlap(cap.box, part.box) < _SAME_THING for part in found)]
        return found + [cap for cap in apart if cap.confidence >= _IN_THE_WAY and not _inside(cap, found)]

    def propose(self, image: np.ndarray) -> list[Cap]:
        """Return whatever might be a round part of any kind, with the confidence that it is one. None is judged."""
        candidates = self._search(image, SEARCH_SCALE, any_round=True)
        return self._finished(image, [self._confirmed(image, it, any_round=True) for it in candidates], 0.0)

    def judged(self, image: np.ndarray, proposal: Cap) -> Cap:
        """Return a proposal with its traits, its class, and the confidence that it is a cap or a known part."""
        look = self._appearance.read(cut_out(image, proposal.box))
        log_odds = self._cap_log_odds(proposal.cap_score, look)
        name: str | None = DEFAULT_NAME
        if self._classifier:
            log_odds, name = self._classifier.log_odds(look.embedding, log_odds), self._classifier.name(look.embedding)
        return replace(proposal, confidence=float(probability(log_odds)), traits=look.traits, name=name)

    def class_of(self, example: Example) -> str | None:
        """Return which of the known parts this is, if it is one."""
        look = self._appearance_of(example)
        opinion = self._cap_log_odds(example.cap_score, look)
        is_known = self._classifier and self._classifier.log_odds(look.embedding, opinion) > 0
        return self._classifier.name(look.embedding) if self._classifier and is_known else None

    def cap_score_of(self, image: np.ndarray, box: np.ndarray) -> float:
        """Return the network's score for a bottle cap in a box that it did not propose."""
        return self._confirmed(image, Cap(0.0, True, box, side_midpoints(box), 0.0), any_round=True).cap_score

    def search(self, image: np.ndarray, first_scale: float = SEARCH_SCALE) -> list[Cap]:
        """Return whatever might be a cap, or with known parts, any round part. It is quick and rough."""
        return self._search(image, first_scale, self.knows_parts)

    def look(self, image: np.ndarray, centre: np.ndarray, width_px: float) -> list[Cap]:
        """Return the round things within about one width of the pixel `centre`, where such a cap is expected.

        In shadow a cap may pass for a coin. Where it is expected, that it is round is enough.
        """
        return self._look(image, centre, width_px, any_round=True)

    def refine(self, image: np.ndarray, cap: Cap) -> Cap:
        """Return the cap with its keypoints fitted to its rim's edge, where that can be done."""
        return self._rim.refine(image, cap)

    def _search(self, image: np.ndarray, first_scale: float, any_round: bool) -> list[Cap]:
        """Each further, smaller pass finds those that were too large for the last."""
        longest = max(image.shape[:2])
        first = min(first_scale * longest, MAX_SEARCH_PX)
        passes = 1 + max(0, math.ceil(math.log(first / CROP_PX, WIDEST_STEP)))
        found, scale = [], 1.0
        for side in np.geomspace(first, CROP_PX, passes):
            image, scale = resized(image, side / longest / scale), side / longest
            seen = self._network.find(image, CANDIDATE_CONFIDENCE, any_round)
            found += [cap.moved(1 / scale, np.zeros(2)) for cap in seen]
        return _distinct(found)[:MAX_CAPS]

    def _look(self, image: np.ndarray, centre: np.ndarray, width_px: float, any_round: bool) -> list[Cap]:
        crop, scale, corner = square_around(image, centre, width_px * CROP_PX / CLOSE_CAP_PX, CROP_PX)
        return [cap.moved(1 / scale, corner) for cap in self._network.find(crop, CANDIDATE_CONFIDENCE, any_round)]

    def _confirmed(self, image: np.ndarray, candidate: Cap, any_round: bool) -> Cap:
        """The close look's view of a candidate, with the mean scores of all the looks at it."""
        seen = self._look(image, _middle(candidate), candidate.width_px, any_round)
        close = max(seen, key=lambda cap: overlap(cap.box, candidate.box), default=None)
        if close is None or overlap(close.box, candidate.box) < 0.4:
            close = replace(candidate, confidence=0.0, cap_score=0.0)
        cap_scores = [candidate.cap_score, close.cap_score]
        if DOUBTFUL[0] < np.mean(cap_scores) < DOUBTFUL[1]:
            cap_scores += self._turned_scores(image, close)
        share = 1 if whole_in(image, close.box) else CUT_OFF
        confidence = share * (candidate.confidence + close.confidence) / 2
        return replace(close, confidence=confidence, cap_score=share * float(np.mean(cap_scores)))

    def _turned_scores(self, image: np.ndarray, cap: Cap) -> Iterator[float]:
        """A cap is one from every side. What only resembles one seldom does so at another angle and size."""
        crop, _, _ = square_around(image, _middle(cap), cap.width_px * 2 * CROP_PX / CLOSE_CAP_PX, 2 * CROP_PX)
        for degrees, zoom in TURNS:
            turn = cv2.getRotationMatrix2D((CROP_PX - 0.5,) * 2, degrees, zoom) - np.array([0, 0, CROP_PX / 2])
            box = CROP_PX / 2 + zoom * CLOSE_CAP_PX / 2 * np.array([-1, -1, 1, 1])
            seen = self._network.find(cv2.warpAffine(crop, turn, (CROP_PX, CROP_PX)), CANDIDATE_CONFIDENCE)
            yield max((other.cap_score for other in seen if overlap(other.box, box) > 0.25), default=0.0)

    def _finished(self, image: np.ndarray, caps: list[Cap], least: float) -> list[Cap]:
        caps = _distinct(caps)
        return [self.refine(image, cap) for cap in caps if cap.confidence >= least and not _inside(cap, caps)]

    def _cap_log_odds(self, cap_score: float, look: Appearance) -> float:
        """The two networks have learned from different beginnings, and seldom make the same mistake."""
        score = min(max(cap_score, _LEAST_SCORE), 1 - _LEAST_SCORE)
        own = math.log(score / (1 - score))
        return own + self._appearance_share * (look.cap_log_odds - own)

    def _appearance_of(self, example: Example) -> Appearance:
        """Each example is read once, so that learning one more takes no longer than that."""
        if example not in self._embeddings:
            self._embeddings[example] = self._appearance.read(example.cut_out)
        return self._embeddings[example]


def _with_shadows_lifted(image: np.ndarray) -> np.ndarray:
    coarse = cv2.resize(image.max(axis=2), None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    light = cv2.resize(cv2.GaussianBlur(coarse.astype(np.float32), (0, 0), 4), image.shape[1::-1])
    return cv2.convertScaleAbs(image * (_EVEN_LIGHT / np.maximum(light, _DARKEST))[..., None])


def _middle(cap: Cap) -> np.ndarray:
    return np.asarray((cap.box[:2] + cap.box[2:]) / 2)


def _inside(cap: Cap, others: list[Cap]) -> bool:
    """Whether this is only a part of a likelier cap, such as a round logo or a liner."""
    likelier = np.reshape([other.box for other in others if other.confidence > cap.confidence], (-1, 4))
    slack = 0.1 * cap.width_px
    return bool(((likelier[:, :2] < cap.box[:2] + slack) & (likelier[:, 2:] > cap.box[2:] - slack)).all(axis=1).any())


def _distinct(caps: list[Cap]) -> list[Cap]:
    """The most confident of each group that marks the same cap, in falling order."""
    boxes = [[*cap.box[:2], *(cap.box[2:] - cap.box[:2])] for cap in caps]
    return [caps[index] for index in cv2.dnn.NMSBoxes(boxes, [cap.confidence for cap in caps], 0, SAME_CAP_OVERLAP)]
