"""The installed apps: each `app` in a subpackage of a package with a `mobilegym.apps` entry point."""

from functools import cache

from mobilegym import discovery
from mobilegym.app import App
from mobilegym.errors import InputError, unknown
from mobilegym.state.schema import Branch

LAUNCHER = "launcher"
SYSTEM_UI = "systemui"
FIRST_SCREEN = "home"


@cache
def apps() -> dict[str, App]:
    found: dict[str, App] = {}
    for package in discovery.packages("mobilegym.apps"):
        for module in discovery.children(package):
            manifest = getattr(module, "app", None)
            if isinstance(manifest, App) and found.setdefault(manifest.id, manifest) is not manifest:
                raise InputError(f"{found[manifest.id].module} and {manifest.module} share the app id {manifest.id!r}")
    return found


def launchable() -> dict[str, App]:
    """The apps that a user can open."""
    return {id: manifest for id, manifest in apps().items() if not manifest.hidden}


def app(app_id: str) -> App:
    if app_id not in apps():
        raise unknown("app", app_id, apps())
    return apps()[app_id]


def homes_of(kind: type) -> list[App]:
    """The apps whose data may be or hold this class, found without loading any other's."""
    module = f"{getattr(kind, '__module__', '')}."
    loaded = [a for a in apps().values() if not isinstance(a.data, str)]
    return [a for a in apps().values() if module.startswith(f"{a.module}.")] or loaded


@cache
def owner_of(data: type[Branch]) -> App:
    """The app whose data has this class."""
    for manifest in homes_of(data):
        if manifest.data_class is data:
            return manifest
    raise unknown("app data", getattr(data, "__name__", data), (a.data_class.__name__ for a in apps().values()))


def _plain(name: str) -> str:
    return "".join(name.casefold().split())


@cache
def _by_name() -> dict[str, App]:
    return {
        _plain(name): a for a in launchable().values() for name in (*a.aliases, a.package, a.name.zh, a.name.en, a.id)
    }


def resolve(name: str) -> App:
    """The app with this id, name, alias or package name, whatever its case and spacing."""
    if _plain(name) not in _by_name():
        raise unknown("app", name, _by_name())
    return _by_name()[_plain(name)]
