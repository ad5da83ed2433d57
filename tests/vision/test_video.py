import socket

import av
import numpy as np
import pytest

from vision.video import read_video

BGR = np.kron(np.random.default_rng(0).integers(0, 256, (2, 3, 3)), np.ones((32, 32, 1))).astype(np.uint8)


def write(path, stamps=range(12), codec="h264", images=None, prepare=None, **options):
    """The stamps are in 25ths of a second."""
    with av.open(path, "w", options=options) as container:
        stream = container.add_stream(codec, rate=25)
        stream.cctx.width, stream.cctx.height, stream.cctx.thread_count = 96, 64, 1
        stream.cctx.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        if prepare:
            prepare(stream)
        for number, stamp in enumerate(stamps):
            frame = av.VideoFrame.from_ndarray(BGR if images is None else images[number], "bgr24")
            frame.pts = stamp
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def times(path):
    return [frame.captured_at for frame in read_video(path)]


def difference(first, second):
    return np.abs(first.astype(int) - second).mean()


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        *((name, "h264") for name in ("vidéo 100%d.MP4", "a.mov", "a.mkv", "a.avi", "a.mts", "a.h264", "a.flv")),
        *[("a.webm", "libvpx"), ("a.wmv", "wmv2"), ("a.mpeg", "mpeg2video"), ("b.avi", "mjpeg"), ("a.mjpeg", "mjpeg")],
    ],
)
def test_frames_are_numbered_and_timed_from_the_first(tmp_path, name, codec):
    frames = list(read_video(write(tmp_path / name, codec=codec)))
    assert [frame.number for frame in frames] == list(range(12))
    assert [frame.captured_at for frame in frames] == pytest.approx(np.arange(12) / 25)
    assert difference(frames[-1].image, BGR) < 6


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "h264"), ("a.mkv", "h264"), ("a.avi", "mjpeg")])
def test_a_variable_rate_gives_each_frame_its_own_time(tmp_path, name, codec):
    stamps = np.array([0, 1, 2, 3, 10, 20, 21, 40])
    assert times(write(tmp_path / name, stamps.tolist(), codec)) == pytest.approx(stamps / 25)


def test_a_video_trimmed_without_encoding_gives_the_frames_that_it_shows(tmp_path):
    path = write(tmp_path / "a.mp4", range(-6, 6))
    with av.open(path) as container:
        assert container.streams.video[0].frames == 12
    assert times(path) == pytest.approx(np.arange(6) / 25)


def test_time_goes_on_through_joined_clips(tmp_path):
    path = write(tmp_path / "a.ts")
    path.write_bytes(2 * path.read_bytes())
    assert times(path) == pytest.approx(np.arange(24) / 25)


def test_a_repeated_stamp_does_not_put_off_later_frames(tmp_path):
    with av.open(write(tmp_path / "a.mkv", range(4), "mjpeg")) as source, av.open(tmp_path / "b.mkv", "w") as copy:
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet, stamp_ms in zip(source.demux(), [0, 40, 40, 120], strict=False):
            packet.stream, packet.pts, packet.dts = stream, stamp_ms, stamp_ms
            copy.mux(packet)
    assert times(tmp_path / "b.mkv") == pytest.approx([0, 0.04, 0.06, 0.12])


def test_a_video_written_as_a_stream_is_whole(tmp_path):
    assert len(times(write(tmp_path / "a.webm", codec="libvpx", live="1"))) == 12


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_phones_video_is_turned_and_mirrored_as_a_player_does(tmp_path, turns, mirrored):
    path = write(tmp_path / "a.mp4", [0], prepare=lambda stream: stream.set_display_rotation(90 * turns, mirrored))
    (frame,) = read_video(path)
    assert difference(frame.image, np.rot90(BGR, turns)[:, :: -1 if mirrored else 1]) < 6


def test_wide_pixels_are_made_square(tmp_path):
    (frame,) = read_video(write(tmp_path / "a.mp4", [0], prepare=lambda s: setattr(s.cctx, "sample_aspect_ratio", 2)))
    assert difference(frame.image, BGR.repeat(2, axis=1)) < 6


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "h264"), ("a.mkv", "h264"), ("a.avi", "mjpeg")])
def test_a_cut_off_video_gives_its_frames_and_then_is_named(tmp_path, name, codec):
    noise = np.random.default_rng(0).integers(0, 256, (12, 64, 96, 3), np.uint8)
    index_first = {"movflags": "faststart"} if name == "a.mp4" else {}
    path, frames = write(tmp_path / name, codec=codec, images=noise, **index_first), []
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(ValueError, match=f"{name}: the video breaks off"):
        frames.extend(read_video(path))
    assert 4 <= len(frames) <= 9


def test_a_video_whose_index_was_never_written_is_named(tmp_path):
    path = write(tmp_path / "a.mp4")
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(ValueError, match=r"a\.mp4: not a readable video"):
        times(path)


def test_huge_frames_are_refused_from_the_header(tmp_path):
    (tmp_path / "a.y4m").write_text("YUV4MPEG2 W12000 H12000 F25:1 C420\n")
    with pytest.raises(ValueError, match="120 megapixels"):
        times(tmp_path / "a.y4m")


def test_a_playlist_is_not_followed(tmp_path):
    write(tmp_path / "other.mp4")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        lists = {
            "a.mp4": "ffconcat version 1.0\nfile other.mp4\n",
            "a.m3u8": f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{url}\n#EXT-X-ENDLIST\n",
        }
        for name, text in lists.items():
            (tmp_path / name).write_text(text)
            with pytest.raises(ValueError, match="not a readable video"):
                times(tmp_path / name)
        with pytest.raises(BlockingIOError):
            server.accept()
