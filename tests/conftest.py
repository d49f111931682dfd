import threading
from importlib import import_module

import pytest
from driving import BROWSER
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from pytest_mobilegym import catalogue

# pytester forgets the modules that a test imported, and an app that is imported twice has two sets of classes.
len(catalogue.templates())

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
expect.set_options(timeout=30_000)


@pytest.fixture
def run(pytester):
    """Runs pytest in a process of its own, in an empty project."""
    return lambda *args: pytester.runpytest_subprocess("-p", "no:hypothesispytest", *map(str, args))


@pytest.fixture
def start_server():
    """Runs an HTTP server until the test ends, and gives its base URL."""
    servers = []

    def start(server):
        servers.append(server)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}/v1"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def sample_apps(monkeypatch):
    """Installs the apps of `sample_apps`, as the only ones besides the system's own."""
    from mobilegym import discovery, registry

    kept = ("launcher", "systemui", "settings", "clock", "files", "phone", "sms")
    apps = {id: registry.apps()[id] for id in kept}
    apps |= {module.app.id: module.app for module in discovery.children(import_module("sample_apps"))}
    monkeypatch.setattr(registry, "apps", lambda: apps)
    registry._by_name.cache_clear()
    yield
    registry._by_name.cache_clear()


@pytest.fixture(scope="module")
def chromium():
    """pytest-playwright's own lasts for the session, and until it stops no other test can call `asyncio.run`."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def page(chromium):
    with chromium.new_context(has_touch=True) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors
