import io

import pytest
from PIL import Image

from core.errors import MusterError
from core.portrait import SIZE, make_portrait, portrait_jpeg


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
