"""Events for TensorBoard. The ready-made writers import PyTorch or TensorFlow where they can."""

import time
from pathlib import Path

from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.summary.writer.record_writer import RecordWriter


class Board:
    """A new file of events, which hides those that earlier files have from `first_step` on."""

    def __init__(self, folder: Path, first_step: int) -> None:
        self._file = folder / f"events.out.tfevents.{int(time.time())}"
        self._add(0, file_version="brain.Event:2")
        self._add(first_step, session_log={"status": SessionLog.START})

    def scalars(self, step: int, values: dict[str, float]) -> None:
        """Adds a point to each curve."""
        self._add(
            step, summary={"value": [{"tag": k, "simple_value": v} for k, v in values.items()]}
        )

    def picture(self, step: int, name: str, png: bytes, height: int, width: int) -> None:
        """Adds a picture."""
        image = {"encoded_image_string": png, "height": height, "width": width}
        self._add(step, summary={"value": [{"tag": name, "image": image}]})

    def _add(self, step: int, **content: object) -> None:
        event = Event(wall_time=time.time(), step=step, **content)
        with self._file.open("ab") as file:
            RecordWriter(file).write(event.SerializeToString())
