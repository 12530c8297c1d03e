import io
import struct

import pytest
from PIL import Image, ImageCms

from core.base.errors import MusterError
from core.character.portrait import SIZE, is_picture, make_portrait, portrait_jpeg
from tests import TESTS
from tests.core.cli.running import run

MISTYPED = TESTS / "inputs/mistyped-exif.jpg"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def stored(path):
    return Image.open(io.BytesIO(portrait_jpeg(make_portrait(path))))


def test_a_phone_photo_comes_out_upright_small_and_without_its_metadata(tmp_path):
    sideways = Image.new("RGB", (3000, 2400), "white")
    sideways.paste("black", (0, 0, 1500, 2400))
    exif = Image.Exif()
    exif[0x0112] = 6  # the picture's left edge is its top
    sideways.save(tmp_path / "phone.JPG", exif=exif)
    picture = stored(tmp_path / "phone.JPG")
    assert picture.size == SIZE
    assert picture.getpixel((450, 20)) == (0, 0, 0)
    assert picture.getpixel((20, 540)) == (255, 255, 255)
    assert not picture.getexif()


def test_transparency_becomes_white(tmp_path):
    Image.new("RGBA", (50, 50)).save(tmp_path / "clear.png")
    assert stored(tmp_path / "clear.png").getpixel((9, 9)) == (255, 255, 255)


def test_what_is_no_picture_is_refused_by_name(tmp_path):
    (tmp_path / "text.png").write_text("%!PS-Adobe-3.0 EPSF-3.0")
    with pytest.raises(MusterError, match=r"text\.png: not a picture"):
        make_portrait(tmp_path / "text.png")


def test_sixteen_bit_grey_keeps_its_shade(tmp_path):
    Image.new("I;16", (50, 50), 0x8080).save(tmp_path / "deep.png")
    assert stored(tmp_path / "deep.png").getpixel((9, 9)) == (128, 128, 128)


def swapping_profile():
    """sRGB with its red and blue primaries exchanged."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def photo(kind):
    """Its top is blue, but only once it is turned and its profile is applied."""
    sideways, exif, file = Image.new("RGB", (112, 96), "white"), Image.Exif(), io.BytesIO()
    sideways.paste(RED, (0, 0, 56, 96))
    exif[0x0112], exif[0x010F] = 6, "Maker"
    sideways.save(file, kind, exif=exif, icc_profile=swapping_profile())
    return file.getvalue()


def top_of(tmp_path, data):
    (tmp_path / "photo").write_bytes(data)
    assert is_picture(tmp_path / "photo")
    return pytest.approx(stored(tmp_path / "photo").getpixel((450, 20)), abs=8)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
def test_a_picture_is_known_by_content_and_its_profile_is_applied(tmp_path, kind):
    assert top_of(tmp_path, photo(kind)) == BLUE


def test_a_mistyped_tag_does_not_stop_a_photo_being_turned():
    assert stored(MISTYPED).getpixel((450, 20)) == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize(
    ("marker", "body"),
    [
        (0xE0, b"JFIF\0"),
        (0xE1, b"http://ns.adobe.com/xap/1.0/\0<\xff"),
        (0xE2, b"ICC_PROFILE\0"),
        (0xE2, b"MPF\0II*\0\x08\0\0\0\x01\0\x01\xb0\x04\0\x01\0\0\0\x02\0\0\0\0\0\0\0"),
        (0xED, b"Photoshop 3.0\08BIM\x04\x04"),
        (0xEE, b"Adobe"),
    ],
)
def test_one_bad_segment_of_a_jpeg_costs_nothing_else(tmp_path, marker, body):
    data = photo("JPEG")
    segment = struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body
    assert top_of(tmp_path, data[:2] + segment + data[2:]) == BLUE


@pytest.mark.parametrize("kind", [b"tEXt", b"pHYs", b"gAMA", b"zTXt"])
def test_one_bad_chunk_of_a_png_costs_nothing_else(tmp_path, kind):
    data = photo("PNG")
    assert (
        top_of(tmp_path, data[:33] + b"\0\0\0\x03" + kind + b"a\0b" + b"oops" + data[33:]) == BLUE
    )


def test_an_avif_with_unreadable_exif_is_still_turned(tmp_path):
    data = photo("AVIF")
    assert data.count(b"MM\0*") == 1
    assert top_of(tmp_path, data.replace(b"MM\0*", b"oops")) == BLUE


@pytest.mark.parametrize("profile", [b"no profile", swapping_profile()], ids=["damaged", "rgb"])
def test_cmyk_with_a_profile_that_does_not_suit_keeps_its_colours(tmp_path, profile):
    Image.new("CMYK", (9, 9), (0, 255, 255, 0)).save(tmp_path / "ink.jpg", icc_profile=profile)
    assert top_of(tmp_path, (tmp_path / "ink.jpg").read_bytes()) == RED


def test_heic_gets_its_advice_and_other_files_are_no_pictures(tmp_path):
    (tmp_path / "phone.jpg").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    with pytest.raises(MusterError, match="export it as a JPEG"):
        make_portrait(tmp_path / "phone.jpg")
    (tmp_path / "list.bmp").write_text("BMW drivers,game,name,player\n")
    assert not any(map(is_picture, [tmp_path / "list.bmp", tmp_path, tmp_path / "absent.png"]))


@pytest.mark.parametrize("words", ["check", "rules --game gi --rules", "npc --out made --from"])
def test_the_command_line_says_that_it_was_given_a_picture(words):
    done = run(*words.split(), MISTYPED)
    assert done.status == 2
    assert "it is a picture; to make it a portrait" in done.err


def test_a_jpeg_without_its_end_mark_is_read_but_half_of_one_is_refused(tmp_path):
    Image.effect_mandelbrot((900, 900), (-2, -1, 1, 1), 99).save(path := tmp_path / "a.jpg")
    whole, data = make_portrait(path), path.read_bytes()
    path.write_bytes(data[:-2])
    assert make_portrait(path) == whole
    path.write_bytes(data[: len(data) // 2])
    with pytest.raises(MusterError, match="damaged"):
        make_portrait(path)
