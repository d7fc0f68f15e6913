"""Putting the app together."""

import os
from collections.abc import Iterable, Mapping
from urllib.parse import unquote_to_bytes, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request

from webviz.core import deadline, language, limits
from webviz.core.assets import TEMPLATES
from webviz.exporting import templating
from webviz.puzzles import PUZZLES
from webviz.web import headers, languages
from webviz.web.errors import errors
from webviz.web.maze_api import maze_api
from webviz.web.meander.api import meander_api
from webviz.web.meander.pages import meander_pages
from webviz.web.meander.solved_days import solved_days
from webviz.web.routes.api import api
from webviz.web.routes.files import files
from webviz.web.routes.installing import installing
from webviz.web.routes.pages import pages
from webviz.web.routes.sets import set_pages
from webviz.web.routes.static_files import static_files
from webviz.web.settings import Settings
from webviz.web.work.client import Client
from webviz.web.work.shared_work import SharedWork


class App(Flask):
    """A Flask app that knows its public address, and gives each request a deadline."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("webviz", template_folder=TEMPLATES, static_folder=None)
        self.config["PUBLIC_URL"] = settings.public_url
        self.public = urlsplit(settings.public_url)

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Handle a request as though it had come to the public address."""
        if self.public.netloc:
            # WSGI gives a path's bytes as Latin-1.
            prefix = unquote_to_bytes(self.public.path).decode("latin-1")
            path = environ.get("SCRIPT_NAME", "") + environ.get("PATH_INFO", "")
            environ |= {"wsgi.url_scheme": self.public.scheme, "HTTP_HOST": self.public.netloc, "SCRIPT_NAME": prefix}
            environ["PATH_INFO"] = self._remove_prefix(path, prefix) or "/"
        environ["webviz.client"] = Client(environ)
        with (
            deadline.limit_time(limits.JOB_SECONDS),
            language.use_language(language.ENGLISH.code),
        ):
            return super().wsgi_app(environ, start_response)

    def _remove_prefix(self, path: str, prefix: str) -> str:
        """A proxy may pass the prefix on or strip it, and a prefix such as /meander also starts some of our paths."""
        if not f"{path}/".startswith(f"{prefix}/"):
            return path
        rest = path.removeprefix(prefix)
        routes = self.url_map.bind("")

        def is_ours(path: str) -> bool:
            return path.startswith("/") and bool(routes.allowed_methods(path))

        return path if is_ours(path) and not is_ours(rest) else rest


def build_app(settings: Mapping[str, str]) -> Flask:
    """The WSGI app. `settings` overrides the `WEBVIZ_…` environment variables."""
    chosen = Settings.read({**os.environ, **settings})
    app = App(chosen)
    # One byte more, because Werkzeug cuts a chunked body off at this length without a word.
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES + 1, MAX_FORM_MEMORY_SIZE=limits.BODY_BYTES)
    app.extensions["workers"] = SharedWork(chosen.workers, chosen.queue)
    templating.prepare_templates(app.jinja_env).globals["puzzles"] = PUZZLES
    app.context_processor(lambda: {"root": request.script_root, "embed": request.path.startswith("/embed/")})
    for blueprint in (
        pages,
        files,
        set_pages,
        api,
        static_files,
        installing,
        maze_api,
        meander_api,
        meander_pages,
        solved_days,
        errors,
    ):
        app.register_blueprint(blueprint)
    app.before_request(languages.choose_language)
    app.after_request(languages.remember_language)
    app.after_request(headers.secure_reply)
    app.after_request(headers.compress_reply)
    return app
