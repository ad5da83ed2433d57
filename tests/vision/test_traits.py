from collections import Counter

import numpy as np
import pytest
from PIL import ImageColor

from tests.vision.test_detector import on_paper
from vision.synthetic import caps
from vision.traits import Colour, commonest_colour


@pytest.mark.parametrize("colour", list(Colour))
def test_each_name_fits_the_web_colour_of_that_name(colour):
    web = {"orange": "darkorange", "brown": "saddlebrown"}.get(colour, colour)
    assert commonest_colour(np.array(ImageColor.getrgb(web)[::-1]) / 255) is colour


def test_bright_metal_is_grey_and_the_commonest_paint_wins():
    assert commonest_colour([0.8, 0.8, 0.8], is_metal=True) is Colour.GREY
    assert commonest_colour([(0, 0, 1), (1, 0, 0), (0.9, 0.1, 0)]) is Colour.BLUE


def test_the_detector_tells_the_colour_and_the_side_of_drawn_caps(detector):
    rng, right = np.random.default_rng(6), Counter()
    for _ in range(60):
        image, sprite = on_paper(caps.screw_cap(rng), rng)
        for cap in detector.detect(image)[:1] if sprite.rim is not None else ():
            right.update(caps=1, colour=cap.traits.colour is sprite.traits.colour)
            right.update(side=cap.traits.open_side_up is sprite.traits.open_side_up)
    assert right["caps"] > 35
    assert right["side"] > 0.9 * right["caps"]
    assert right["colour"] > 0.75 * right["caps"]  # drawn colours fill the whole range, so many lie between two names
