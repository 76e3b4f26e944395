"""The release, and the design format that it writes."""

VERSION = "1.0.0"
FORMAT_VERSION = 1
