"""Labels a clip with the detector itself.

A cap that is confidently seen in some frames is followed through the frames before and after, where the detector
is unsure of it. Those are the frames that it has something to learn from.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from vision.cap import Cap
from vision.detector import Detector
from vision.frame import Frame
from vision.tracker import GATE, SIZE_RATIO, Track

MAX_GAP_S = 0.5
DOUBTFUL = 0.6
"""As a share of the threshold: a detection above this may well be a cap, so its frame must not call it background."""
ONE_IN = 20
"""A chain is a cap if at least one in this many of its sightings is confident: one fluke is not enough."""


@dataclass
class _Chain:
    """One object's sightings, by frame number."""

    track: Track
    caps: dict[int, Cap] = field(default_factory=dict)
    width_px: float = 0.0


def label_clip(frames: Iterable[Frame], detector: Detector, threshold: float) -> dict[int, list[Cap]]:
    """The caps in each frame whose labels can be trusted. `detector` should report down to a very low confidence."""
    chains: list[_Chain] = []
    labels: dict[int, list[Cap]] = {}
    live: list[_Chain] = []
    for frame in frames:
        labels[frame.number] = []
        live = [chain for chain in live if frame.captured_at - chain.track.seen_at <= MAX_GAP_S]
        for cap in detector.detect(frame.image):
            chain = _continued(live, cap, frame)
            if chain is None:
                chain = _Chain(Track(cap.centre, frame.captured_at))
                chains.append(chain)
                live.append(chain)
            chain.track, chain.width_px = chain.track.seen(cap.centre, frame.captured_at), cap.width_px
            chain.caps[frame.number] = cap

    untrusted: set[int] = set()
    for chain in chains:
        if ONE_IN * sum(cap.confidence >= threshold for cap in chain.caps.values()) >= len(chain.caps):
            for number, cap in chain.caps.items():
                labels[number].append(cap)
            untrusted |= set(range(min(chain.caps), max(chain.caps))) - set(chain.caps)
        else:
            untrusted |= {number for number, cap in chain.caps.items() if cap.confidence >= DOUBTFUL * threshold}
    # A frame with nothing found may be the very one whose caps the detector cannot see.
    return {number: caps for number, caps in labels.items() if caps and number not in untrusted}


def _continued(live: list[_Chain], cap: Cap, frame: Frame) -> _Chain | None:
    def distance(chain: _Chain) -> float:
        return float(np.hypot(*(chain.track.at(frame.captured_at) - cap.centre))) / cap.width_px

    alike = [c for c in live if frame.number not in c.caps and 1 / SIZE_RATIO < cap.width_px / c.width_px < SIZE_RATIO]
    return min((chain for chain in alike if distance(chain) < 1.5 * GATE), key=distance, default=None)
