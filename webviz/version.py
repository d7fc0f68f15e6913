"""The release's number. pyproject.toml reads it here."""

VERSION = "1.1.0"
