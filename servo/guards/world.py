"""A finite world to train a Q-network in, and the network."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from servo import learned


@dataclass(frozen=True, eq=False)
class TrainingWorld:
    """A deterministic decision process. The last three tables are indexed by state and action."""

    observations: np.ndarray  # (states, inputs): what the network is shown
    discount: float
    successor: np.ndarray
    reward: np.ndarray
    ends: np.ndarray


@dataclass(frozen=True, eq=False)
class QNetwork:
    """Fully connected layers with ReLU between them."""

    layers: tuple[tuple[np.ndarray, np.ndarray], ...]  # weights (inputs, outputs) and biases

    @staticmethod
    def load(path: Path) -> QNetwork:
        arrays = learned.load(path)
        return QNetwork(tuple((arrays[f"weights{i}"], arrays[f"biases{i}"]) for i in range(len(arrays) // 2)))

    def arrays(self) -> Mapping[str, np.ndarray]:
        return {
            f"{name}{i}": array
            for i, layer in enumerate(self.layers)
            for name, array in zip(("weights", "biases"), layer, strict=True)
        }

    def greedy(self, observations: np.ndarray) -> np.ndarray:
        """The action of highest value for each observation (..., inputs)."""
        for weights, biases in self.layers[:-1]:
            observations = np.maximum(observations @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return (observations @ weights + biases).argmax(-1)
