"""The web table: HTTP and WebSocket in, checked messages out."""

from fifthstrain.server.serving import serve

__all__ = ["serve"]
