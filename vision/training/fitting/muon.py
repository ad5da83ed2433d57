"""Muon: momentum whose step is made orthogonal, so that every direction of a layer's weights learns alike.

torch's and ultralytics' versions work in bfloat16, which takes seconds a step on a processor that emulates it.
"""

from collections import defaultdict
from collections.abc import Sequence

import torch

MOMENTUM = 0.9
QUINTIC = (3.4445, -4.7750, 2.0315)
"""Five rounds of this polynomial take every singular value to about 1 (Jordan et al., 2024)."""


class Muon(torch.optim.Optimizer):
    def __init__(self, parameters: Sequence[torch.Tensor]) -> None:
        super().__init__(parameters, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        by_shape = defaultdict(list)  # layers of one shape are done together, which saves a GPU most of its calls
        for weight in group["params"]:
            if weight.grad is not None:
                by_shape[weight.shape].append(weight)
        for weights in by_shape.values():
            gradients = torch.stack([weight.grad for weight in weights])
            mean = self.state[weights[0]].setdefault("mean", torch.zeros_like(gradients)).lerp_(gradients, 1 - MOMENTUM)
            directions = orthogonalised(gradients.lerp(mean, MOMENTUM).flatten(2)).reshape(gradients.shape)
            torch._foreach_sub_(weights, list(directions), alpha=group["lr"])


def orthogonalised(matrices: torch.Tensor) -> torch.Tensor:
    """Each of a stack of matrices, with all its singular values near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    a, b, c = QUINTIC
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = torch.baddbmm(matrices, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), matrices, beta=a)
    return matrices
