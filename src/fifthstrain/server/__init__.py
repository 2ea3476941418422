"""The web table: HTTP and WebSocket in, checked messages out."""
