"""From files on disk to batches: the only package that imports tfds and Grain."""
