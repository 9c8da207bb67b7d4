import cv2
import jax
import numpy as np
import pytest
from helpers import train, unoptimised

import sketchgan_jax as sg
from sketchgan_jax import config as configs
from sketchgan_jax import tasks
from sketchgan_jax.data import builtin, examples, parsing, sources, variety
from sketchgan_jax.imaging import frame, parts
from sketchgan_jax.imaging.io import encode, read_rgb
from sketchgan_jax.imaging.parts import MASKS, PARTS
from sketchgan_jax.tasks import parser
from sketchgan_jax.training import start


def prepared(source, size=128, large=0):
    recipe = examples.Recipe(source.layout, size, True, large, tuple(source.attributes))
    return recipe, examples.make_examples(recipe, source.items)


def overlap(found, wanted):
    return (found & wanted).sum() / (found | wanted).sum()


@pytest.fixture
def cropped(tmp_path, faces, teacher):
    """A face in CelebAMask-HQ's layout, without the frame's top eighth. It has a hat, no hair."""
    photo = frame.resize(np.asarray(faces[1].photo), 256, 256)[32:]
    skin, hat = np.zeros((2, *photo.shape[:2]), np.uint8)
    skin[60:200, 70:186], hat[:70, 50:206] = 255, 255
    pictures = {
        "CelebA-HQ-img/7.png": photo,
        "CelebAMask-HQ-mask-anno/0/00007_skin.png": skin,
        "CelebAMask-HQ-mask-anno/0/00007_hat.png": hat,
    }
    for name, pixels in pictures.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(encode(pixels))
    source = sources.scan(tmp_path)
    source.items[0] = source.items[0]._replace(split="test")
    return source


@pytest.mark.parametrize("kind", ["builtin", "photo"])
def test_examples_hold_just_the_fields_of_the_table(kind, cropped):
    recipe, made = prepared(builtin.source(3) if kind == "builtin" else cropped, 64, 160)
    for example in made:
        assert example.keys() == examples.fields(recipe).keys()
        for name, field in examples.fields(recipe).items():
            if field.encoding in ("jpeg", "png"):
                example[name] = cv2.imdecode(np.frombuffer(example[name], np.uint8), -1)
            if field.encoding != "text":
                assert (example[name].shape, example[name].dtype) == field[:2], name
        person = frame.resize(example["large_person"], 64, 64) > 127
        assert overlap(person, example["masks"][..., 0] > 127) > 0.9
        shrunk = frame.resize(example["large_photo"], 64, 64)[..., ::-1]
        assert np.abs(shrunk - example["photo"].astype(int)).mean() < 4


def test_a_sources_own_masks_are_used_and_nothing_lies_beyond_its_crop(cropped):
    _, (example,) = prepared(cropped, large=512)
    assert example["annotated"] == 1 and example["sharpness"] == pytest.approx(0.5, abs=0.06)
    assert [PARTS[example["parts"][y, 64]] for y in (30, 80)] == ["hat", "face"]
    assert not example["masks"][..., MASKS.index("hair")].any()
    outside = example["known"] == 0
    assert outside[:8].all() and not outside[24:120, 10:118].any()
    assert not example["masks"][outside].any()
    assert all((example[style][outside] == 255).all() for style in ("xdog", "freehand", "pencil"))
    assert not read_rgb(example["large_person"])[:32].any()


def test_masks_of_two_sizes_are_refused_by_name(cropped, tmp_path):
    hat = tmp_path / "CelebAMask-HQ-mask-anno/0/00007_hat.png"
    hat.write_bytes(encode(np.zeros((9, 9), np.uint8)))
    assert "00007_hat.png differs in size" in prepared(cropped)[1][0]


def test_only_training_photos_are_retouched_and_their_landmarks_follow(cropped, monkeypatch):
    _, (plain,) = prepared(cropped)
    for name in ("MOVED_MOUTHS", "CLOSED_EYES", "MARKS"):
        monkeypatch.setattr(variety, name, 1)
    monkeypatch.setattr(variety, "DROPPED_JAWS", 0)
    cropped.items.append(cropped.items[0]._replace(split="train"))
    _, (tested, trained) = prepared(cropped)
    np.testing.assert_array_equal(tested["photo"], plain["photo"])
    assert abs(trained["anchors"][2, 1] - plain["anchors"][2, 1]) > 0.01
    assert (trained["photo"] != plain["photo"]).mean() > 0.1
    irises = [example["masks"][..., MASKS.index("eyes")].sum() for example in (trained, plain)]
    assert irises[0] < 0.5 * irises[1]


def test_the_shipped_parser_finds_the_parts_of_painted_faces(faces, teacher):
    for face in faces:
        photo = np.asarray(face.photo)
        shares = parsing.parse(frame.resize(photo, 96, 96))
        np.testing.assert_allclose(shares.sum(-1), 1, atol=1e-4)
        places = np.array([[0.02, 0.02], [0.5, 0.2], [0.5, 0.62], [0.5, 0.93]])
        found = [PARTS[index] for index in parts.at(shares, places).argmax(-1)]
        assert found == ["background", "hair", "face", "neck"]
        sitter = teacher.annotate(photo, teacher.mesh(photo))
        assert parts.at(sitter.mask("skin"), sitter.outlines.anchors).max() < 0.3
        assert not sitter.wears_glasses and sitter.mask("eyes").sum() > 10


def test_a_label_overrules_the_parser_only_by_denying():
    shares = np.full((2, 2, len(PARTS)), 1 / 8, np.float32)
    corrected = dict(zip(PARTS, parsing.corrected(shares, False, None)[0, 0] * 8, strict=True))
    assert (corrected["glasses"], corrected["face"], corrected["hat"]) == (0, 2, 1)


def test_a_parser_learns_built_in_faces(tmp_path):
    settings = {"train__steps": 700, "train__log_every": 200, "train__learning_rate": 1e-2}
    model = sg.load(train("parser:tiny", tmp_path, model__width=16, **settings))
    sitter = builtin.draw(bytes([0, 1, 0, 0, 0, 0, 0]), 32, np.random.default_rng(5))
    found = model.run([{"photo": sitter.photo}])[0]["parts"].argmax(-1)
    for name in ("background", "face", "hair"):
        assert overlap(found == PARTS.index(name), sitter.part(name) > 0.5) > 0.7, name


@unoptimised()
def test_only_known_pixels_of_human_made_masks_teach(monkeypatch):
    monkeypatch.setattr(parser, "_DYED", 0.0)  # Dye follows the masks, and would change the photo.
    task = tasks.create(configs.load("parser:tiny"))
    params = start.fresh_state(task, {}).params
    made = prepared(builtin.source(2), 32)[1]
    batch = {field: np.stack([example[field] for example in made]) for field in task.fields}
    batch["annotated"][1], batch["known"][0, :16] = 0, 0
    loss = jax.jit(lambda batch: task.loss(params, {}, batch, task.key)["parts"])
    before, is_person = loss(batch), batch["parts"] > 0
    untaught = (batch["known"] == 0) | (batch["annotated"][..., None] == 0)
    for changed, matters in ((untaught, False), (~untaught, True)):
        hats = np.where(changed & is_person, np.uint8(PARTS.index("hat")), batch["parts"])
        assert (loss(batch | {"parts": hats}) != before) == matters
