"""In a process of its own, since torch crashes in one that has rendered with OpenGL."""

import subprocess
import sys

SCRIPT = """
import sys, pathlib, numpy, timm, torch
from vision.synthetic.cut_outs import CutOuts
from vision.training.fitting import appearance, batches, detector

torch.manual_seed(0)
rng, cpu = numpy.random.default_rng(0), torch.device("cpu")
model = appearance.AppearanceNetwork(timm.create_model("test_efficientnet", num_classes=0))
batch = next(batches.loaded(appearance.CutOutBatches(CutOuts(rng, [], []), rng, 4), cpu))
learner = appearance.Learner(model, detector.Schedule(12, 1e-3, 1), 0.0, cpu)
losses = [float(learner.learn(batch, step).sum()) for step in range(12)]
appearance.export(model, path := pathlib.Path(sys.argv[1]))

from vision.network import compile_model, infer, read_model, taking_images
pixels = (255 * batch["img"][0]).round().byte().permute(1, 2, 0).flip(-1).contiguous().numpy()
exported = infer(compile_model(taking_images(read_model(path), pixels.shape[:2]), 1, exact=True), pixels)
print(losses[0], losses[-1], numpy.abs(exported - model(batch["img"][:1])[0].detach().numpy()).max())
"""


def test_a_batch_is_learned_and_the_export_gives_what_torch_does(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, tmp_path / "a.xml"], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    first, last, difference = map(float, done.stdout.split())
    assert last < 0.9 * first
    assert difference < 0.02
