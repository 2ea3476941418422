"""The limits that the server sets. `docs/hosting.md` states them, with those of a table."""

CONNECTIONS = 5_000
UPLOADED_REVIEWS = 500
UNREAD_MESSAGES = 200

HELLO_SECONDS = 10.0
UPLOAD_SECONDS = 60.0
JOB_SECONDS = 30.0
LOCKED_SECONDS = 1.0
