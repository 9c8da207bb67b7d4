import io
import struct
import warnings
import zlib
from pathlib import Path

import imagecodecs
import jax
import numpy as np
import pytest
from helpers import EXAMPLES, difference
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

import sketchgan_jax as sg
from sketchgan_jax import config as configs
from sketchgan_jax import tasks
from sketchgan_jax.data import builtin
from sketchgan_jax.imaging import augment, drawing, frame
from sketchgan_jax.imaging.io import decode, read_rgb, read_rgba
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.imaging.recolour import recolour
from sketchgan_jax.models.palette import Palette
from sketchgan_jax.tasks import pairs

FAILING = Path(__file__).parent / "fixtures" / "failing"
GREY = np.asarray(Image.open(EXAMPLES[0]))


def saved(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def cleaned(page):
    page = read_rgba(page)
    return drawing.place(drawing.find_ink(page), frame.page_transform(page.shape, 128), 128)


def rotated_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(Image.fromarray(np.rot90(GREY)), "JPEG", exif=exif, quality=95)


PAGES = {
    "black in alpha": lambda: np.dstack([0 * GREY] * 3 + [255 - GREY]),
    "white in alpha": lambda: np.dstack([0 * GREY + 255] * 3 + [255 - GREY]),
    "inverted": lambda: 255 - GREY,
    "grey paper": lambda: (40 + GREY * 0.5).astype(np.uint8),
    "shadowed paper": lambda: (GREY * np.linspace(0.55, 0.95, 512)).astype(np.uint8),
    "blue pen": lambda: np.dstack([GREY, GREY, 0 * GREY + 255]),
    "floats": lambda: GREY / 255,
    "float tiff": lambda: saved(Image.fromarray(GREY / np.float32(255)), "TIFF"),
    "jax array": lambda: jax.numpy.asarray(GREY),
    "16 bits": lambda: saved(Image.fromarray(GREY.astype(np.uint16) * 257)),
    "palette": lambda: saved(Image.fromarray(GREY).convert("RGB").quantize(32)),
    "cmyk": lambda: saved(Image.fromarray(GREY).convert("CMYK"), "JPEG", quality=95),
    "exif": rotated_by_exif,
}


@pytest.mark.parametrize("name", PAGES)
def test_the_same_drawing_on_any_page_gives_the_same_sketch(name):
    assert difference(cleaned(PAGES[name]()), cleaned(GREY)) < 1


@pytest.mark.parametrize("width", [1, 3, 8, 40])
def test_any_pen_on_a_large_page_becomes_the_standard_pen(width):
    page = np.full((2000, 2000), 255, np.uint8)
    page[1000 : 1000 + width, 200:1800] = 0
    assert (1 - cleaned(page)[:, 64] / 255).sum() == pytest.approx(0.8, abs=0.25)


@pytest.mark.parametrize("page", [np.zeros((9, 9, 4), np.uint8), np.full((64, 64), 200, np.uint8)])
def test_a_blank_page_is_named(page):
    with pytest.raises(sg.UserError, match="blank"):
        cleaned(page)


@pytest.mark.parametrize("side", [11000, 60000])
def test_too_many_pixels_are_refused_from_the_header(side):
    content = bytearray(saved(Image.new("L", (1, 1))))
    content[16:24] = struct.pack(">II", side, side)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    with pytest.raises(sg.UserError, match="over 110,000,000 pixels"):
        read_rgb(bytes(content))


@pytest.mark.parametrize(
    "bad", [b"text", EXAMPLES[0].read_bytes()[:500], "missing.png", GREY * 1.0, 3]
)
def test_bad_pictures_are_user_errors(bad):
    with pytest.raises(sg.UserError):
        read_rgb(bad)


@pytest.mark.parametrize("name", ["b.HEIC", "c.avif", "d.jfif"])
def test_phone_files_read_as_the_jpeg_does(name):
    phone = FAILING / "pages" / "phone"
    assert difference(read_rgb(phone / name), read_rgb(phone / "a.jpg")) < 1.5
    with pytest.raises(sg.UserError, match="Cannot read"):
        read_rgb((phone / name).read_bytes()[:3000])


def test_a_colour_profile_is_applied_and_a_damaged_one_ignored():
    wide, plain = (FAILING / "photos" / f"photo_{name}.png" for name in ("adobe_rgb", "srgb"))
    raw = np.asarray(Image.open(wide))
    assert difference(read_rgb(wide), read_rgb(plain)) < 0.2 < difference(raw, read_rgb(plain))
    assert (read_rgb(saved(Image.fromarray(raw), icc_profile=b"broken")) == raw).all()


@pytest.mark.parametrize("kind", ["AVIF", "WEBP"])
@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA"])
@pytest.mark.parametrize("extra", ["plain", "turned", "mirrored", "animated"])
def test_avif_and_webp_read_as_pillow_shows_them(kind, mode, extra):
    ramp = np.asarray(Image.linear_gradient("L").resize((40, 24)))
    image = Image.fromarray(np.dstack([ramp, 255 - ramp, ramp // 2, ramp[::-1] | 128])).convert(
        mode
    )
    exif = Image.Exif()
    exif[0x0112] = {"turned": 6, "mirrored": 4}.get(extra, 1)
    later = {"save_all": True, "append_images": [image.rotate(90)]} if extra == "animated" else {}
    content = saved(image, kind, exif=exif, **later)
    shown = ImageOps.exif_transpose(Image.open(io.BytesIO(content))).convert("RGBA")
    assert difference(read_rgba(content), np.asarray(shown)) < 1


@pytest.mark.parametrize("bits", [10, 12])
def test_a_deep_avif_has_its_own_white(bits):
    levels = np.full((16, 16, 3), [0.2, 0.6, 1]) * (2**bits - 1)
    content = imagecodecs.avif_encode(levels.astype(np.uint16), bitspersample=bits)
    assert difference(read_rgb(content), [51, 153, 255]) < 1


def test_a_phones_48_megapixels_are_read_as_avif():
    content = saved(Image.new("L", (8000, 6000), 90), "AVIF", speed=10)
    assert difference(decode(content, enough=500).pixels, [90, 90, 90, 255]) < 1


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", [1, 3, 6, 7])
def test_decoding_small_gives_the_whole_picture_shrunk(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = saved(Image.fromarray(GREY).resize((1200, 1800)), kind, exif=exif)
    whole, small = read_rgba(content), decode(content, enough=600)
    assert small.shape == whole.shape[:2] and 600 <= max(small.pixels.shape) <= 900
    assert difference(small.pixels, frame.resize(whole, *small.pixels.shape[1::-1])) < 1


def test_a_hundred_megapixels_are_read_with_no_warning_and_no_change_to_pillow():
    content, filters = saved(Image.new("1", (12_000, 9_000), 1)), list(warnings.filters)
    with warnings.catch_warnings(action="error"):
        assert decode(content, enough=2000).pixels.shape == (1500, 2000, 4)
    read_rgb(FAILING / "pages" / "phone" / "b.HEIC")
    assert warnings.filters == filters and "HEIF" not in Image.OPEN


@pytest.mark.parametrize(("pen", "fill", "width"), [(0, 0, 1), (0, 0, 9), (150, 0, 3), (0, 120, 3)])
def test_a_filled_area_stays_filled_and_leaves_the_lines_as_they_were(pen, fill, width):
    page = np.full((512, 512), 255, np.uint8)
    for row in range(260, 500, 40):
        page[row : row + width, 60:450] = pen
    plain = cleaned(page)
    page[40:200, 100:400] = fill
    assert difference(cleaned(page)[56:], plain[56:]) < 0.2
    assert cleaned(page)[12:48, 27:98].max() <= fill + 5


def test_real_files_of_every_format(real_data):
    root = real_data / "image_formats"
    for path in root.glob("*/*"):
        assert read_rgb(path).shape[2] == 3
    upright = read_rgb(root / "exif_orientation/Portrait_1.jpg")
    assert all(
        difference(read_rgb(p), upright) < 8 for p in root.glob("exif_orientation/Portrait*")
    )
    assert 80 < read_rgb(next(root.glob("*/basn0g16.png"))).mean() < 180
    cmyk, rgb = (read_rgb(root / f"jpeg_webp/pil_sample_{n}.jpg") for n in ("cmyk", "rgb"))
    assert difference(cmyk, rgb) < 25


@given(st.floats(0.3, 4), st.floats(-0.6, 0.6))
def test_fitting_brings_a_point_and_its_pixels_to_the_same_place(scale, angle):
    turn = scale * np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    anchors = (frame.ANCHORS - 0.5) * 128 @ turn + 200
    y, x = np.mgrid[:400, :400] + 0.5
    spot = np.exp(-((x - anchors[2, 0]) ** 2 + (y - anchors[2, 1]) ** 2) / (4 * scale) ** 2)
    view = frame.warp(spot.astype(np.float32), frame.fit_transform(anchors, 128), 128)
    centre = [(view * axis[:128, :128]).sum() / view.sum() for axis in (x, y)]
    np.testing.assert_allclose(centre, frame.ANCHORS[2] * 128, atol=0.1)


@pytest.mark.parametrize("style", ["xdog", "canny", "sobel"])
def test_a_sketch_is_dark_on_white_and_lies_on_the_edge(style):
    photo = np.full((40, 60, 3), 220, np.uint8)
    photo[:, 30:] = 60
    sketch = sg.sketch(photo, style)
    assert sketch.shape == (40, 60) and sketch.dtype == np.uint8
    assert set(np.nonzero(sketch < 128)[1]) <= set(range(28, 33)) and sketch.min() < 20


def test_photo_sketch_and_depth_line_up_after_augmentation():
    mark = np.zeros((8, 32, 32), np.uint8)
    mark[:, 12:18, 9:14] = 255
    batch = {
        "xdog": 255 - mark,
        "depth": mark / np.float16(2550),
        "photo": np.stack([mark] * 3, -1),
    }
    batch["masks"] = np.stack([0 * mark + 255] + [mark] * 6, -1)
    batch |= {"known": 0 * mark + 255, "is_drawn": np.zeros(8, bool)}
    pair = jax.jit(lambda: pairs.augmented(jax.random.key(0), batch, ["xdog"], False))()
    for layer in (pair.ink[..., 0], pair.depth * 10, pair.masks[..., 1]):
        np.testing.assert_allclose(layer, pair.photo[..., 0], atol=1e-2)
    assert 0 < pair.ink[:, 14, 10].sum() < 8

    batch["masks"] = batch["masks"][..., [1, 1]]
    task = tasks.create(configs.load("vrn:tiny"))
    photo, depth, face = map(np.asarray, jax.jit(task.augmented)(batch, jax.random.key(0)))
    plain = photo[:, 0, 0, 0] == 0
    assert ((photo[plain, ..., 0] > 0.01) == (face[plain] > 0.01)).mean() > 0.995
    assert (depth[face > 0.5] > 0.085).all()


def test_moved_points_follow_resampled_pixels():
    spot = np.zeros((4, 32, 32, 1), np.float32)
    spot[:, 11:13, 19:21] = 1
    view = augment.random_view(jax.random.key(1), 4, 30, 0.1, (0.9, 1.4))
    moved = np.asarray(jax.jit(augment.resample)(spot, view))[..., 0]
    centres = (
        np.einsum("nhw,chw->nc", moved, np.mgrid[:32, :32][::-1] + 0.5) / moved.sum((1, 2))[:, None]
    )
    points = augment.move_points(np.full((4, 1, 2), [20 / 32, 12 / 32]), view)[:, 0] * 32
    np.testing.assert_allclose(centres, points, atol=0.2)


def test_recolouring_reaches_its_colour_and_spares_the_rest():
    sitter = builtin.draw(bytes([1, 0, 0, 0, 0, 0, 0]), 64, np.random.default_rng(0))
    photo, masks = sitter.photo[None] / np.float32(255), sitter.masks[None]
    palette = Palette(("hair", "skin", "cheeks", "lips", "eyelids"))
    measure = jax.jit(lambda photo, masks: palette.measure(photo, masks, np.zeros((1, 5, 3))))
    repaint = jax.jit(lambda *args: recolour(*args[:2], *map(palette.named, args[2:])))
    own = measure(photo, masks)
    np.testing.assert_allclose(repaint(photo, masks, own, own), photo, atol=1e-3)
    blond = np.asarray(repaint(photo, masks, own, own.at[0, 0].set([0.7, 0.6, 0.4])))
    np.testing.assert_allclose(measure(blond, masks)[0, 0], [0.7, 0.6, 0.4], atol=0.05)
    bare = masks[..., MASKS.index("hair")] == 0
    np.testing.assert_allclose(blond[bare], photo[bare], atol=1e-3)


def test_a_marker_that_runs_dry_becomes_an_even_and_finer_pen():
    page = np.full((400, 400), 200, np.uint8)
    page[100:114, 40:360] = page[250:264, 40:360] = np.linspace(20, 120, 320)
    widths = (1 - cleaned(page)[:64, [20, 64, 108]] / 255).sum(0)  # Drawn 4.5 pixels wide.
    assert widths == pytest.approx(2, abs=0.6)
