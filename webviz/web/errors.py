"""Errors as JSON under /api, and as a page elsewhere."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from webviz.core.errors import WebvizError
from webviz.core.words import say, to_say
from webviz.reading.decoding import make_too_large_error

errors = Blueprint("errors", __name__)

RETRY_SECONDS = 2
MESSAGES = {
    404: to_say("There is nothing at this address. If it came in a message, it may have been cut short."),
    405: to_say("This address doesn't take that kind of request."),
    500: to_say("Something went wrong on the server."),
}
OTHER_STATUS = to_say("The request was refused, with the status {status}.")


@errors.app_errorhandler(WebvizError)
def reply_with_error(error: WebvizError, status: int | None = None) -> Response:
    """The reply for an error."""
    status = status or error.status
    if request.path == "/api" or request.path.startswith("/api/"):
        response = jsonify(error=error.as_json())
        # Browsers log every failed request, even those of a page that only wondered whether something would work.
        status = 200 if request.args.get("quiet") == "1" else status
    else:
        response = make_response(render_template("error.html", problem=error))
    response.status_code = status
    if status == 503 and error.code != "too-many":
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


@errors.app_errorhandler(HTTPException)
def _reply_with_http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 413:
        return reply_with_error(make_too_large_error())
    code = error.name.lower().replace(" ", "-")
    message = say(MESSAGES.get(status, OTHER_STATUS), status=status)
    response = reply_with_error(WebvizError(code, message), status)
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response
