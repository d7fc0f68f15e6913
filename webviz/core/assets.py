"""Where the templates and static files are."""

import base64
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout keeps them beside it.
_HOME = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _HOME / "templates"
STATIC = _HOME / "static"

# Not `mimetypes`, because Windows can map .js to text/plain, and browsers then refuse modules.
STATIC_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".txt": "text/plain",
}


def make_data_url(name: str | Path) -> str:
    """An address that holds a static file."""
    path = STATIC / name
    return f"data:{STATIC_TYPES[path.suffix]};base64,{base64.b64encode(path.read_bytes()).decode()}"
