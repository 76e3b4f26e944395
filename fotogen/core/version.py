"""The release, and the design format that it writes."""

VERSION = "1.0.0"
GENERATOR = f"fotogen {VERSION}"
FORMAT_VERSION = 2
