import pytest
from hypothesis import HealthCheck, settings

from tests.support.serving import serving
from webviz import create_app

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app():
    app = create_app({"WEBVIZ_PUBLIC_URL": ""})
    yield app
    app.extensions["workers"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def server():
    """The address of a real `webviz serve`."""
    with serving() as server:
        yield server.url
