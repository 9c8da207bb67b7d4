"""The HTTP API, and the page that uses it."""

import json
from pathlib import Path
from typing import Annotated, Any

from fastapi import FastAPI, Form, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging.io import PictureTooLargeError
from sketchgan_jax.inference.face import PHOTO_FORMATS
from sketchgan_jax.inference.page import NoFaceError
from sketchgan_jax.server import forms, guard, opening
from sketchgan_jax.server.studio import Output, Studio
from sketchgan_jax.server.workers import MAX_QUEUE, Workers

STATIC = Path(__file__).parent / "static"
_MEDIA_TYPES = {
    "png": "image/png",
    "depth.png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "glb": "model/gltf-binary",
    "obj": "model/obj",
    "obj.zip": "application/zip",
    "stl": "model/stl",
}
_GIVES_FILE: dict[str, Any] = {"response_class": Response, "response_description": "The file"}
_MULTIPART = "multipart/form-data"
_NO_FACE = (
    "No face was found. Unless the picture is blank, give its eyes and mouth as face, or set "
    "as_drawn if it is in the frame already."
)


def create_app(
    studio: Studio,
    local_only: bool = True,
    max_queue: int = MAX_QUEUE,
    patience: float = guard.PATIENCE,
) -> FastAPI:
    """The server for a studio."""
    # FastAPI's own documentation pages load from a CDN; /openapi.json stays.
    app = FastAPI(title="sketchgan", version="1", docs=None)
    app.add_middleware(guard.Guard, local_only=local_only, patience=patience)
    workers = app.state.workers = Workers(max_queue)

    @app.get("/api/models")
    async def models() -> list[dict]:
        """The loaded models with their controls."""
        return studio.describe()

    @app.post("/api/predict", **_GIVES_FILE)
    async def predict(
        form: Annotated[forms.Prediction, Form(media_type=_MULTIPART)], caller: Request
    ) -> Response:
        """A drawing's photo, mesh or depth."""
        output, job = Output.checked(form.format, form.transparent, form.height), await form.job()
        async with workers.turn(caller) as turn:
            face = await turn.run(studio.paint, job)
            if output.kind not in PHOTO_FORMATS:
                face = await turn.run(studio.lift, job.model, face)
            return _file(await turn.run(output.of, face), output.kind, face.settings)

    @app.post("/api/variations", **_GIVES_FILE)
    async def variations(
        form: Annotated[forms.Drawing, Form(media_type=_MULTIPART)], caller: Request
    ) -> Response:
        """The face under each attribute in turn, side by side in one PNG."""
        async with workers.turn(caller) as turn:
            return _file(await turn.run(studio.variations, await form.job()))

    @app.post("/api/faces")
    async def faces(
        form: Annotated[forms.Upload, Form(media_type=_MULTIPART)], caller: Request
    ) -> opening.Survey:
        """A picture's size and faces, and a small copy of it."""
        async with workers.turn(caller) as turn:
            return await turn.run(opening.survey, await form.sketch.read())

    @app.post("/api/sketch", **_GIVES_FILE)
    async def sketch(
        form: Annotated[forms.Opening, Form(media_type=_MULTIPART)], caller: Request
    ) -> Response:
        """A drawing or a photo as a clean 512 px sketch in the frame."""
        model, job = studio.model(form.model), await form.job()
        async with workers.turn(caller) as turn:
            canvas = await turn.run(opening.to_canvas, model, job, form.source == "photo")
            return _file(canvas.png, settings=canvas.settings)

    @app.exception_handler(UserError)
    async def refuse(_: Request, error: UserError) -> Response:
        status = 413 if isinstance(error, PictureTooLargeError) else 400
        return JSONResponse({"detail": str(error)}, status)

    @app.exception_handler(NoFaceError)
    async def refuse_page(*_: Any) -> Response:
        return JSONResponse({"detail": _NO_FACE}, 400)

    @app.exception_handler(RequestValidationError)
    async def refuse_form(_: Request, error: RequestValidationError) -> Response:
        unknown = "no such field; /openapi.json lists them"
        causes = [
            f"{cause['loc'][-1]}: {unknown if cause['type'] == 'extra_forbidden' else cause['msg']}"
            for cause in error.errors()
        ]
        return JSONResponse({"detail": "; ".join(causes)}, 422)

    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app


def _file(content: bytes, kind: str = "png", settings: dict[str, Any] | None = None) -> Response:
    headers = {"Content-Disposition": f'inline; filename="face.{kind}"'}
    if settings is not None:
        headers["Sketchgan-Settings"] = json.dumps(settings)
    return Response(content, 200, headers, _MEDIA_TYPES.get(kind, "application/octet-stream"))
