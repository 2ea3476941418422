"""The terrorist: by script or by search."""
