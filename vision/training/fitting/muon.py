"""Muon: momentum whose step is made orthogonal, so that every direction of a layer's weights learns alike.

torch's and ultralytics' versions work in bfloat16, which takes seconds a step on a processor that emulates it.
"""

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
        for weight in group["params"]:
            if weight.grad is not None:
                mean = self.state[weight].setdefault("mean", torch.zeros_like(weight)).lerp_(weight.grad, 1 - MOMENTUM)
                direction = orthogonalised(weight.grad.lerp(mean, MOMENTUM).flatten(1))
                weight.sub_(direction.reshape(weight.shape), alpha=group["lr"])


def orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    a, b, c = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
