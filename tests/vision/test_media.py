import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from vision.media import make_empty_folder, media_files, read_photo, write_photo

pillow_heif.register_heif_opener()
RGB = np.kron(np.random.default_rng(0).integers(0, 256, (2, 3, 3)), np.ones((32, 32, 1))).astype(np.uint8)
BGR = RGB[..., ::-1]


def difference(first, second):
    return np.abs(first.astype(int) - second).mean()


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("capsule é 1.JPG", "RGB"),
        ("a.jpg", "CMYK"),
        ("a.png", "RGBA"),
        ("a.png", "P"),
        ("a.tiff", "RGB"),
        ("a.webp", "RGB"),
        ("a.bmp", "RGB"),
        ("a.gif", "P"),
        ("a.HEIC", "RGB"),
        ("a.avif", "RGB"),
        ("a.jp2", "RGB"),
        ("a.tga", "RGB"),
        ("a.qoi", "RGB"),
    ],
)
def test_colour_formats_read_alike(tmp_path, name, mode):
    Image.fromarray(RGB).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name, quality=95)
    assert difference(read_photo(tmp_path / name), BGR) < 3


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
@pytest.mark.parametrize("channels", [0, slice(None)], ids=["grey", "colour"])
@pytest.mark.parametrize("gain", [257, 16, 4], ids=["16 bits", "12 bits", "10 bits"])
def test_16_bit_photos_keep_their_brightness(tmp_path, name, channels, gain):
    cv2.imwrite(tmp_path / name, BGR[..., channels].astype(np.uint16) * gain)
    image = read_photo(tmp_path / name)
    assert image.shape == BGR.shape
    assert difference(image[..., channels], BGR[..., channels]) < 1


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif", "a.heic", "a.avif"])
def test_exif_rotation_is_applied(tmp_path, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(RGB)).save(tmp_path / name, exif=exif.tobytes(), quality=95)
    assert difference(read_photo(tmp_path / name), BGR) < 4


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.heic", "a.avif", "a.webp", "a.tif"])
@pytest.mark.parametrize("share", [0, 0.02, 0.7])
def test_a_cut_off_photo_is_named(tmp_path, name, share):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)).save(tmp_path / name)
    whole = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(whole[: int(share * len(whole))])
    with pytest.raises(ValueError, match=name):
        read_photo(tmp_path / name)


@pytest.mark.parametrize("side", [12_000, 60_000])
def test_a_huge_photo_is_refused_from_its_header(tmp_path, side):
    (tmp_path / "a.ppm").write_text(f"P6 {side} {side} 255 ")
    with pytest.raises(ValueError, match="120 megapixels"):
        read_photo(tmp_path / "a.ppm")


@pytest.mark.parametrize("compression", ["zstd", "lzma", "tiff_lzw"])
def test_a_tiff_reads_alike_however_it_is_packed_and_whatever_its_alpha(tmp_path, compression):
    photo = Image.fromarray(RGB)
    photo.putalpha(128)
    photo.save(tmp_path / "a.tif", compression=compression)
    assert difference(read_photo(tmp_path / "a.tif"), BGR) == 0


@pytest.mark.parametrize("grey", [np.float32(RGB[..., 0] / 255), np.int32(RGB[..., 0]) * 257], ids=["float", "32 bits"])
def test_a_measuring_programs_grey_tiff_keeps_its_brightness(tmp_path, grey):
    Image.fromarray(grey).save(tmp_path / "a.tif")
    assert difference(read_photo(tmp_path / "a.tif"), RGB[..., :1]) < 1


def test_a_raw_files_preview_does_not_pass_for_the_photo(tmp_path):
    Image.fromarray(RGB).save(tmp_path / "a.dng", "TIFF", tiffinfo={254: 1})
    with pytest.raises(ValueError, match="raw file"):
        read_photo(tmp_path / "a.dng")


def test_linked_folders_are_followed_but_not_in_circles(tmp_path):
    for name in ("photos", "elsewhere"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.jpg").touch()
    (tmp_path / "photos/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "photos")
    assert media_files([tmp_path / "photos"]) == [tmp_path / "photos/a.jpg", tmp_path / "photos/linked/a.jpg"]


def test_a_folder_gives_its_media_in_order_without_hidden_files(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ("b.PNG", "a.jpg", "._a.jpg", "notes.txt", "sub/c.mp4"):
        (tmp_path / name).touch()
    assert [path.name for path in media_files([tmp_path], {".jpg", ".png", ".mp4"})] == ["a.jpg", "b.PNG", "c.mp4"]


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "a.jpg").write_text("mine")
    with pytest.raises(FileExistsError):
        write_photo(tmp_path / "a.jpg", BGR)
    with pytest.raises(ValueError, match="already exists"):
        make_empty_folder(tmp_path)
    assert (tmp_path / "a.jpg").read_text() == "mine"
