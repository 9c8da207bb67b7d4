"""Depth maps, volumes and meshes, as pure functions."""
