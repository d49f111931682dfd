"""What an app declares: its manifest, its screens and its events."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar

from mobilegym import discovery
from mobilegym.errors import unknown
from mobilegym.render.protocol import Stylesheet
from mobilegym.state.origin import Origin
from mobilegym.state.schema import Branch
from mobilegym.text import Text

if TYPE_CHECKING:
    from mobilegym.ui.context import Context, Ui
    from mobilegym.ui.node import Node

P = ParamSpec("P")
R = TypeVar("R")

Permission = Literal["location", "camera", "microphone", "contacts", "photos", "calendar", "notifications"]

_FONT_SIZE = re.compile(r"font-size:\s*([\d.]+px)")


class Route(NamedTuple):
    """A screen with its arguments. As a handler, it opens that screen."""

    name: str
    args: dict[str, Any]


class Call(NamedTuple):
    """An event or a result's receiver, with its arguments."""

    name: str
    args: dict[str, Any]


class _Named:
    """A function that the session refers to by name, with JSON arguments, so that a snapshot can hold it."""

    def __init__(self, function: Callable[..., Any], given: int = 1) -> None:
        self.function = function
        self.name = function.__name__
        self._parameters = list(inspect.signature(function).parameters)[given:]

    def _by_name(self, args: tuple[object, ...], kwargs: dict[str, object]) -> dict[str, Any]:
        named = dict(zip(self._parameters, args, strict=False)) | kwargs
        for name, value in named.items():
            if not isinstance(value, str | int | float | None):
                raise TypeError(f"{self.name}({name}=...) takes an id or a plain value, not {value!r}")
        return named


class screen(_Named, Generic[P]):
    """Declares a screen: a function from the state to a widget tree. Calling it gives its route."""

    def __init__(self, function: "Callable[Concatenate[Ui, P], Node]") -> None:
        super().__init__(function)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Route:
        return Route(self.name, self._by_name(args, kwargs))


class event(_Named, Generic[P]):
    """Declares something that the world does at a set time. What it writes is never the agent's doing."""

    def __init__(self, function: "Callable[Concatenate[Context, P], None]") -> None:
        super().__init__(function)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Call:
        return Call(self.name, self._by_name(args, kwargs))


class on_result(_Named, Generic[R, P]):
    """Declares what a screen does with the result of an intent that it started."""

    def __init__(self, function: "Callable[Concatenate[Ui, R, P], None]") -> None:
        super().__init__(function, given=2)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Call:
        return Call(self.name, self._by_name(args, kwargs))


class Advert(NamedTuple):
    """An offer that pops up over an app, when the run has adverts on."""

    title: Text
    detail: Text
    picture: str


def scalable(css: str) -> str:
    """Makes every `font-size` in pixels follow the system's font size. The `font` shorthand stays fixed."""
    return _FONT_SIZE.sub(r"font-size:calc(\1*var(--font-scale))", css)


class NoData(Branch):
    pass


@dataclass(eq=False)
class App:
    """An app's manifest. Its package also holds `style.css` and its screens, of which `home` opens first."""

    module: str
    """The app's Python package: pass `__name__`."""
    _: KW_ONLY
    id: str
    name: Text
    package: str
    """The Android package name."""
    icon: str
    """SVG content for a 48 by 48 square."""
    aliases: tuple[str, ...] = ()
    data: type[Branch] | str = NoData
    """Like `seed` and `samples`, it may be a name in the package, such as `"state:Shop"`, which is loaded on first use."""
    seed: Callable[[Origin], Branch] | str | None = None
    """Makes the app's starting data. Without it, the data class's defaults are used."""
    every_minute: "Callable[[Context], None] | None" = None
    """Called as the clock reaches each whole minute. Like an event, it acts for the world."""
    intents: Mapping[str, str] = field(default_factory=dict)
    """For each intent that the app takes, such as `"send:text"`, the name of the screen or event that does."""
    permissions: tuple[Permission, ...] = ()
    network: Literal["unused", "to_write", "always"] = "unused"
    """Offline, an app that needs it `to_write` changes no data, and one that `always` does also opens no screen."""
    adverts: tuple[Advert, ...] = ()
    samples: "Callable[[Context], Mapping[str, str]] | str | None" = None
    """What the crawler should type to get past forms, by a field's key: a PIN, an amount, a search that finds."""
    hidden: bool = False
    """Whether it is a part of the system that has no icon and cannot be opened."""

    def make_data(self, origin: Origin) -> Branch:
        data: Branch = self._loaded(self.seed)(origin) if self.seed else self.data_class()
        return data

    @cached_property
    def data_class(self) -> type[Branch]:
        kind: type[Branch] = self._loaded(self.data)
        return kind

    def samples_for(self, context: "Context") -> Mapping[str, str]:
        return self._loaded(self.samples)(context) if self.samples else {}

    def _loaded(self, value: object) -> Any:
        return resolve_name(f"{self.module}.{value}") if isinstance(value, str) else value

    @cached_property
    def stylesheet(self) -> Stylesheet:
        css = (files(self.module) / "style.css").read_text(encoding="utf-8")
        return Stylesheet.of(f".app-{self.id}{{{scalable(css)}}}")

    @cached_property
    def _functions(self) -> dict[str, _Named]:
        found: dict[str, _Named] = {}
        for module in discovery.descendants(import_module(self.module)):
            for value in vars(module).values():
                if isinstance(value, _Named) and found.setdefault(value.name, value) is not value:
                    raise TypeError(f"{self.id} has two screens or events named {value.name!r}")
        return found

    @property
    def screens(self) -> list[str]:
        return [name for name, value in self._functions.items() if isinstance(value, screen)]

    def function(self, name: str) -> Callable[..., Any]:
        """The screen or event of this name."""
        if name not in self._functions:
            raise unknown(f"{self.id} screen or event", name, self._functions)
        return self._functions[name].function
