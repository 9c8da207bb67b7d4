"""Using trained models. Nothing here imports tfds or Grain."""
