"""What a folder or zip holds: layouts, splits, and the account of every file."""

import os
import shutil
import struct
import unicodedata
import zipfile

import numpy as np
import pytest
from source_files import labelled, pictures, write

import sketchgan_jax as sg
from sketchgan_jax.data import sources

ATTRIBUTES = "2\r\nBald Male \r\n{} -1  1\r\n{}  1 -1\r\n"


def test_the_split_is_by_identity_and_stays_when_photos_are_added(tmp_path):
    def splits(count):
        pictures(tmp_path, [f"p{i:03}.png" for i in range(count)])
        rows = "".join(f"p{i:03}.png,person {i // 2},{i % 2}\n" for i in range(count))
        (tmp_path / "people.csv").write_text(f"file,Identity,Hat\n{rows}")
        return [item.split for item in sources.scan(tmp_path).items]

    few, many = splits(100), splits(200)
    assert many[:100] == few and many[::2] == many[1::2]
    assert set(many) == {"train", "validation", "test"}


def test_celeba_as_a_folder_a_zip_and_a_folder_with_a_zip(tmp_path):
    pictures(tmp_path, ["img_align_celeba/000001.jpg", "img_align_celeba/000002.jpg"])
    (tmp_path / "list_attr_celeba.txt").write_text(
        "2\r\nBald Male \r\n000001.jpg -1  1\r\n000002.jpg  1 -1\r\n"
    )
    (tmp_path / "list_eval_partition.txt").write_text("000001.jpg 0\r\n000002.jpg 2\r\n")
    found = [sources.scan(tmp_path)]
    archive = shutil.make_archive(
        tmp_path / "img_align_celeba", "zip", tmp_path, "img_align_celeba"
    )
    with zipfile.ZipFile(archive, "a") as file:
        file.writestr("__MACOSX/img_align_celeba/._000001.jpg", "")
    shutil.rmtree(tmp_path / "img_align_celeba")
    for source in [*found, sources.scan(tmp_path), sources.scan(tmp_path / "img_align_celeba.zip")]:
        assert (source.layout, source.attributes) == ("celeba", ["Bald", "Male"])
        assert [(i.split, list(i.labels)) for i in source.items] == [
            ("train", [0, 1]),
            ("test", [1, 0]),
        ]
    assert source.items[0].photo.read()[:2] == b"\xff\xd8"


def test_a_web_page_saved_as_a_zip_is_named(tmp_path):
    (tmp_path / "img_align_celeba.zip").write_text("<!DOCTYPE html><title>Quota exceeded</title>")
    with pytest.raises(sg.UserError, match="HTML page"):
        sources.scan(tmp_path)


def test_paired_and_side_by_side_layouts(tmp_path):
    paired = sources.scan(
        pictures(tmp_path / "a", ["photos/1.jpg", "sketches/1.png", "photos/2.jpg"])
    )
    assert [(i.photo.name, i.sketch.name) for i in paired.items] == [
        ("photos/1.jpg", "sketches/1.png")
    ]
    assert [name for name, _ in paired.left_out] == ["photos/2.jpg"]
    doubled = sources.scan(pictures(tmp_path / "b", ["train/1.jpg", "val/1.jpg"], (16, 8)))
    assert doubled.layout == "side_by_side"
    assert [item.split for item in doubled.items] == ["train", "validation"]


def test_people_with_numbered_photos_reach_every_split(tmp_path):
    source = sources.scan(pictures(tmp_path, [f"person{i}/1.jpg" for i in range(100)]))
    assert {item.split for item in source.items} == {"train", "validation", "test"}


@pytest.mark.parametrize("path", ["", "celeba", "celeba/Img", "celeba/Img/img_align_celeba"])
def test_celebas_own_tree_from_any_level_or_the_manual_directory(tmp_path, monkeypatch, path):
    monkeypatch.setenv("TFDS_DATA_DIR", str(tmp_path))
    manual, names = tmp_path / "downloads/manual", ["000001.jpg", "000002.jpg"]
    pictures(manual / "celeba/Img/img_align_celeba", names)
    texts = {
        "Anno/list_attr_celeba.txt": ATTRIBUTES.format(*names),
        "Anno/list_bbox_celeba.txt": "2\nimage_id x_1 y_1\n000001.jpg 1 0\n",
        "Eval/list_eval_partition.txt": "000001.jpg 1\n000002.jpg 2\n",
    }
    write(manual / "celeba", texts)
    items = sources.scan(sources.find_source(path and str(manual / path))).items
    assert [(i.split, list(i.labels)) for i in items] == [("validation", [0, 1]), ("test", [1, 0])]


@pytest.mark.parametrize("path", ["", "CelebA-HQ-img"])
def test_celebamask_hq_has_its_masks_and_celebas_split(tmp_path, path):
    pictures(tmp_path / "CelebA-HQ-img", ["0.jpg", "12.jpg"])
    masks = ["0/00000_skin.png", "0/00012_hair.png", "0/00012_l_eye.png", "0/00013_hair.png"]
    pictures(tmp_path / "CelebAMask-HQ-mask-anno", masks)
    texts = {
        "CelebAMask-HQ-attribute-anno.txt": ATTRIBUTES.format("0.jpg", "12.jpg"),
        "CelebAMask-HQ-pose-anno.txt": "2\nYaw Pitch Raw\n0.jpg 1 0 0\n",
        "list_eval_partition.txt": "000001.jpg 2\n000012.jpg 0\n000013.jpg 1\n",
    }
    unmapped = sources.scan(write(tmp_path, texts) / path)
    assert "mapping" in dict(unmapped.left_out)["list_eval_partition.txt"]
    mapping = "idx  orig_idx  orig_file\n0   12   000013.jpg\n12   0   000001.jpg\n"
    source = sources.scan(write(tmp_path, {"CelebA-HQ-to-CelebA-mapping.txt": mapping}) / path)
    assert [(i.split, list(i.labels), list(i.masks)) for i in source.items] == [
        ("validation", [0, 1], ["skin"]),
        ("test", [1, 0], ["hair", "l_eye"]),
    ]
    assert any(name.endswith("00013_hair.png") for name, _ in source.left_out)


def test_every_file_is_used_or_counted_once_with_its_reason(tmp_path, monkeypatch):
    root = pictures(tmp_path / "faces", ["a.png", "b/c.png", "locked/d.png", "run/samples/1.png"])
    write(root, {"run/config.json": '{"format_version": 1}', ".DS_Store": "", "film.mov": ""})
    with zipfile.ZipFile(root / "more.zip", "w") as archive:
        archive.write(root / "a.png", "a.png")
        archive.write(root / "a.png", "./e.png")
    (root / "bad.zip").write_text("PK")
    for link, target in {"b/loop": root, "again": root / "b", "up": tmp_path, "x.png": "?"}.items():
        (root / link).symlink_to(target)
    scandir = os.scandir

    def unless_locked(path):
        if os.path.basename(path) == "locked":
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", unless_locked)
        source = sources.scan(root)
    assert [item.name for item in source.items] == ["a.png", "b/c.png", "more/e.png"]
    assert source.items[2].photo.read() == (root / "a.png").read_bytes()
    reasons = {".DS_Store": "hidden", "run/samples/": "workdir", "locked/": "Permission denied"}
    reasons |= {"more.zip/a.png": "unpacked", "bad.zip": "not a whole zip", "x.png": "cannot be"}
    reasons |= dict.fromkeys(["b/loop/", "again/", "up/"], "a link")
    reasons |= dict.fromkeys(["film.mov", "run/config.json"], "not a picture")
    assert sorted(name for name, _ in source.left_out) == sorted(reasons)
    assert all(reasons[name] in reason for name, reason in source.left_out)


def test_pictures_from_phones_and_browsers_are_photos(tmp_path):
    names = ["a.HEIC", "b.avif", "c.jfif"]
    assert list(labelled(sources.scan(write(tmp_path, dict.fromkeys(names, ""))))) == names


def test_namesakes_among_pairs_are_paired_by_suffix_or_counted(tmp_path):
    names = ["photos/a.jpg", "photos/a.png", "sketches/a.png", "cover.png"]
    source = sources.scan(pictures(tmp_path, names))
    assert [(i.name, i.sketch.name) for i in source.items] == [("photos/a.png", "sketches/a.png")]
    assert [name for name, _ in source.left_out] == ["cover.png", "photos/a.jpg"]


def zipped(path, names, flags=None, method=None):
    """A zip of empty files and a table, with fields of its directory changed."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in names:
            archive.writestr(name, "file,Hat\nzoë/1.jpg,1" if name.endswith("csv") else "")
    content = bytearray(path.read_bytes())
    for at in range(len(content)):
        for offset, value in ((8, flags), (10, method)):
            if content[at : at + 4] == b"PK\1\2" and value is not None:
                struct.pack_into("<H", content, at + offset, value)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("flags", [None, 0])
def test_zips_with_dotted_names_and_macos_accents(tmp_path, flags):
    name = unicodedata.normalize("NFD", "zoë/1.jpg")
    source = sources.scan(zipped(tmp_path / "x.zip", [f"./{name}", "./labels.csv"], flags))
    assert labelled(source) == {name: [1]}


@pytest.mark.parametrize(
    ("change", "cause"), [({"flags": 1}, "encrypted"), ({"method": 9}, "Deflate64")]
)
def test_a_zip_that_python_cannot_open_says_to_unpack_it(tmp_path, change, cause):
    with pytest.raises(sg.UserError, match=f"{cause}.*Unpack it"):
        sources.scan(zipped(tmp_path / "x.zip", ["1.jpg"], **change))


def test_commas_separate_sources_unless_they_are_part_of_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(pictures(tmp_path, ["a/1.png", "Smith, Ann/1.png"]))
    ann, a = str(tmp_path / "Smith, Ann"), str(tmp_path / "a")
    assert sources.paths("Smith, Ann") == [ann]
    assert sources.paths(sources.absolute("a, builtin,Smith, Ann")) == [a, "builtin", ann]
    with pytest.raises(sg.UserError, match="/b, which does not exist"):
        sources.paths("a,b")


@pytest.mark.parametrize(
    ("folder", "layout", "count", "attributes"),
    [
        ("celeba", "celeba", 18034, 40),
        ("celeba_kaggle", "celeba", 60, 40),
        ("celeba_hq", "celeba", 300, 40),
        ("artist_sketches/cuhk", "paired", 88, 0),
        ("edges2shoes", "side_by_side", 1200, 0),
    ],
)
def test_real_sources(real_data, folder, layout, count, attributes):
    source = sources.scan(real_data / folder)
    assert (source.layout, len(source.items), len(source.attributes)) == (layout, count, attributes)
    assert not source.left_out
    varying = np.ptp([list(item.labels) for item in source.items], axis=0)
    assert varying.sum() >= 0.9 * attributes
