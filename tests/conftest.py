import gc
import logging
import os
import signal
import sys
from threading import Thread

import pytest
from hypothesis import HealthCheck, settings
from waitress.server import create_server

from tests.support.effort import scale
from tests.support.serving import COMPRESS_LOOSELY
from webviz import create_app
from webviz.web.work.workers import NICENESS

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=scale(100),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Without its bytecode, each of the tests' many processes would spend most of its time compiling the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# NumPy would start threads in each process, which spin for a while and are never used.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# At its usual pace, looking for cycles among all that pytest holds takes a fifteenth of the time.
gc.set_threshold(50_000)
# A shell starts a background job with Ctrl-C ignored, which the processes under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Workers give way to everything else, so the other tests' browsers could starve them past a request's time limit.
NICENESS.update(dict.fromkeys(NICENESS, 0))
exec(COMPRESS_LOOSELY, {})


@pytest.fixture(scope="session")
def app():
    app = create_app({"WEBVIZ_PUBLIC_URL": ""})
    yield app
    app.extensions["workers"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def server(app):
    """The app's address. Another process would start workers and fill caches all over again."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(app, host="127.0.0.1", port=0, threads=16, channel_request_lookahead=1)
    Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Say which tests share a process. A file's tests share their caches, and a browser is dear to warm up.

    One process starts without a browser, and works while the others wait for their pages.
    """
    browsers = max(1, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)) - 1)
    for number, item in enumerate(items):
        is_in_browser = item.nodeid.startswith("tests/browser/")
        group = f"browser{number % browsers}" if is_in_browser else f"{item.path.parent.name}-{item.path.stem}"
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(group))


def pytest_collection_finish():
    # What is loaded by now stays, so looking for cycles in it would be wasted.
    gc.freeze()
