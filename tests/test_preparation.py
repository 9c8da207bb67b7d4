import os

import numpy as np
import pytest
from helpers import difference, finish, refusal, start, train, train_arguments, wait_for
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax import config as configs
from sketchgan_jax.data import builder, loader
from sketchgan_jax.imaging import frame
from sketchgan_jax.sharding import Devices


def prepared(path, size=32, **settings):
    config = configs.load("attgan:tiny")
    config.image_size = size
    config.data.update(path=str(path), **settings)
    return builder.prepare(config)


def test_own_photos_are_aligned_and_the_unusable_are_listed(tmp_path, faces, teacher, capsys):
    (tmp_path / "train").mkdir()
    for index, face in enumerate(faces):
        page = Image.new("RGB", (500, 420), (185, 185, 185))
        page.paste(Image.fromarray(face.photo).resize((300, 300)), (40 * index, 100))
        page.rotate(10, fillcolor=(185, 185, 185)).save(tmp_path / f"train/{index}.jpg")
    (tmp_path / "train/broken.jpg").write_text("no")
    Image.new("RGB", (99, 99), "green").save(tmp_path / "train/lawn.png")
    folder = prepared(tmp_path, 128)
    assert "Left out 2" in capsys.readouterr().err
    skipped = (folder / "skipped.txt").read_text()
    assert "broken.jpg: Cannot read" in skipped and "lawn.png: no face" in skipped
    batch = loader.stack(
        loader.Dataset(folder).examples("train", ["photo", "anchors", "depth"], ())
    )
    assert np.abs(batch["anchors"] - frame.ANCHORS).max() < 0.025
    assert difference(batch["photo"], np.stack([face.photo for face in faces])) < 16
    assert (batch["depth"][:, 80, 64] > batch["depth"][:, 80, 48]).all()

    assert prepared(tmp_path, 128) == folder and "Preparing" not in capsys.readouterr().err
    os.utime(tmp_path / "train/0.jpg", (0, 0))
    assert prepared(tmp_path, 128) != folder


@pytest.mark.parametrize("count", [1, 40])
def test_own_pairs_train_with_any_attributes_and_constant_ones_are_reported(
    tmp_path, count, capsys
):
    rng, rows = np.random.default_rng(0), [",".join(["file", *(f"Look {i}" for i in range(count))])]
    for index in range(12):
        pair = np.full((32, 64), 255, np.uint8)
        pair[8 + index, 4:28], pair[8 + index :, 36:60] = 0, 90
        Image.fromarray(pair).save(tmp_path / f"{index}.png")
        rows.append(",".join(map(str, [f"{index}.png", 1, *rng.integers(0, 2, count - 1)])))
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    run = train("shoes:tiny", tmp_path / ".run", data__path=tmp_path, data__attributes="auto")
    assert "not learnable: Look 0" in capsys.readouterr().err
    model = sg.load(run)
    assert len(model.attributes) == count and model.config.data.sketches == "drawn"
    assert model.predict(pair[:, :32], {"look_0": 1}).photo.shape == (32, 32, 3)


def test_no_data_says_what_to_download(tmp_path, capsys):
    message = refusal(capsys, *train_arguments("attgan", tmp_path / "run"))
    assert all(word in message for word in ("img_align_celeba.zip", "manual", "quickstart"))
    assert not (tmp_path / "run").exists()


def test_a_kill_or_a_full_disk_leaves_nothing_that_passes_for_whole(cache):
    arguments = ["prepare", "--config=attgan:tiny", "--config.data.limit=600"]

    def whole():
        return {path for path in cache.glob("data/*") if not path.suffix}

    before = whole()
    process = start(arguments)
    wait_for(lambda: any(cache.glob("data/*.partial/**/*array_record*")), process)
    process.kill()
    finish(process, -9)
    full = start(arguments, disk_is_full=True)
    assert "Traceback" not in finish(full, 1)
    assert whole() == before
    assert loader.Dataset(prepared("builtin", limit=600)).count("train") == 480
    assert not any(cache.glob("data/*.partial"))


def test_a_large_source_makes_larger_shards_and_not_more(monkeypatch):
    monkeypatch.setattr(builder, "_SMALLEST_SHARD", 1)
    folder = prepared("builtin", limit=120)
    assert len(list(folder.glob("*array_record*"))) <= 64
    assert loader.Dataset(folder).count("train") == 96


def test_batches_depend_on_the_step_alone_whether_resident_or_streamed(monkeypatch):
    examples = loader.Dataset(prepared("builtin")).examples("train", ["anchors"], ())

    def read(first, count):
        batches = loader.training_batches(examples, Devices(8), 8, 0, first)
        return np.concatenate([next(batches)["anchors"] for _ in range(count)])

    resident = read(0, 16)
    assert len(np.unique(resident[:64], axis=0)) == 64 and (resident[:64] != resident[64:]).any()
    monkeypatch.setattr(loader, "_RESIDENT_BYTES_ON_CPU", 0)
    np.testing.assert_array_equal(read(5, 11), resident[40:])
