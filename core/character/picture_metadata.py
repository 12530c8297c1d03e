"""Takes the metadata out of a picture, since Pillow refuses the whole for one bad piece of it."""

import re
import zlib
from contextlib import suppress

# Adobe's segment says how the colours are coded. Each of these is long enough for Pillow.
_WANTED_IN_JPEG = re.compile(rb"JFIF.{3}|Adobe.{2}|ICC_PROFILE\0.{2}|http://ns\.adobe", re.DOTALL)
_WANTED_IN_PNG = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_LARGEST_PROFILE = 10**7


def split_metadata(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    """The picture, and what was taken out that is still of use, by Pillow's names for it."""
    if data.startswith(b"\xff\xd8"):
        return _split_jpeg(data)
    if data.startswith(b"\x89PNG"):
        return _split_png(data)
    # An AVIF's decoder passes over an item whose type it does not know.
    return data.replace(b"\0\0Exif", b"\0\0none", 1), {}


def _split_jpeg(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    kept, found, at = bytearray(data[:2]), dict[str, bytes](), 2
    # Segments run up to the start of the scan.
    while data[at] == 0xFF and (marker := data[at + 1]) != 0xDA:
        end = at + 1 if marker == 0xFF else at + 2 + int.from_bytes(data[at + 2 : at + 4])
        body = data[at + 4 : end]
        if body.startswith(b"Exif"):
            found.setdefault("exif", body)
        elif not 0xE0 <= marker <= 0xEF or _WANTED_IN_JPEG.match(body):
            kept += data[at:end]
        at = end
    # Some phones leave out the end mark. Adding that would let half a picture through; this won't.
    return bytes(kept) + data[at:] + bytes(16), found


def _split_png(data: bytes) -> tuple[bytes, dict[str, bytes]]:
    kept, found, at = [data[:8]], {}, 8
    while (kind := data[at + 4 : at + 8]).strip(b"\0"):
        end = at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _WANTED_IN_PNG:
            kept.append(data[at:end])
        elif kind == b"eXIf":
            found["exif"] = data[at + 8 : end - 4]
        elif kind == b"iCCP":
            packed = data[at + 8 : end - 4].partition(b"\0")[2][1:]
            with suppress(zlib.error):
                found["icc_profile"] = zlib.decompressobj().decompress(packed, _LARGEST_PROFILE)
        at = end
    return b"".join(kept), found
