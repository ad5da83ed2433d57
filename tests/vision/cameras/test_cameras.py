import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

rs = pytest.importorskip("pyrealsense2")
realsense = pytest.importorskip("vision.cameras.realsense")
playback = pytest.importorskip("vision.cameras.realsense_playback")
REAL_RECORDING = Path(__file__).parents[4] / "shared/real-data/realsense/single_depth_color_640x480.bag"
COUNT = 45


def picture(number):
    image = np.zeros((480, 640, 3), np.uint8)
    image[:] = 200, 100, number
    return image


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    """Written through the SDK's software device: RGB colour, and depth whose camera sits 15 mm to one side."""
    path, device, streams = tmp_path_factory.mktemp("realsense") / "caméra 1.db3", rs.software_device(), []
    device.register_info(rs.camera_info.serial_number, "123")
    device.register_info(rs.camera_info.usb_type_descriptor, "2.1")
    for uid, (kind, layout, depth) in enumerate(
        [(rs.stream.depth, rs.format.z16, 2), (rs.stream.color, rs.format.rgb8, 3)]
    ):
        lens, stream, sensor = rs.intrinsics(), rs.video_stream(), device.add_sensor(kind.name)
        lens.width, lens.height, lens.fx, lens.fy, lens.ppx, lens.ppy = 640, 480, 600, 600, 320, 240
        stream.type, stream.fmt, stream.bpp, stream.uid, stream.intrinsics = kind, layout, depth, uid, lens
        stream.width, stream.height, stream.fps = 640, 480, 30
        streams.append((sensor, sensor.add_video_stream(stream), depth))
        sensor.set_metadata(rs.frame_metadata_value.actual_fps, 30000)
    streams[0][0].add_read_only_option(rs.option.depth_units, 0.001)
    apart = rs.extrinsics()
    apart.rotation, apart.translation = np.eye(3).ravel().tolist(), [0.015, 0, 0]
    streams[0][1].register_extrinsics_to(streams[1][1], apart)
    recorder, start_ms = rs.recorder(str(path), device), 1e3 * (time.time() - 100)
    for sensor, profile, _ in streams:
        sensor.open(profile)
        sensor.start(lambda frame: None)
    distances = np.full((480, 640), 500, np.uint16)
    distances[:, 300:] = 300
    kept = [(distances, picture(number)[..., ::-1].copy()) for number in range(COUNT)]
    for number, pair in enumerate(kept):
        for (sensor, profile, depth), pixels in zip(streams, pair, strict=True):
            frame = rs.software_video_frame()
            frame.pixels, frame.stride, frame.bpp, frame.depth_units = pixels, 640 * depth, depth, 0.001
            frame.timestamp, frame.domain = start_ms + number * 1e3 / 30, rs.timestamp_domain.global_time
            frame.frame_number, frame.profile = number + 1, profile.as_video_stream_profile()
            sensor.on_video_frame(frame)
        time.sleep(1 / 30)
    for sensor, _, _ in streams:
        sensor.stop()
        sensor.close()
    del recorder
    return path, start_ms / 1e3


def test_a_recording_plays_whole_as_bgr(recording):
    frames = list(playback.play(recording[0]))
    assert [frame.image[0, 0].tolist() for frame in frames] == [[200, 100, number] for number in range(COUNT)]
    assert np.diff([frame.captured_at for frame in frames]) == pytest.approx(1 / 30, abs=1e-4)


def small_recording(path, streams):
    """Each stream is its kind, its format, the bytes of two pixels, and the numbers of its frames."""
    device, sensors, kept = rs.software_device(), [], []
    for uid, (kind, layout, pixels, _) in enumerate(streams):
        stream, sensor = rs.video_stream(), device.add_sensor(kind)
        stream.type, stream.fmt = getattr(rs.stream, kind), getattr(rs.format, layout)
        stream.bpp, stream.uid, stream.width, stream.height, stream.fps = len(pixels) // 2, uid, 64, 48, 30
        sensors.append((sensor, sensor.add_video_stream(stream)))
    recorder = rs.recorder(str(path), device)
    for sensor, profile in sensors:
        sensor.open(profile)
        sensor.start(lambda frame: None)
    for number in range(6):
        for (sensor, profile), (_, _, pixels, numbers) in zip(sensors, streams, strict=True):
            if number in numbers:
                kept.append(np.tile(np.uint8(pixels), (48, 32)))
                frame = rs.software_video_frame()
                frame.pixels, frame.stride, frame.bpp = kept[-1], 32 * len(pixels), len(pixels) // 2
                frame.timestamp, frame.frame_number = 1e6 + 33 * number, number + 1
                frame.profile = profile.as_video_stream_profile()
                sensor.on_video_frame(frame)
        time.sleep(0.005)
    for sensor, _ in sensors:
        sensor.stop()
        sensor.close()
    del recorder
    return path


LATE_DEPTH = "depth", "z16", [0, 1] * 2, range(4, 6)


@pytest.mark.parametrize(
    ("kind", "layout", "pixels", "bgr"),
    [
        ("color", "rgba8", [255, 0, 0, 9] * 2, [0, 0, 255]),
        ("color", "yuyv", [81, 90, 81, 240], [0, 0, 255]),  # red, by ITU-R BT.601
        ("infrared", "y8", [77] * 2, [77, 77, 77]),
    ],
)
def test_every_picture_plays_in_any_format_though_depth_begins_late(tmp_path, kind, layout, pixels, bgr):
    path = small_recording(tmp_path / "a.db3", [LATE_DEPTH, (kind, layout, pixels, range(6))])
    frames = list(playback.play(path.rename(tmp_path / "A.DB3")))
    assert [frame.number for frame in frames] == [1, 2, 3, 4, 5, 6]
    assert frames[0].image[5, 5].tolist() == pytest.approx(bgr, abs=2)


def test_a_recording_of_depth_alone_is_named(tmp_path):
    with pytest.raises(ValueError, match="neither colour nor infrared"):
        list(playback.play(small_recording(tmp_path / "a.db3", [LATE_DEPTH])))


@pytest.fixture
def plugged_in(recording, monkeypatch):
    """The recording stands in for a live camera. Gives the wall-clock time of its first frame."""
    path, began = recording

    class FromFile(rs.config):
        def enable_device(self, serial):
            self.enable_device_from_file(str(path), repeat_playback=False)

        def enable_stream(self, *_):
            """A recording plays only in its own format."""

    monkeypatch.setattr(realsense, "_serials", lambda: ["123"])
    monkeypatch.setattr(rs, "config", FromFile)
    return began


def test_the_live_driver_aligns_depth_and_puts_exposure_times_on_the_monotonic_clock(plugged_in):
    with closing(realsense.RealSenseCamera(None, (640, 480), 30, depth=True)) as camera:
        frame = camera.read()
        assert (camera.identity, camera.usb) == ("RealSense 123", "2.1")
    age = time.time() - (plugged_in + (frame.number - 1) / 30)
    assert time.monotonic() - frame.captured_at == pytest.approx(age, abs=0.01)
    assert np.isclose(frame.depth[240], 0.3).argmax() == pytest.approx(300 + 600 * 0.015 / 0.3, abs=1.5)


def test_a_frame_stamped_in_the_future_is_given_the_usual_age(plugged_in, monkeypatch):
    with closing(realsense.RealSenseCamera(None, (640, 480), 30, depth=True)) as camera:
        usual = time.monotonic() - camera.read().captured_at
        monkeypatch.setattr(realsense, "time", SimpleNamespace(time=lambda: plugged_in - 5, monotonic=time.monotonic))
        stamp = camera.read().captured_at
        assert time.monotonic() - stamp == pytest.approx(usual, abs=0.3)


@pytest.mark.parametrize("words", ["failed to set power state", "Cannot open '/dev/video0' Permission denied"])
def test_a_realsense_that_may_not_be_used_is_blamed_on_permission(monkeypatch, words):
    def refuse():
        raise RuntimeError(words)

    monkeypatch.setattr(rs, "context", refuse)
    with pytest.raises(OSError, match=f"{words}.*permission.*udev rules"):
        realsense.RealSenseCamera(None, (640, 480), 30, depth=False)


@pytest.mark.skipif(not REAL_RECORDING.exists(), reason="needs a D435's recording, which is not ours to ship")
def test_a_real_d435_bag_plays():
    (frame,) = playback.play(REAL_RECORDING)
    assert frame.image.shape == (480, 640, 3)


def test_what_is_no_recording_is_named(tmp_path):
    (tmp_path / "notes.bag").write_text("hello")
    with pytest.raises(ValueError, match=r"notes\.bag: not a RealSense recording"):
        list(playback.play(tmp_path / "notes.bag"))


@pytest.mark.parametrize(
    ("connected", "serial", "words"),
    [([], None, "No RealSense"), (["1", "2"], None, "one of 1, 2"), (["1"], "2", "2 is not connected")],
)
def test_the_camera_is_never_guessed(monkeypatch, connected, serial, words):
    monkeypatch.setattr(realsense, "_serials", lambda: connected)
    with pytest.raises(OSError, match=words):
        realsense.RealSenseCamera(serial, (640, 480), 30, depth=False)
