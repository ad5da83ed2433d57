"""8-bit convolutions for the search of a whole frame, where a rough answer is enough and most of the time goes.

The range of each convolution's input is measured once, at export, and kept in the model's own metadata.
"""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np

from vision.offline import import_openvino

_KEY = "capgrasp_input_ranges_1"
_LARGEST_WEIGHT = 63
"""7 bits, not 8: AVX2 adds pairs of products in 16 bits, which would saturate."""
_MIN_CHANNELS = 16
"""Narrower layers give the scores and keypoints themselves, cost little, and stay exact."""


def calibrate(model: Any, images: Iterable[np.ndarray]) -> None:
    """Note in `model` what its convolutions are fed for these BGR images."""
    openvino, convolutions = import_openvino(), _convolutions(model)
    probe = openvino.Model([layer.input_value(0) for layer in convolutions], model.get_parameters()).clone()
    run = openvino.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    seen = [run(image[None, ..., ::-1].transpose(0, 3, 1, 2) / np.float32(255)).to_tuple() for image in images]
    ranges = [np.percentile(fed, (0.001, 99.999)).tolist() for fed in zip(*seen, strict=True)]
    model.set_rt_info(json.dumps({c.friendly_name: each for c, each in zip(convolutions, ranges, strict=True)}), _KEY)


def quantised(model: Any) -> Any:
    """A copy that OpenVINO runs in 8 bits, or the model itself if it was not calibrated."""
    if not model.has_rt_info(_KEY):
        return model
    ops, ranges, model = import_openvino().opset13, json.loads(model.get_rt_info(_KEY).astype(str)), model.clone()
    for layer in _convolutions(model):
        low, high = ranges[layer.friendly_name]
        step = (high - min(low, 0)) / 254
        low = np.floor(min(low, 0) / step) * step  # so that zero, with which images are padded, is one of the levels
        limits = np.float32(low), np.float32(low + 255 * step)
        layer.input(0).replace_source_output(ops.fake_quantize(layer.input_value(0), *limits, *limits, 256).output(0))

        source = layer.input_value(1).get_node()  # the weights, or their conversion from 16 bits
        weights = (source.input_value(0).get_node() if source.inputs() else source).get_data().astype(np.float32)
        scale = np.abs(weights).max(axis=(1, 2, 3), keepdims=True).clip(1e-12) / _LARGEST_WEIGHT
        whole = ops.convert(ops.constant(np.round(weights / scale).astype(np.int8)), "f32")
        layer.input(1).replace_source_output(ops.multiply(whole, ops.constant(scale)).output(0))
    return model


def _convolutions(model: Any) -> list[Any]:
    layers = [layer for layer in model.get_ordered_ops() if layer.get_type_name() == "Convolution"]
    return [layer for layer in layers if layer.input(1).get_shape()[0] >= _MIN_CHANNELS]
