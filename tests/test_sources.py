import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax.data import sources

CLEAN = "file,Hat,Big Nose\na.png,1,0\nb.png,0,1\nc.png,1,1\n"


def pictures(folder, names, size=(8, 8)):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", size).save(folder / name)
    return folder


def scanned(folder, table):
    pictures(folder, ["a.png", "b.png", "c.png"])
    (folder / "labels.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
    return sources.scan(folder)


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "My labels, 2026,\n,,\n" + CLEAN.replace("\n", "\n\n,,\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("0", "-1"),
        CLEAN.replace("0", "No").replace("1", "YES"),
        CLEAN.replace("0", "FALSE").replace("1", "1.0"),
        CLEAN.replace("a.png", "A.PNG").replace("b.png", "b").replace("c.png", "C:\\photos\\c.png"),
        CLEAN.replace("\n", ",\n"),
        ",file,Hat,Big Nose\n0,a.png,1,0\n1,b.png,0,1\n2,c.png,1,1\n",
        'Hat,"Big Nose",file\n1,0,"a.png"\n0,1,b.png\n1,1,c.png',
    ],
)
def test_tables_as_people_save_them(tmp_path, table):
    source = scanned(tmp_path, table)
    assert source.attributes == ["Hat", "Big Nose"] and not source.skipped
    assert [list(item.labels) for item in source.items] == [[1, 0], [0, 1], [1, 1]]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (CLEAN.replace("b.png,0", "b.png,maybe"), "labels.csv, line 3: Hat is 'maybe'"),
        (CLEAN.replace("b.png,0", "b.png,"), "labels.csv, line 3: Hat is ''"),
        (CLEAN.replace("b.png,0,", "b.png,"), "labels.csv, line 3: 2 cells"),
        (CLEAN + "a.png,0,0\n", "labels.csv, line 5: a.png was listed before"),
        (CLEAN.partition("\n")[2], "no header"),
        (CLEAN.replace("Big Nose", "hat"), "same name"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN.replace(".png", "x.png"), "no row names a photo"),
    ],
)
def test_a_doubtful_table_names_the_place(tmp_path, table, cause):
    with pytest.raises(sg.UserError, match=cause):
        scanned(tmp_path, table)


def test_rows_without_photos_and_photos_without_rows_are_listed(tmp_path):
    source = scanned(tmp_path, CLEAN.replace("a.png", "z.png"))
    assert source.skipped == [
        "a.png: not in the label table",
        "labels.csv, line 2: no photo is named 'z.png'",
    ]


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
    assert paired.skipped == ["photos/2.jpg: has no partner"]
    doubled = sources.scan(pictures(tmp_path / "b", ["train/1.jpg", "val/1.jpg"], (16, 8)))
    assert doubled.layout == "side_by_side"
    assert [item.split for item in doubled.items] == ["train", "validation"]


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
    assert not source.skipped
    assert np.ptp([list(item.labels) for item in source.items], axis=0).all() or count == 60
