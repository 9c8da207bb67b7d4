import os
import subprocess
import sys

import nbclient
import nbformat
from helpers import EXAMPLES, ROOT, unoptimised


@unoptimised()
def test_the_notebook_runs(tiny_run, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKDIR", str(tiny_run))
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", 4)
    nbclient.execute(notebook, cwd=tmp_path, timeout=300)
    shown = [
        kind
        for cell in notebook.cells
        for out in cell.get("outputs", [])
        for kind in out.get("data", {})
    ]
    assert shown.count("image/png") >= 2 and "text/html" in shown


@unoptimised()
def test_a_wheel_brings_configs_weights_and_page(tmp_path):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "-t", site, ROOT], check=True
    )
    assert any(site.glob("sketchgan_jax-*.dist-info"))
    assert (site / "sketchgan_jax/server/static/vendor/three.js").is_file()
    for arguments in (
        ["train", "--config=quickstart:tiny"],
        ["generate", EXAMPLES[0], "-o", "a.glb"],
    ):
        env = os.environ | {"PYTHONPATH": str(site)}
        subprocess.run([site / "bin/sketchgan", *arguments], cwd=tmp_path, env=env, check=True)
    assert (tmp_path / "runs/quickstart_tiny/checkpoints/4").is_dir() and (
        tmp_path / "a.glb"
    ).is_file()
