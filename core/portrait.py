"""Turns a picture file into the small JPEG that a character carries.

Pillow is imported where it is used, as most starts of Muster never need it.
"""

import base64
import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from core.errors import MusterError, describe_os_error

if TYPE_CHECKING:
    from PIL import Image

SIZE = (480, 560)
LARGEST_PICTURE = 100 * 10**6
MOST_PIXELS = 40_000_000
# A JPEG can be unpacked at an eighth of its size, so a 108-megapixel phone photo is no burden.
MOST_JPEG_PIXELS = 120_000_000
# Named, because Pillow hands some other formats (EPS) to an outside interpreter.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_IPHONE_SUFFIXES = (".heic", ".heif")
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", *_IPHONE_SUFFIXES)
_DAMAGED = (OSError, ValueError, SyntaxError, EOFError, TypeError)


def make_portrait(path: Path) -> str:
    """Upright, cropped to the sheet's frame and free of the camera's metadata, as base64."""
    from PIL import Image, ImageOps

    try:
        if path.stat().st_size > LARGEST_PICTURE:
            raise MusterError(f"{path.name}: the picture is over {LARGEST_PICTURE // 10**6} MB")
        file = path.open("rb")
    except OSError as error:
        raise MusterError(f"{path.name}: {describe_os_error(error)}") from error
    try:
        with file, warnings.catch_warnings(action="ignore"):
            picture = Image.open(file, formats=FORMATS)
            is_jpeg = picture.format in ("JPEG", "MPO")
            if picture.width * picture.height > (MOST_JPEG_PIXELS if is_jpeg else MOST_PIXELS):
                raise Image.DecompressionBombError
            picture.draft("RGB", (SIZE[1] * 2, SIZE[1] * 2))
            ImageOps.exif_transpose(picture, in_place=True)
            # Faces are usually above the middle of a tall picture.
            framed = ImageOps.fit(_in_colour(picture), SIZE, centering=(0.5, 0.3)).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise MusterError(
            f"{path.name}: the picture has too many pixels; Muster reads "
            f"{MOST_JPEG_PIXELS // 10**6} million in a JPEG "
            f"and {MOST_PIXELS // 10**6} million in others"
        ) from error
    except _DAMAGED as error:
        advice = "; export it as a JPEG first" if path.suffix.lower() in _IPHONE_SUFFIXES else ""
        raise MusterError(
            f"{path.name}: not a picture that Muster can read "
            f"(JPEG, PNG, WebP, GIF, BMP or TIFF){advice}"
        ) from error
    on_white = Image.new("RGB", SIZE, "white")
    on_white.paste(framed, mask=framed)
    jpeg = io.BytesIO()
    on_white.save(jpeg, "JPEG", quality=85)
    return base64.b64encode(jpeg.getvalue()).decode("ascii")


def _in_colour(picture: "Image.Image") -> "Image.Image":
    if picture.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        return picture.convert("I").point(lambda level: level / 257).convert("L")
    as_it_is = picture.mode in ("RGB", "RGBA") and "transparency" not in picture.info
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
    except (*_DAMAGED, Image.DecompressionBombError):
        return None
    return jpeg
