"""Harmless things that a lost but careful agent does on the way."""

from collections.abc import Callable

from mobilegym import registry
from mobilegym.actions import Home
from mobilegym.system import navigation
from pytest_mobilegym.solver import Solver

Detour = Callable[[Solver], None]

_BY_APP: dict[str, list[Detour]] = {}


def detour(app: str) -> Callable[[Detour], Detour]:
    """Declares a stroll through an app that should change nothing that matters: search, open things, cancel.

    It starts on the app's first screen and may end anywhere. The gate takes it before and after each
    solution that uses the app.
    """

    def register(walk: Detour) -> Detour:
        _BY_APP.setdefault(app, []).append(walk)
        return walk

    return register


def stroll(ui: Solver, app: str) -> None:
    """Takes the app's detours, or just a scroll if it has none, and leaves it closed."""
    for walk in _BY_APP.get(app, [_look_around]):
        _close(ui, app)
        ui.open(app)
        walk(ui)
    _close(ui, app)
    ui.home()


def _close(ui: Solver, app: str) -> None:
    """As swiping it out of the recent apps does, without laying those out."""
    session = ui.finger.phone.state.session
    navigation.go_home(session)
    if app != registry.LAUNCHER:
        navigation.close_app(session, app)


def _look_around(ui: Solver) -> None:
    ui.finger.page(1)


def glance_away(ui: Solver) -> None:
    """Goes to the home screen and comes back. On the launcher itself, Home would close what is open."""
    session = ui.finger.phone.state.session
    if not session.overlay and session.stacks[-1][0].app != registry.LAUNCHER:
        app = session.stacks[-1][0].app
        ui.finger.phone.take(Home())
        ui.open(app)
