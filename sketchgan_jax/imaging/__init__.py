"""Pictures in, pictures out: files, the face frame, sketches, masks and drawings."""
