"""torch runs in its own process: it crashes in one that has rendered with OpenGL."""

import subprocess
import sys

import numpy as np

SINGULAR_VALUES = """
import torch
from vision.training.fitting.muon import orthogonalised
torch.manual_seed(0)
for shape in ((16, 90), (90, 16)):
    matrix = torch.randn(shape) * torch.logspace(-1, 0, shape[1])
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    print(*(left.T @ orthogonalised(matrix[None])[0] @ right.T).diag().tolist())
"""


def test_a_step_keeps_the_gradients_directions_and_evens_out_their_lengths():
    done = subprocess.run([sys.executable, "-c", SINGULAR_VALUES], capture_output=True, text=True, check=True)
    lengths = np.array(done.stdout.split(), float)
    assert len(lengths) == 32
    assert 0.6 < lengths.min() <= lengths.max() < 1.25
