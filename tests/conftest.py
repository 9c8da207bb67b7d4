"""Tests run on one CPU device, with a cache of their own. SKETCHGAN_DATA names real data."""

import os
import subprocess
import sys
from pathlib import Path

import hypothesis
import pytest
from helpers import EXAMPLES, needs, train

import sketchgan_jax as sg

os.environ.update(JAX_PLATFORMS="cpu", JAX_NUM_CPU_DEVICES="1")
hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=20, database=None
)
hypothesis.settings.load_profile("seeded")

SLOW_FILES = {"test_configs", "test_formats", "test_processes", "test_studio_page", "test_training"}


def pytest_collection_modifyitems(items):
    """The slow files go first, so that no core waits for one at the end."""
    items.sort(key=lambda item: item.path.stem not in SLOW_FILES)


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory, pytestconfig):
    """Prepared data is always made afresh; compiled programs are kept between runs."""
    folder = tmp_path_factory.mktemp("cache")
    (folder / "compiled").symlink_to(pytestconfig.cache.mkdir("compiled"))
    os.environ.update(SKETCHGAN_CACHE=str(folder), TFDS_DATA_DIR=str(folder / "tfds"))
    from sketchgan_jax.cli import process

    process.set_up()
    return folder


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("SKETCHGAN_DATA"):
        pytest.skip("SKETCHGAN_DATA does not name the folder of real data")
    return Path(os.environ["SKETCHGAN_DATA"]).absolute()


@pytest.fixture(scope="session")
def teacher():
    from sketchgan_jax.data import teacher

    try:
        return teacher.load()
    except sg.UserError as error:
        needs(False, str(error))


@pytest.fixture(scope="session")
def attgan():
    return sg.load("attgan")


@pytest.fixture(scope="session")
def portrait():
    return sg.load("portrait")


@pytest.fixture(scope="session")
def vrn():
    return sg.load("vrn")


@pytest.fixture(scope="session")
def faces(attgan):
    return attgan.predict(EXAMPLES)


@pytest.fixture(scope="session")
def tiny_run(tmp_path_factory):
    return train("attgan:tiny", tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="session")
def validate_glb():
    script = Path(__file__).parents[1] / "tools/web/validate_glb.js"
    needs((script.parent / "node_modules").is_dir(), "`make lint` installs the glTF validator")

    def validate(*files):
        result = subprocess.run(["node", script, *files], capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr

    return validate


@pytest.fixture(scope="module")
def server():
    """The address of a running `sketchgan serve`."""
    command = [sys.executable, "-m", "sketchgan_jax", "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()
