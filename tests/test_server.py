import concurrent.futures
import io
import threading

import httpx
import numpy as np
import pytest
from fastapi.testclient import TestClient
from helpers import EXAMPLES
from PIL import Image

from sketchgan_jax.server import app, guard

DRAWING = EXAMPLES[0].read_bytes()


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        yield client


def post(client, path="predict", sketch=DRAWING, headers=None, **fields):
    return client.post(f"api/{path}", files={"sketch": sketch}, data=fields, headers=headers)


def png(image):
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def test_concurrent_answers_equal_the_librarys(client, attgan):
    expected = [face.encode("png") for face in attgan.predict(EXAMPLES, {"Blond_Hair": 1})]

    def ask(path):
        return post(client, sketch=path.read_bytes(), attributes='{"Blond_Hair": 1}').content

    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, EXAMPLES * 4)) == expected * 4


@pytest.mark.parametrize("model", ["attgan", "pix2rgbd"])
@pytest.mark.parametrize(
    ("kind", "start"), [("glb", b"glTF"), ("ply", b"ply"), ("jpg", b"\xff\xd8")]
)
def test_formats(client, model, kind, start):
    assert post(client, model=model, format=kind).content.startswith(start)


def test_the_strip_shows_each_attribute(client, attgan):
    strip = np.asarray(Image.open(io.BytesIO(post(client, "variations").content)))
    faces = attgan.predict([DRAWING] * 7, [{name: 1} for name in attgan.attributes])
    np.testing.assert_array_equal(strip, np.hstack([face.photo for face in faces]))


def test_a_photo_becomes_a_sketch(client, faces, teacher):
    response = post(client, "sketch", faces[3].encode("png"), source="photo")
    sketch = np.asarray(Image.open(io.BytesIO(response.content)))
    assert sketch.shape == (512, 512) and 0.02 < (sketch < 128).mean() < 0.15


@pytest.mark.parametrize(
    ("request_", "status", "cause"),
    [
        ({"sketch": b"text"}, 400, "not a picture"),
        ({"sketch": png(Image.new("L", (64, 64), 255))}, 400, "blank"),
        ({"sketch": png(Image.new("1", (6000, 6000)))}, 413, "pixels"),
        ({"sketch": bytes(guard.MAX_BYTES + 1)}, 413, "16 MB"),
        ({"model": "../weights/attgan"}, 400, "Choose from: attgan"),
        ({"attributes": "[1"}, 400, "JSON"),
        ({"attributes": '{"Wings": 1}'}, 400, "Blond_Hair"),
        ({"format": "exe"}, 400, "glb"),
        ({"fit": "perhaps"}, 422, "fit"),
        ({"headers": {"Host": "example.invalid"}}, 400, "Host"),
        ({"headers": {"Origin": "http://example.invalid"}}, 403, "other sites"),
    ],
)
def test_bad_requests_name_their_cause(client, request_, status, cause):
    response = post(client, **request_)
    assert (response.status_code, cause in response.json()["detail"]) == (status, True)


def test_an_upload_with_no_stated_length_is_limited_too(client):
    head = b'--b\r\nContent-Disposition: form-data; name="sketch"; filename="a"\r\n\r\n'
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    body = iter([head, bytes(guard.MAX_BYTES + 1)])
    assert client.post("api/predict", content=body, headers=headers).status_code == 413


def test_openapi_describes_the_api(client):
    content = client.get("openapi.json").json()["paths"]["/api/predict"]["post"]["requestBody"]
    assert "multipart/form-data" in content["content"]


def test_a_full_queue_is_refused_while_the_event_loop_stays_free():
    entered, release = threading.Event(), threading.Event()

    class SlowStudio:
        def predict(self, *_):
            entered.set()
            release.wait(30)
            return b"done"

    client = TestClient(app.create_app(SlowStudio(), max_queue=1), "http://localhost")
    with client, concurrent.futures.ThreadPoolExecutor(1) as pool:
        first = pool.submit(post, client)
        assert entered.wait(30)
        assert (post(client).status_code, client.get("/").status_code) == (503, 200)
        release.set()
        assert first.result().content == post(client).content == b"done"
