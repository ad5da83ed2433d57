import numpy as np
import pytest

from grasp.teach.table_plane import fit_plane, height_of


@pytest.mark.parametrize("seed", range(10))
def test_a_patch_gives_the_tables_height_whatever_stands_on_a_third_of_it(seed):
    rng = np.random.default_rng(seed)
    xy, slope = rng.uniform(-0.04, 0.04, (200, 2)), np.tan(np.radians(rng.uniform(-2.1, 2.1, 2)))
    heights = 0.1 + xy @ slope + rng.normal(0, 0.0002, 200) + 0.012 * (xy[:, 0] > 0.015)
    assert height_of(np.c_[xy, heights], np.zeros(2)) == pytest.approx(0.1, abs=1e-4)


def test_points_along_one_line_give_no_height_and_no_plane():
    line = np.outer(np.linspace(-0.04, 0.04, 100), [1, 0.5, 0])
    assert height_of(line, np.zeros(2)) is None
    assert fit_plane(line) is None


def test_a_warped_table_is_no_plane():
    corners = np.array([(0.1, 0, 0), (0, 0.1, 0), (-0.1, 0, 0), (0, -0.1, 0.0)])
    assert fit_plane(corners).normal == pytest.approx([0, 0, 1])
    assert fit_plane(corners + np.outer([1, 0, 0, 0], [0, 0, 0.006])) is None
