import os
import shutil

import numpy as np
import pytest
import tensorflow_datasets as tfds
from helpers import ROOT, difference, finish, refusal, start, train, train_arguments, wait_for
from PIL import Image
from source_files import pictures, write

import sketchgan_jax as sg
from sketchgan_jax import cli, files
from sketchgan_jax import config as configs
from sketchgan_jax.data import builder, cache, loader
from sketchgan_jax.imaging import frame


def prepared(path, size=32, **settings):
    config = configs.load("attgan:tiny")
    config.image_size = size
    config.data.update(path=str(path), **settings)
    return cache.prepare(config)[0]


def test_own_photos_are_aligned_and_the_unusable_are_listed(tmp_path, faces, teacher, capsys):
    (tmp_path / "train").mkdir()
    for index, face in enumerate(faces):
        page = Image.new("RGB", (500, 420), (185, 185, 185))
        page.paste(Image.fromarray(face.photo).resize((300, 300)), (40 * index, 100))
        page.rotate(10, fillcolor=(185, 185, 185)).save(tmp_path / f"train/{index}.jpg")
    (tmp_path / "train/broken.jpg").write_text("no")
    Image.new("RGB", (99, 99), "green").save(tmp_path / "train/lawn.png")
    folder = prepared(tmp_path, 128)
    assert "Preparing" in capsys.readouterr().err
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
    rng, rows = (
        np.random.default_rng(0),
        [",".join(["file", *(f'"Look, {i}"' for i in range(count))])],
    )
    (tmp_path / "test").mkdir()
    for index in range(12):
        pair = np.full((32, 64), 255, np.uint8)
        pair[8 + index, 4:28], pair[8 + index :, 36:60] = 0, 90
        Image.fromarray(pair).save(tmp_path / ("test" if index < 2 else "") / f"{index}.png")
        rows.append(",".join(map(str, [f"{index}.png", 1, *rng.integers(0, 2, count - 1)])))
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    run = train("shoes:tiny", tmp_path / ".run", data__path=tmp_path, data__attributes="auto")
    assert "not learnable: Look 0" in capsys.readouterr().err
    model = sg.load(run)
    assert len(model.attributes) == count and model.config.data.sketches == "drawn"
    assert model.predict(pair[:, :32], {"look_0": 1}).photo.shape == (32, 32, 3)
    if count == 1:
        assert cli.main(["evaluate", f"--model={run}", f"--output={tmp_path / '.report'}"]) == 0
        assert '"Look 0"' in (tmp_path / ".report/report.json").read_text()


def test_no_data_says_what_to_download(tmp_path, capsys):
    message = refusal(capsys, *train_arguments("attgan", tmp_path / "run"))
    assert all(word in message for word in ("img_align_celeba.zip", "manual", "quickstart"))
    assert not (tmp_path / "run").exists()


def test_a_kill_or_a_full_disk_leaves_nothing_that_passes_for_whole():
    arguments = ["prepare", "--config=attgan:tiny", "--config.data.limit=600"]

    def whole():
        return {path for path in files.cache_dir().glob("data/*") if not path.suffix}

    before = whole()
    process = start(arguments)
    wait_for(lambda: any(files.cache_dir().glob("data/*.partial/**/*array_record*")), process)
    process.kill()
    finish(process, -9)
    full = start(arguments, disk_is_full=True)
    assert "Traceback" not in finish(full, 1)
    assert whole() == before
    assert loader.Dataset(prepared("builtin", limit=600)).count("train") == 480
    assert not any(files.cache_dir().glob("data/*.partial"))


def test_a_large_source_makes_larger_shards_and_not_more(monkeypatch):
    monkeypatch.setattr(builder, "_SMALLEST_SHARD", 1)
    folder = prepared("builtin", limit=120)
    assert len(list(folder.glob("*array_record*"))) <= 64
    assert loader.Dataset(folder).count("train") == 96


def plain_photos(folder, count=4):
    return pictures(folder, [f"train/{number}.png" for number in range(count)])


def test_data_is_prepared_again_when_anything_that_decides_it_changes(tmp_path, monkeypatch):
    root, code = plain_photos(tmp_path / "photos"), write(tmp_path, {"code.py": ""}) / "code.py"
    deciding = {file.name for file in cache.deciding_files()}
    assert deciding >= {file.name for file in ROOT.glob("sketchgan_jax/imaging/strokes/*.py")}
    assert deciding >= {"examples.py", "frame.py", "teacher.py", "parser.py", "weights.npz"}
    assert not deciding & {"loader.py", "tables.py", "config.py"}
    monkeypatch.setattr(cache, "deciding_files", lambda: [code])
    seen = [prepared(root, faces=False)]
    for change in (
        lambda: code.write_text("PEN = 2"),
        lambda: (root / "train/0.png").chmod(0o600),  # As when it is made readable.
        lambda: write(root, {"labels.csv": "file,Hat\n0.png,1\n1.png,0"}),
    ):
        change()
        seen.append(prepared(root, faces=False))
    assert len(set(seen)) == 4
    pictures(root, ["train/new.png"])
    assert prepared(root, faces=False) == seen[-1]
    assert "train/new.png: has no row" in (seen[-1] / "skipped.txt").read_text()


def test_the_identity_of_data_is_its_content_alone(tmp_path, monkeypatch):
    def identity(path):
        return loader.Dataset(prepared(path, faces=False)).identity

    first = identity(plain_photos(tmp_path / "a"))
    monkeypatch.setattr(cache, "deciding_files", list)
    assert identity(plain_photos(tmp_path / "b")) == first
    assert identity(shutil.make_archive(tmp_path / "c", "zip", tmp_path / "b")) == first
    Image.new("RGB", (8, 8), "red").save(tmp_path / "b/train/0.png")
    assert identity(tmp_path / "b") != first


@pytest.mark.parametrize("name", ["contents.json", "index.npz", "*array_record*", "one bit"])
def test_damaged_data_is_named_with_the_mend(tmp_path, name):
    folder = prepared(plain_photos(tmp_path), faces=False)
    file = next(folder.glob("*array_record*" if name == "one bit" else name))
    content = bytearray(file.read_bytes())
    content[content.index(b"photo") + 99 if name == "one bit" else 0] ^= 1  # Among its pixels.
    file.write_bytes(content if name == "one bit" else content[:50])
    with pytest.raises(sg.UserError, match=f"{folder} is damaged .* Delete that folder"):
        loader.stack(
            loader.Dataset(prepared(tmp_path, faces=False)).examples("train", ["photo"], ())
        )
    shutil.rmtree(folder)
    assert loader.Dataset(prepared(tmp_path, faces=False)).count("train") == 4


def test_a_prepared_folder_is_a_source_and_a_tfds_dataset(tmp_path):
    folder = shutil.copytree(prepared("builtin"), tmp_path / "moved")
    assert prepared(folder) == folder
    with pytest.raises(sg.UserError, match="prepared with image_size=32, not 64"):
        prepared(folder, 64)
    dataset = loader.Dataset(folder)
    ours = dataset.examples("test", list(dataset.sources[0].fields), dataset.attributes)[3]
    theirs = tfds.builder_from_directory(folder).as_data_source("test")[3]
    assert ours.keys() == theirs.keys()
    assert all(np.array_equal(ours[field], theirs[field]) for field in ours)
