"""What is learned. A config's `task` is a key of TASKS."""

import pkgutil

from ml_collections import ConfigDict

from sketchgan_jax.config import match_name
from sketchgan_jax.tasks.base import Task

TASKS = {
    "translation": "sketchgan_jax.tasks.translation:Translation",
    "volume": "sketchgan_jax.tasks.volume:Volume",
    "classifier": "sketchgan_jax.tasks.classifier:Classifier",
    "locator": "sketchgan_jax.tasks.locator:Locator",
}


def create(config: ConfigDict) -> Task:
    """The task that a config trains."""
    return pkgutil.resolve_name(TASKS[match_name(config.task, list(TASKS), "task")])(config)
