from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from mcap.reader import make_reader
from mcap.writer import Writer

from app.cells.cell import Progress, Provenance
from app.recording.options import Options
from app.recording.writer.recorder import Recorder
from grasp.model.faults import Code, Fault, Halt
from grasp.model.order import Request
from grasp.model.phases import Phase
from grasp.runtime.loop import run
from tests.geometric_cell import GeometricCell
from vision.frame import Frame

NOISE = np.random.default_rng(0).integers(0, 255, (96, 128, 3), np.uint8)
UNPLUGGED = Fault(Code.CAMERA_LOST, "The camera is <unplugged>. Plug it in.")


class Stage:
    """The geometric cell as the recorder sees a real one, with a small picture of noise for every frame."""

    title, simulator = "a <b>staged</b> cell", None

    def __init__(self, calibration):
        self.cell, self.origin, self.image = (
            GeometricCell(1, calibration=calibration),
            Provenance(cell_file="format = 1\n"),
            NOISE,
        )
        self.cell.world.refill()
        self.steps = []

    def picture(self):
        exposure = self.cell.world.delivered
        return Frame(np.roll(self.image, 3 * exposure.number), exposure.time, exposure.number)

    def pick(self, picks, each_step=lambda job: None, stop=lambda: None, asks=Request, **options):
        job = self.cell.job(picks, **options)
        for step in run(job, self.cell, self.cell, stop, asks):
            each_step(job)
            self.steps.append(step)
            yield Progress.of(job, step)
        if job.halt:
            raise job.halt

    def record(self, path, job, **options):
        """Returns the warnings."""
        recorder = Recorder(path, self, Options(**options))
        for _ in recorder.follow(step for step in job):
            pass
        return recorder.warnings()


@pytest.fixture
def stage(taught_once):
    return Stage(taught_once)


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).with_name("samples")


@pytest.fixture(scope="session")
def eventful(taught_once, tmp_path_factory):
    """Two jobs in one file: a placed cap with a pause and a lost cap; then a placed cap and a camera's fault."""
    stage, path = Stage(taught_once), tmp_path_factory.mktemp("recordings") / "nuit à l'usine.mcap"
    read = stage.cell.read

    def asks():
        return Request(paused=20 <= len(stage.steps) < 30, speed=0.9 if len(stage.steps) < 100 else 1.0)

    def lose_the_second(job):
        stage.cell.doctor = lambda caps, look: [] if look.locked and len(job.attempts.ended) == 1 else caps

    def unplug(job):
        if job.attempts.ended and job.phase is Phase.DESCENDING:
            stage.cell.read = lambda: replace(read(), camera_fault=UNPLUGGED)

    def jobs():
        yield from stage.pick(2, lose_the_second, asks=asks)
        stage.cell.doctor = lambda caps, look: caps
        yield from stage.pick(2, unplug)

    with pytest.raises(Halt, match="unplugged"):
        stage.record(path, jobs())
    return SimpleNamespace(path=path, steps=stage.steps)


@pytest.fixture
def rewritten(tmp_path):
    """Copies a recording with the mcap library, in chunks of that library's own making, with changes."""

    def rewrite(path, change=lambda topic, message: message.data, **header):
        with path.open("rb") as file, (tmp_path / "rewritten.mcap").open("wb") as copy:
            reader, writer, channels = make_reader(file), Writer(copy), {}
            writer.start()
            for metadata in reader.iter_metadata():
                writer.add_metadata(metadata.name, metadata.metadata | header)
            for schema, channel, message in reader.iter_messages():
                if channel.id not in channels:
                    schema_id = writer.register_schema(schema.name, schema.encoding, schema.data)
                    channels[channel.id] = writer.register_channel(channel.topic, channel.message_encoding, schema_id)
                data = change(channel.topic, message)
                writer.add_message(channels[channel.id], message.log_time, data, message.log_time, message.sequence)
            writer.finish()
        return Path(copy.name)

    return rewrite
