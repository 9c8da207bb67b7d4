"""The page in Chromium, which is found on PATH."""

import base64
import json
import shutil

import numpy as np
import pytest
from helpers import EXAMPLES, needs
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from sketchgan_jax.imaging.parts import ellipse

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    needs(chromium, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = ["--enable-unsafe-swiftshader", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def page(browser, server):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.errors = []
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("request", lambda ask: server in ask.url or page.errors.append(ask.url))
        page.goto(server)
        expect(page.get_by_label("Blond", exact=True)).to_be_attached()
        yield page


def draw(page, *strokes):
    box = page.locator("#canvas").bounding_box()
    for stroke in strokes:
        points = (np.array([*stroke, stroke[0]]) * box["width"] + [box["x"], box["y"]]).tolist()
        page.mouse.move(*points[0])
        page.mouse.down()
        for point in points[1:]:
            page.mouse.move(*point)
        page.mouse.up()


def look(page, name):
    return page.locator(f"#{name}").screenshot()


def until(page, condition):
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(100)
    pytest.fail("The page did not change.")


def drawing(page):
    return page.evaluate("document.getElementById('canvas').toDataURL()")


def download(page, name, folder):
    with page.expect_download() as event:
        page.get_by_role("button", name=name, exact=True).click()
    event.value.save_as(folder / event.value.suggested_filename)
    return folder / event.value.suggested_filename


def test_draw_edit_undo_upload_and_download(page, tmp_path, validate_glb, attgan):
    eyes = [ellipse(np.array([x, 0.51]), np.array([0.05, 0.02]), 8) for x in (0.39, 0.61)]
    draw(page, ellipse(np.array([0.5, 0.55]), np.array([0.24, 0.33])), *eyes)
    expect(page.locator("#photo")).to_be_visible()
    expect(page.locator("#mesh-hint")).to_be_hidden()
    before, photo, mesh = drawing(page), look(page, "photo"), look(page, "mesh")
    draw(page, ellipse(np.array([0.5, 0.74]), np.array([0.1, 0.04]), 8))
    until(page, lambda: look(page, "photo") != photo and look(page, "mesh") != mesh)

    after, photo = drawing(page), look(page, "photo")
    page.get_by_text("Blond", exact=True).click()
    until(page, lambda: look(page, "photo") != photo)
    page.keyboard.press("Control+z")
    assert drawing(page) == before
    page.keyboard.press("Control+Shift+z")
    assert drawing(page) == after

    with page.expect_file_chooser() as event:
        page.get_by_role("button", name="Open a drawing").click()
    event.value.set_files(EXAMPLES[1])
    until(page, lambda: drawing(page) != after)
    validate_glb(download(page, "GLB", tmp_path))
    saved, sketch = (
        Image.open(download(page, "Photo", tmp_path)),
        download(page, "Sketch", tmp_path),
    )
    assert json.loads(saved.text["sketchgan"])["attributes"]["Blond_Hair"] == 1
    np.testing.assert_array_equal(saved, attgan.predict(sketch, {"Blond_Hair": 1}).photo)

    mesh = look(page, "mesh")
    page.get_by_text("one network").click()
    until(page, lambda: look(page, "mesh") != mesh)
    kept = drawing(page)
    page.reload()
    until(page, lambda: drawing(page) == kept)
    assert page.errors == []


def test_a_late_answer_never_replaces_a_newer_one(page):
    held = []
    page.route("**/api/predict", lambda route: held.append(route), times=1)
    page.get_by_alt_text("Example: waves").click()
    until(page, lambda: held)
    page.get_by_role("button", name="Clear").click()
    with page.expect_response("**/api/predict"):
        held[0].continue_()
    page.wait_for_timeout(500)
    expect(page.locator("#photo")).to_be_hidden()


def test_paste_and_keyboard_drawing(page):
    blank = drawing(page)
    page.locator("#canvas").press("Shift+ArrowRight")
    line = drawing(page)
    assert line != blank
    paste = """(text) => {
        const clipboardData = new DataTransfer();
        const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
        clipboardData.items.add(new File([bytes], "a"));
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.evaluate(paste, base64.b64encode(EXAMPLES[0].read_bytes()).decode())
    until(page, lambda: drawing(page) != line)


def test_plain_messages_at_phone_width(page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    message = page.locator("#message")
    page.get_by_role("button", name="GLB").click()
    expect(message).to_contain_text("blank")
    (tmp_path / "notes.png").write_text("notes")
    with page.expect_file_chooser() as event:
        page.get_by_role("button", name="Open a drawing").click()
    event.value.set_files(tmp_path / "notes.png")
    expect(message).to_contain_text("not a picture")
    page.route("**/api/*", lambda route: route.abort())
    page.get_by_alt_text("Example: bob").click()
    expect(message).to_contain_text("cannot be reached")
    page.unroute("**/api/*")
    expect(page.locator("#photo")).to_be_visible()
