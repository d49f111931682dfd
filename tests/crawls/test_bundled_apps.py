"""Tapping through every bundled app takes minutes, so only `make test-apps` collects this."""

import pytest

from mobilegym import registry
from pytest_mobilegym.conformance import check_app


@pytest.mark.parametrize("app_id", list(registry.launchable()))
def test_a_bundled_app_conforms(app_id):
    assert check_app(app_id) == []
