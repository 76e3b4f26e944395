"""The release, and the newest design format that it reads."""

VERSION = "1.3.0"
GENERATOR = f"fotogen {VERSION}"
FORMAT_VERSION = 4
