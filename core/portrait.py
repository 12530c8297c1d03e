"""Turns a picture file into the small JPEG that a character carries."""

import base64
import binascii
import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from core.errors import MusterError, describe_os_error

SIZE = (480, 560)
MOST_PIXELS = 80_000_000
# Named, because Pillow hands some other formats (EPS) to an outside interpreter.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")
_DAMAGED = (OSError, ValueError, SyntaxError, EOFError)


def make_portrait(path: Path) -> str:
    """Upright, cropped to the sheet's frame and free of the camera's metadata, as base64."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise MusterError(f"{path.name}: {describe_os_error(error)}") from error
    too_large = f"{path.name}: the picture has over {MOST_PIXELS // 10**6} million pixels"
    try:
        with file, warnings.catch_warnings(action="ignore"):
            picture = Image.open(file, formats=FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise MusterError(too_large)
            picture.draft("RGB", (SIZE[1] * 2, SIZE[1] * 2))
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):
                # Converting 16-bit grey would clip it to white.
                upright = upright.convert("I").point(lambda level: level / 257)
            upright = upright.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise MusterError(too_large) from error
    except _DAMAGED as error:
        raise MusterError(
            f"{path.name}: not a picture that Muster can read (JPEG, PNG, WebP, GIF, BMP or TIFF)"
        ) from error
    # Faces are usually above the middle of a tall picture.
    framed = ImageOps.fit(upright, SIZE, centering=(0.5, 0.3))
    on_white = Image.new("RGB", SIZE, "white")
    on_white.paste(framed, mask=framed)
    jpeg = io.BytesIO()
    on_white.save(jpeg, "JPEG", quality=85)
    return base64.b64encode(jpeg.getvalue()).decode("ascii")


def portrait_jpeg(portrait: str) -> bytes | None:
    """The stored picture, or None if there is none or it is damaged."""
    try:
        jpeg = base64.b64decode(portrait)
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
        if picture.width * picture.height > 4 * SIZE[0] * SIZE[1]:
            return None
        picture.load()
    except (*_DAMAGED, binascii.Error, Image.DecompressionBombError):
        return None
    return jpeg
