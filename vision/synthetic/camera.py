"""What light, a lens and a cheap sensor do to a scene."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.synthetic import paint


def photograph(scene: np.ndarray, rng: Generator) -> np.ndarray:
    size = len(scene)
    if rng.random() < 0.15:  # a small cap, which the close look enlarges together with its noise
        coarse = int(size * rng.uniform(0.4, 0.8))
        scene = cv2.resize(scene, (coarse, coarse), interpolation=cv2.INTER_AREA)
        return cv2.resize(_through_a_camera(scene, 0.8, rng), (size, size))
    return _through_a_camera(scene, 1.7, rng)


def _through_a_camera(scene: np.ndarray, most_blur_px: float, rng: Generator) -> np.ndarray:
    size = len(scene)
    light = 1 + rng.uniform(0, 0.15) * paint.noise(rng, size, rng.uniform(2, 4))
    if rng.random() < 0.25:  # the shadow of an arm or a tray's wall
        light *= 1 - rng.uniform(0.15, 0.6) * (paint.noise(rng, size, 3) * paint.log_uniform(rng, 1, 60)).clip(0, 1)
    exposure = [rng.uniform(0.8, 1.15), rng.uniform(0.2, 0.8), rng.uniform(1.15, 1.7)][
        rng.choice(3, p=[0.65, 0.2, 0.15])
    ]
    image = cv2.multiply(
        scene, cv2.merge([light * float(exposure * cast) for cast in rng.normal(1, 0.05, 3)]), dtype=cv2.CV_8U
    )

    lens = rng.random()
    if lens < 0.45:
        image = cv2.GaussianBlur(image, (0, 0), paint.log_uniform(rng, 0.4, most_blur_px))
    elif lens < 0.55:
        streak, reach = np.zeros((9, 9), np.float32), rng.integers(-4, 5, 2)
        cv2.line(streak, (4 - reach).tolist(), (4 + reach).tolist(), (1,))
        image = cv2.filter2D(image, -1, streak / streak.sum())
    if rng.random() < 0.3:  # phones sharpen
        amount = rng.uniform(0.3, 1.5)
        image = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (0, 0), rng.uniform(0.8, 2)), -amount, 0)

    level = np.linspace(0, 1, 256) ** paint.log_uniform(rng, 0.7, 1.5)
    level += rng.uniform(-0.3, 0.8) * (level**2 * (3 - 2 * level) - level)
    haze = rng.uniform(0, 0.3) * (rng.random() < 0.25)
    image = cv2.LUT(image, (255 * (level + haze * (0.7 - level))).astype(np.uint8))
    grey = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    saturation = rng.uniform(0.6, 1.3) * (rng.random() > 0.04)
    image = cv2.addWeighted(image, saturation, grey, 1 - saturation, 0)
    if rng.random() < 0.6:
        grain = rng.integers(0, 256, image.shape, np.uint8)
        amount = paint.log_uniform(rng, 0.01, 0.12)
        image = cv2.addWeighted(image, 1, grain, amount, -127.5 * amount)
    if rng.random() < 0.5:
        _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 96))])
        image = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return image
