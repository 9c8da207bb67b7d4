"""Reading and writing picture files."""

import io
import os
import warnings
from collections.abc import Mapping

import cv2
import numpy as np
from PIL import Image, ImageOps, PngImagePlugin

from sketchgan_jax.errors import UserError
from sketchgan_jax.files import PathLike

Picture = PathLike | bytes | Image.Image | np.ndarray

MAX_PIXELS = 50_000_000
MAX_SIDE = 16_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif", ".tif", ".tiff")
_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF")


class PictureTooLargeError(UserError):
    """The picture has more pixels than the limit."""


def read_rgba(picture: Picture, max_pixels: int = MAX_PIXELS) -> np.ndarray:
    """Any picture as upright uint8 [h, w, 4]. The size is checked before decoding."""
    if isinstance(picture, np.ndarray):
        picture = _from_array(picture)
    if isinstance(picture, Image.Image):
        return _decode(picture, "the picture", max_pixels)
    if not isinstance(picture, str | bytes | os.PathLike):
        raise UserError(f"Expected a path, a PIL image or an array, not {type(picture).__name__}.")
    name = "the file" if isinstance(picture, bytes) else os.path.expanduser(picture)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            file = io.BytesIO(picture) if isinstance(picture, bytes) else name
            opened = Image.open(file, formats=_FORMATS)
        with opened:
            return _decode(opened, name, max_pixels)
    except UserError:
        raise
    except Image.DecompressionBombError:
        raise PictureTooLargeError(f"Cannot read {name}: over {max_pixels:,} pixels.") from None
    except Image.UnidentifiedImageError:
        raise UserError(f"Cannot read {name}: not a picture ({', '.join(_FORMATS)}).") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise UserError(f"Cannot read {name}: {getattr(error, 'strerror', 0) or error}.") from None


def read_rgb(picture: Picture, max_pixels: int = MAX_PIXELS) -> np.ndarray:
    """Any picture as upright uint8 [h, w, 3], with transparent parts white."""
    return flatten(read_rgba(picture, max_pixels))


def flatten(rgba: np.ndarray, paper: int = 255) -> np.ndarray:
    """Lays RGBA on paper of one grey."""
    if rgba[..., 3].min() == 255:
        return cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
    page = Image.new("RGBA", rgba.shape[1::-1], (paper, paper, paper, 255))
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


def _decode(image: Image.Image, name: str, max_pixels: int) -> np.ndarray:
    if image.width * image.height > max_pixels or max(image.size) > MAX_SIDE:
        raise PictureTooLargeError(
            f"Cannot read {name}: {image.width}x{image.height} is over {max_pixels:,} pixels, "
            f"or {MAX_SIDE:,} on a side."
        )
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # Pillow clips 16-bit grey where it should scale it.
        levels = np.asarray(image)
        opaque = levels != image.info.get("transparency", -1)
        image = Image.fromarray(to_bytes(np.dstack([levels / 65535, opaque])))
    return np.array(image.convert("RGBA"))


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
