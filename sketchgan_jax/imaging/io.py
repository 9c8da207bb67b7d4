"""Reading and writing picture files."""

import contextlib
import io
import os
import struct
from collections.abc import Callable, Mapping
from typing import IO, NamedTuple, Protocol, runtime_checkable

import cv2
import imagecodecs
import numpy as np
import pi_heif
from jaxtyping import UInt8
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from sketchgan_jax.errors import UserError
from sketchgan_jax.files import PathLike


@runtime_checkable
class ArrayLike(Protocol):
    """An array of NumPy, JAX or another library."""

    def __array__(self) -> np.ndarray: ...


Picture = PathLike | bytes | Image.Image | ArrayLike

MAX_PIXELS = 110_000_000
MAX_SIDE = 16_000
SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".avif"),
    *(".webp", ".bmp", ".gif", ".tif", ".tiff"),
)
_FORMATS = ("PNG", "JPEG", "AVIF", "WEBP", "BMP", "GIF", "TIFF")  # Pillow reads their headers.
_ORIENTATION = ExifTags.Base.Orientation
_STRIP = 256  # Rows of the result that are converted at a time, which bounds the memory.


class PictureTooLargeError(UserError):
    """The picture has more pixels than the limit."""


class Decoded(NamedTuple):
    """A picture as upright sRGB, perhaps shrunk, and its height and width at full size."""

    pixels: UInt8[np.ndarray, "h w 4"]
    shape: tuple[int, int]


def decode(picture: Picture, enough: int = MAX_SIDE) -> Decoded:
    """Any picture, shrunk by a whole factor that leaves its longer side `enough` pixels.

    The size is checked before decoding.
    """
    if isinstance(picture, ArrayLike):
        picture = _from_array(np.asarray(picture))
    if isinstance(picture, Image.Image):
        _check_size(picture.size, "the picture")
        return _decode_image(picture, picture.size, enough)
    if not isinstance(picture, str | bytes | os.PathLike):
        raise UserError(f"Expected a path, a PIL image or an array, not {type(picture).__name__}.")
    name = "the file" if isinstance(picture, bytes) else os.path.expanduser(picture)
    try:
        with io.BytesIO(picture) if isinstance(picture, bytes) else open(name, "rb") as file:
            return _decode_file(file, name, enough)
    except UserError:
        raise
    except Image.DecompressionBombError:
        raise PictureTooLargeError(f"Cannot read {name}: over {MAX_PIXELS:,} pixels.") from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error) as error:
        reason = str(getattr(error, "strerror", None) or error).strip()
        raise UserError(f"Cannot read {name}: {reason}.") from None


def read_rgba(picture: Picture) -> UInt8[np.ndarray, "h w 4"]:
    """Any picture, upright and at full size."""
    return decode(picture).pixels


def read_rgb(picture: Picture) -> UInt8[np.ndarray, "h w 3"]:
    """Any picture, upright and at full size, with transparent parts white."""
    return flatten(read_rgba(picture))


def flatten(rgba: UInt8[np.ndarray, "h w 4"]) -> UInt8[np.ndarray, "h w 3"]:
    """Lays RGBA on white paper."""
    if cv2.extractChannel(rgba, 3).min() == 255:
        return cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
    page = Image.new("RGBA", rgba.shape[1::-1], "white")
    return np.array(Image.alpha_composite(page, Image.fromarray(rgba)).convert("RGB"))


def encode(pixels: np.ndarray, kind: str = "png", notes: Mapping[str, str] | None = None) -> bytes:
    """The bytes of a PNG or JPEG file, with `notes` as text chunks or as its comment."""
    buffer, notes = io.BytesIO(), notes or {}
    if kind == "png":
        chunks = PngImagePlugin.PngInfo()
        for key, text in notes.items():
            chunks.add_text(key, text)
        Image.fromarray(pixels).save(buffer, "PNG", pnginfo=chunks, compress_level=1)
    else:
        comment = "\n".join(f"{key}: {text}" for key, text in notes.items())
        Image.fromarray(pixels).save(buffer, "JPEG", quality=95, subsampling=0, comment=comment)
    return buffer.getvalue()


def to_bytes(unit: np.ndarray) -> np.ndarray:
    """Values in 0..1 as uint8."""
    return np.rint(np.clip(unit, 0, 1) * 255).astype(np.uint8)


def _check_size(size: tuple[int, int], name: str) -> None:
    if size[0] * size[1] > MAX_PIXELS or max(size) > MAX_SIDE:
        raise PictureTooLargeError(
            f"Cannot read {name}: {size[0]}x{size[1]} is over {MAX_PIXELS:,} pixels, "
            f"or {MAX_SIDE:,} on a side."
        )


def _decode_file(file: IO[bytes], name: str, enough: int) -> Decoded:
    # `Image.open` would warn of sizes that are allowed here, and only a change to the whole
    # process could silence that, or teach it HEIC. So its table of formats is used directly.
    Image.init()
    start = file.read(64)
    file.seek(0)
    if pi_heif.is_supported(start) and b"avif" not in start:  # The two share a container.
        heif = pi_heif.open_heif(file)  # Which turns it upright.
        _check_size(heif.size, name)
        small = _from_rows(np.asarray(heif), 255, enough)
        return _finished(small, heif.size, heif.info.get("icc_profile"), 1)
    for factory, accepts in (Image.OPEN[kind] for kind in _FORMATS):
        if accepts and accepts(start) is True:
            image = factory(file, "")
            size = image.size
            _check_size(size, name)
            if image.format in ("AVIF", "WEBP") and not image.is_animated:  # type: ignore[attr-defined]
                kind, viewing = image.format, _viewing(image)
                del image  # It holds room for two copies.
                file.seek(0)
                return _finished(_decode_lean(file.read(), kind, enough), size, *viewing)
            shrink = max(max(size) // enough, 1)
            image.draft(None, (max(size[0] // shrink, 1), max(size[1] // shrink, 1)))
            return _decode_image(image, size, enough)
    raise UserError(f"Cannot read {name}: not a picture ({', '.join(_FORMATS)}, HEIC).")


def _decode_image(image: Image.Image, size: tuple[int, int], enough: int) -> Decoded:
    image.load()
    white = 65535 if image.mode.startswith("I") else 255
    if image.mode == "F" and np.max(image.getextrema()) < 2:  # Filters overshoot 1 a little.
        white = 1
    small = _in_strips(lambda box: _in_bytes(image.crop(box), white), image.size, enough)
    return _finished(small, size, *_viewing(image))


def _decode_lean(content: bytes, kind: str, enough: int) -> Image.Image:
    """Pillow holds several copies of these at full size, and refuses an AVIF of 48 megapixels."""
    if kind == "WEBP":
        return _from_rows(imagecodecs.webp_decode(content), 255, enough)
    depth_flags = content[content.index(b"av1C") + 6] >> 5 & 3  # High, and twelve bits.
    white = 2 ** (8 + 2 * depth_flags.bit_count()) - 1
    return _from_rows(imagecodecs.avif_decode(content), white, enough)


def _from_rows(rows: np.ndarray, white: int, enough: int) -> Image.Image:
    def cut(box: tuple[int, int, int, int]) -> Image.Image:
        return Image.fromarray(cv2.convertScaleAbs(rows[box[1] : box[3]], alpha=255 / white))

    return _in_strips(cut, (rows.shape[1], rows.shape[0]), enough)


def _viewing(image: Image.Image) -> tuple[bytes | None, int]:
    """The colour profile, and EXIF's orientation."""
    return image.info.get("icc_profile"), image.getexif().get(_ORIENTATION, 1)


def _finished(
    small: Image.Image, size: tuple[int, int], profile: bytes | None, turn: int
) -> Decoded:
    small = _in_srgb(small, profile)
    small.getexif()[_ORIENTATION] = turn
    is_on_its_side = turn in (5, 6, 7, 8)
    ImageOps.exif_transpose(small, in_place=True)
    return Decoded(np.array(small), size if is_on_its_side else size[::-1])


def _in_strips(
    cut: Callable[[tuple[int, int, int, int]], Image.Image], size: tuple[int, int], enough: int
) -> Image.Image:
    """A picture put together from shrunk strips, so that no second copy is made at full size."""
    (width, height), shrink = size, max(max(size) // enough, 1)
    for top in range(0, height, _STRIP * shrink):
        strip = cut((0, top, width, min(top + _STRIP * shrink, height))).reduce(shrink)
        if not top:
            whole = Image.new(strip.mode, (strip.width, -(-height // shrink)))
        whole.paste(strip, (0, top // shrink))
    return whole


def _in_bytes(image: Image.Image, white: int) -> Image.Image:
    if white != 255:  # Pillow clips deep grey where it should scale it.
        levels = np.nan_to_num(np.asarray(image))
        opaque = levels != image.info.get("transparency", -1)
        return Image.fromarray(to_bytes(np.dstack([levels / white, opaque]))).convert("RGBA")
    is_plain = image.mode in ("L", "RGB", "CMYK") and not image.has_transparency_data
    return image if is_plain else image.convert("RGBA")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """As RGBA. A profile that is damaged, or is for other channels, is ignored, as viewers do."""
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError, OSError):
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if not (source.profile.profile_description or "").startswith("sRGB"):
                mode = "RGBA" if image.mode == "RGBA" else "RGB"
                srgb = ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image.convert("RGBA")


def _from_array(array: np.ndarray) -> Image.Image:
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if not array.size or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] <= 4)):
        raise UserError(f"A picture is [h, w] or [h, w, 1 to 4], not {list(array.shape)}.")
    if array.dtype != np.uint8:
        white = {"f": 1, "b": 1}.get(array.dtype.kind, 65535 if array.dtype == np.uint16 else 255)
        if not (array.min() >= 0 and array.max() <= white):
            raise UserError(f"A {array.dtype} picture must lie in 0..{white}; or pass uint8.")
        array = to_bytes(array / white)
    return Image.fromarray(array)
