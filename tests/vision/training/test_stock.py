from dataclasses import replace

import numpy as np
import pytest

from vision.synthetic.clutter import coin
from vision.synthetic.sprite import draw
from vision.synthetic.stock import Stock


@pytest.mark.parametrize(("is_cap", "confidences", "odds"), [(False, [0.0, 0.6], 5), (True, [0.9, 0.25], 3)])
def test_the_sprite_that_fools_the_model_is_dealt_most(is_cap, confidences, odds):
    rng = np.random.default_rng(0)
    old, easy, hard = (replace(draw(coin(rng), rng), is_cap=is_cap, rim=np.zeros((4, 2))) for _ in range(3))
    stock = Stock(2)
    stock.add([old], None, rng)
    stock.add([easy, hard], lambda images: np.array(confidences), rng)
    dealt = [stock.any(rng) for _ in range(1000)]
    assert not any(sprite is old for sprite in dealt)
    assert np.mean([sprite is hard for sprite in dealt]) == pytest.approx(odds / (odds + 1), abs=0.04)
