"""Turns a picture file into the small JPEG that a character carries.

Pillow is imported where it is used, as most starts of Muster never need it.
"""

import base64
import io
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from core.base.errors import MusterError, reading

if TYPE_CHECKING:
    from PIL import Image

SIZE = (480, 560)
LARGEST_PICTURE = 100 * 10**6
MOST_PIXELS = 40_000_000
# A JPEG can be unpacked at an eighth of its size, so a 108-megapixel phone photo is no burden.
MOST_JPEG_PIXELS = 120_000_000
# Named, because Pillow hands some other formats (EPS) to an outside interpreter.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
PATTERNS = "*.jpg *.jpeg *.jpe *.jfif *.png *.webp *.avif *.gif *.bmp *.tif *.tiff *.heic *.heif"
IS_A_PICTURE = (
    "it is a picture; to make it a portrait, "
    "open a character in Muster's window and drop it there by itself"
)
# The second line has those that Muster can only give advice on: HEIC, JPEG XL and 2000, Photoshop.
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|GIF8[79]a|BM.{13}\0{3}|II[*+]\0|MM\0[*+]|.{4}ftypavi[fs]"
    rb"|.{4}ftyp(he[iv]|m[is]f1)|\xff\x0a|\0{3}\x0c(JXL|jP)|8BPS\0",
    re.DOTALL,
)
# From EXIF's orientations to Pillow's transpositions.
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}


def is_picture(path: Path) -> bool:
    """By its first bytes, whatever it is called."""
    with suppress(OSError):
        # What is read from a pipe is gone.
        if path.is_file():
            with path.open("rb") as file:
                return bool(_SIGNATURE.match(file.read(32)))
    return False


def make_portrait(path: Path) -> str:
    """Upright, in sRGB, cropped to the sheet's frame and free of metadata, as base64."""
    from PIL import Image

    from core.character.picture_metadata import split_metadata

    with reading(path.name):
        if path.stat().st_size > LARGEST_PICTURE:
            raise MusterError(f"the picture is over {LARGEST_PICTURE // 10**6} MB")
        data = path.read_bytes()
    # On a damaged file, Pillow's parsers raise errors of almost any kind.
    try:
        with warnings.catch_warnings(action="ignore"):
            try:
                framed = _frame(data, {})
            except Exception:
                framed = _frame(*split_metadata(data))
    except Image.DecompressionBombError as error:
        raise MusterError(
            f"{path.name}: the picture has too many pixels; Muster reads "
            f"{MOST_JPEG_PIXELS // 10**6} million in a JPEG "
            f"and {MOST_PIXELS // 10**6} million in others"
        ) from error
    except Exception as error:
        advice = "; it is damaged or of another kind, so export it as a JPEG first"
        raise MusterError(
            f"{path.name}: not a picture that Muster can read "
            f"(JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF){advice if is_picture(path) else ''}"
        ) from error
    jpeg = io.BytesIO()
    framed.save(jpeg, "JPEG", quality=85)
    return base64.b64encode(jpeg.getvalue()).decode("ascii")


def _frame(data: bytes, metadata: dict[str, bytes]) -> "Image.Image":
    from PIL import ExifTags, Image, ImageCms, ImageOps

    picture: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
    is_jpeg = picture.format in ("JPEG", "MPO")
    if picture.width * picture.height > (MOST_JPEG_PIXELS if is_jpeg else MOST_PIXELS):
        raise Image.DecompressionBombError
    picture.draft("RGB", (SIZE[1] * 2, SIZE[1] * 2))
    picture.load()
    picture.info.update(metadata.items())
    profile = picture.info.get("icc_profile")
    inks = {"CMYK": "CMYK", "L": "L", "LA": "L", "I;16": "L"}.get(picture.mode, "RGB")
    # Not `exif_transpose`, which also writes the other tags back, and fails on a mistyped one.
    with suppress(Exception):
        turn = _TURNS[picture.getexif()[ExifTags.Base.Orientation]]
        picture = picture.transpose(Image.Transpose(turn))
    # Faces are usually above the middle of a tall picture.
    colours = framed = ImageOps.fit(_in_colour(picture), SIZE, centering=(0.5, 0.3))
    # With no profile, or a damaged one, the colours are taken as they are.
    with suppress(ImageCms.PyCMSError, TypeError):
        source, srgb = io.BytesIO(profile or b""), ImageCms.createProfile("sRGB")
        colours = ImageCms.profileToProfile(framed.convert(inks), source, srgb, outputMode="RGB")  # type: ignore[assignment]
    on_white = Image.new("RGB", SIZE, "white")
    on_white.paste(colours.convert("RGB"), mask=framed.convert("RGBA"))
    return on_white


def _in_colour(picture: "Image.Image") -> "Image.Image":
    if picture.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        return picture.convert("I").point(lambda level: level / 257).convert("L")
    as_it_is = picture.mode in ("RGB", "RGBA", "CMYK") and "transparency" not in picture.info
    return picture if as_it_is else picture.convert("RGBA")


def portrait_jpeg(portrait: str) -> bytes | None:
    """The stored picture, or None if there is none or it is damaged."""
    if not portrait:
        return None
    from PIL import Image

    try:
        jpeg = base64.b64decode(portrait)
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        if picture.width * picture.height > 4 * SIZE[0] * SIZE[1]:
            return None
        picture.load()
    except Exception:
        return None
    return jpeg
