"""The page in Chromium, which is found on PATH."""

import contextlib
import json
import shutil

import numpy as np
import pytest
from helpers import EXAMPLES, ROOT, difference, needs
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from studio_user import EYES, MOUTH, User, decoded

import sketchgan_jax as sg
from sketchgan_jax.imaging import frame, io

expect.set_options(timeout=60_000)
FAILING = ROOT / "tests/fixtures/failing"
# Drawing the head in software is slow, so only the tests of the head have WebGL.
NO_WEBGL = """{
    const original = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "2d" ? original.call(this, kind, options) : null;
    };
}"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    needs(chromium, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = ["--enable-unsafe-swiftshader", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visit(browser, server):
    with contextlib.ExitStack() as stack:

        def visit(size=(1280, 800), script=NO_WEBGL, **options):
            viewport = {"width": size[0], "height": size[1]}
            context = browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
            stack.enter_context(context).add_init_script(script)
            return User(context.new_page(), server)

        yield visit


@pytest.fixture
def user(visit):
    return visit()


def test_from_strokes_to_a_living_head_and_its_files(visit, tmp_path, validate_glb):
    count_draws = """{
        const { prototype } = WebGL2RenderingContext, { drawElements } = prototype;
        window.draws = 0;
        prototype.drawElements = function (...all) { draws++; drawElements.apply(this, all); };
    }"""
    user = visit(script=count_draws)
    page = user.page
    user.draw(*EYES, MOUTH)
    photo, head = user.photo(), user.head()
    user.button("Hair: Blond").click()
    assert user.photo() != photo and difference(user.head(), head) > 1

    front = user.head()
    page.locator("#head").evaluate(
        """(canvas) => { for (let i = 0; i < 21; i++)
            canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" })); }"""
    )
    assert difference(user.head(), front) > 5
    user.button("Reset the view").click()
    assert difference(user.head(), front) < 0.1
    page.get_by_label("Surprise").check()
    user.until(lambda: difference(user.head(), front) > 0.3)
    page.get_by_label("As drawn").check()
    user.until(lambda: difference(user.head(), front) < 0.01)

    validate_glb(user.download("GLB", tmp_path))
    draws = page.evaluate("draws")
    saved = Image.open(user.download("Photo without backdrop", tmp_path))
    assert json.loads(saved.text["sketchgan"])["attributes"]["Blond_Hair"] == 1
    is_person = np.asarray(saved)[..., 3] == 255
    assert 0.2 < is_person.mean() < 0.9
    assert difference(np.asarray(saved)[is_person, :3], decoded(user.photo())[is_person]) < 3
    drawing = Image.open(user.download("Drawing", tmp_path))
    np.testing.assert_array_equal(drawing, decoded(user.drawing()))
    assert page.evaluate("draws") == draws  # A still head costs nothing.
    page.emulate_media(reduced_motion="no-preference")
    user.until(lambda: page.evaluate("draws") > draws)  # Until it blinks.
    page.emulate_media(reduced_motion="reduce")
    assert user.errors == []

    def refuse_heads(route):
        if b"\r\nglb\r\n" in (route.request.post_data_buffer or b""):
            return route.fulfill(status=400, json={"detail": "There is no 3D shape."})
        route.continue_()

    page.route("**/api/predict", refuse_heads)
    user.button("Hair: Black").click()
    expect(page.locator("#head-frame .status")).to_have_text("Out of date. There is no 3D shape.")
    user.sees("photo", "current")


def test_strokes_on_the_guide_stay_in_its_frame(user):
    for stroke in (*EYES, MOUTH):
        user.draw(stroke)
        found = sg.find_faces(decoded(user.photo()))[0]
        np.testing.assert_allclose(found.anchors / 512, frame.ANCHORS, atol=0.03)
    held = user.hold("predict")  # Only a request that is held shows its upload.
    user.draw([[0.5, 0.65]])
    user.until(lambda: held)
    assert b'"as_drawn"\r\n\r\ntrue' in held[0].request.post_data_buffer
    held[0].continue_()
    user.page.get_by_label("Lines").check()
    assert user.page.evaluate("document.getElementById('lines').toDataURL()") == user.drawing()


def test_a_face_beside_the_guide_is_offered_a_move(user):
    page = Image.new("L", (512, 512), 255)
    page.paste(Image.open(EXAMPLES[0]).resize((300, 300)), (10, 10))
    user.give(io.encode(np.asarray(page)), "paste")
    user.button("Use the whole page").click()
    expect(user.page.locator("#opener")).to_be_hidden()
    user.draw([[0.9, 0.9]], [[0.9, 0.92]], [[0.9, 0.94]])
    user.button("Move this face onto the guide").click()
    user.button("Use this face").click()
    expect(user.page.locator("#opener")).to_be_hidden()
    found = sg.find_faces(decoded(user.drawing()))[0]
    np.testing.assert_allclose(found.anchors / 512, frame.ANCHORS, atol=0.03)


def test_a_reload_and_a_second_tab_lose_nothing(user, server):
    user.example()
    user.photo()
    example = user.drawing()
    user.draw(MOUTH)
    user.button("Male").click()
    drawing, photo = user.drawing(), user.photo()

    other = User(user.page.context.new_page(), server)
    assert (other.photo(), other.drawing()) == (photo, drawing)
    other.button("Clear").click()
    other.page.close()
    user.page.reload()
    assert (user.photo(), user.drawing()) == (photo, drawing)

    user.page.keyboard.press("Control+z")
    user.is_on("Male: auto")
    assert user.drawing() == drawing
    user.page.dispatch_event("body", "keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert user.drawing() == example
    for _ in range(2):
        user.page.keyboard.press("Control+Shift+z")
    assert user.photo() == photo


def test_a_drawing_from_the_first_version_is_kept(visit, user):
    user.draw(MOUTH)
    store = f"localStorage.setItem('sketchgan.drawing', '{user.drawing()}');"
    returning = visit(script=NO_WEBGL + store)
    assert (returning.photo(), returning.drawing()) == (user.photo(), user.drawing())
    expect(returning.button("Undo")).to_be_disabled()


def test_every_tile_gives_its_picture_and_shows_that_it_is_on(user):
    user.example()
    for name in ("Face 2", "Pale skin"):
        expect(user.button(name)).to_be_enabled()
        picture = user.button(name).locator("img").get_attribute("src")
        assert user.photo() != picture
        user.button(name).dblclick()
        user.is_on(name)
        user.page.reload()  # So that the photo comes from the server, and not from the tile.
        assert user.photo() == picture
        user.button("Skin: #3b2219").click()
        user.page.get_by_label("Looks").check()
    user.is_on("Pale skin", False)
    photo = user.photo()
    user.page.get_by_role("slider", name="Pale skin").fill("0.5")
    user.is_on("Skin: #3b2219", False)
    assert user.photo() != photo


def test_auto_shows_the_models_choice_and_the_picker_can_accept_or_cancel_it(user):
    with user.page.expect_response("**/api/predict") as event:
        user.example("beard")
    chosen, photo = json.loads(event.value.headers["sketchgan-settings"]), user.photo()
    hair = chosen["colors"]["hair"]
    rgb = str(tuple(bytes.fromhex(hair[1:])))
    expect(user.button("Hair: auto").locator("i")).to_have_css("background-color", f"rgb{rgb}")
    shown = user.page.get_by_role("slider", name="Male").input_value()
    assert float(shown) == pytest.approx(chosen["attributes"]["Male"], abs=0.006)

    user.button("Hair: any colour").click()
    user.page.get_by_label("Lightness").fill("80")
    user.until(lambda: user.photo() != photo)
    user.page.keyboard.press("Escape")
    user.is_on("Hair: auto")
    assert user.photo() == photo
    user.button("Hair: any colour").click()
    expect(user.page.get_by_label("Hex code")).to_have_value(hair)
    user.button("Use").click()
    user.is_on("Hair: any colour")
    assert user.photo() == photo


def test_a_visit_to_another_model_loses_no_setting(user):
    user.example()
    user.button("Eyes: #3a6ea5").click()
    user.button("Hair: Gray").click()
    photo = user.photo()
    user.choose_model("pix2pix")
    assert decoded(user.photo()).shape == (128, 128, 3)
    expect(user.page.locator(".control .name")).to_have_text(["Hair", "Skin"])
    user.choose_model("portrait")
    user.is_on("Hair: Gray")
    assert user.photo() == photo


def test_a_face_is_chosen_and_its_anchors_are_dragged(user):
    drawings = []
    for ring, drag in ((1, 0), (2, 0), (2, 25)):
        user.page.set_input_files("#file", FAILING / "pages/two.jpg")
        expect(user.page.locator("#opener-title")).to_have_text("2 faces were found")
        user.button(f"Found face {ring}").press("Enter")
        user.page.get_by_label("Zoom").set_checked(bool(drag))
        box = user.button("Mouth").bounding_box()
        if drag:
            user.button("Mouth").hover()
            user.page.mouse.down()
            user.page.mouse.move(box["x"] + 15, box["y"] + 15 + drag)
            user.page.mouse.up()
        user.button("Use this face").click()
        expect(user.page.locator("#opener")).to_be_hidden()
        user.photo()
        drawings.append(user.drawing())
    assert len(set(drawings)) == 3


def test_a_dropped_photo_is_traced_and_sets_the_controls_in_one_step(user):
    user.give((FAILING / "photos/photo_srgb.png").read_bytes())
    user.button("Use this face").click()
    user.is_on("Skin: auto", False)
    user.photo()
    assert 0.7 < (decoded(user.drawing()) > 200).mean() < 0.99
    user.button("Undo").click()
    user.is_on("Skin: auto")
    assert user.is_blank()


def test_slow_work_looks_busy_and_its_late_answer_replaces_nothing(user):
    page, held = user.page, user.hold("predict")
    user.example()
    expect(page.locator("#photo-frame").get_by_text("Updating")).to_be_visible()
    with page.expect_event("requestfailed"):  # The page gives it up, which spares the server.
        user.button("Clear").click()
    held.pop().continue_()
    user.sees("photo", "current")
    expect(page.locator("#photo")).to_be_hidden()

    user.give(EXAMPLES[0].read_bytes())
    held = user.hold("sketch")
    user.button("Use this face").click()
    expect(page.locator("#opener")).to_have_attribute("aria-busy", "true")
    user.until(lambda: held)
    page.keyboard.press("Escape")
    user.draw(MOUTH)
    drawing = user.drawing()
    held.pop().continue_()
    user.photo()
    assert user.drawing() == drawing


def test_a_cut_connection_is_marked_and_a_restart_brings_the_new_models(user, server):
    page = user.page
    user.example()
    user.photo()
    page.route("**/api/*", lambda route: route.abort("connectionreset"))
    user.draw(MOUTH)
    user.sees("photo", "stale")
    expect(page.locator("#messages")).to_contain_text("cannot be reached")

    models = page.request.get(f"{server}api/models").json()[1:2]
    page.route(
        "**/api/models", lambda ask: ask.fulfill(json=models, headers={"Sketchgan-Run": "2"})
    )
    page.unroute("**/api/*")
    expect(page.locator("#models b")).to_have_text(["attgan"])
    assert decoded(user.photo()).shape == (128, 128, 3)
    expect(page.locator("#messages")).to_be_empty()


def test_messages_stay_until_they_are_closed(user):
    user.give(b"notes")
    expect(user.page.locator("#opener-note")).to_contain_text("not a picture")
    user.button("Cancel").click()
    user.button("Download").click()
    user.button("STL").click()
    user.example()
    user.photo()
    expect(user.page.locator("#messages")).to_contain_text("blank")
    user.button("Close").click()
    expect(user.page.locator("#messages")).to_be_empty()


def test_the_keyboard_the_eraser_and_clear(user):
    canvas = user.page.locator("#canvas")
    canvas.press("Shift+ArrowRight")
    line = user.drawing()
    assert not user.is_blank()
    user.page.get_by_label("Eraser").check()
    user.draw([[0.505, 0.5]])
    assert user.is_blank()
    expect(canvas).to_have_css("cursor", "none")
    expect(user.page.locator("#cursor")).to_be_visible()
    user.button("Undo").click()
    user.button("Clear").dblclick()
    expect(user.page.get_by_label("Pen", exact=True)).to_be_checked()
    user.button("Undo").click()
    assert user.drawing() == line


def test_a_finger_draws_and_a_pinch_does_not(visit):
    user = visit((390, 720), has_touch=True, is_mobile=True)
    device = user.page.context.new_cdp_session(user.page)

    def touch(*moments):
        for i, xs in enumerate([*moments, []]):
            kind = "touchEnd" if not xs else "touchMove" if i else "touchStart"
            points = [{"x": x, "y": 400, "id": finger} for finger, x in enumerate(xs)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch([100], [130], [160])
    user.photo()
    line = user.drawing()
    touch([200], [220], [220, 260], [200, 280], [180, 300])
    user.photo()
    assert user.drawing() == line


def test_what_is_needed_is_in_view_on_each_screen(user):
    page = user.page
    assert page.evaluate("document.documentElement.scrollHeight") <= 800
    for width, height in [(1280, 800), (768, 1024), (390, 720), (320, 568), (844, 390), (667, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for name in ("canvas", "photo-frame", "undo"):
            expect(page.locator(f"#{name}")).to_be_in_viewport(ratio=0.99, timeout=5000)
        for near in (page.locator(".tile").last, user.button("Rosy cheeks: auto")):
            near.scroll_into_view_if_needed()
            expect(page.locator("#photo-frame")).to_be_in_viewport(ratio=0.95, timeout=5000)
