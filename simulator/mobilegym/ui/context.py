"""What screens, handlers and events are given to read and change the phone."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from mobilegym import registry
from mobilegym.app import Call, Route
from mobilegym.intents import Intent, Send
from mobilegym.state.codec import to_json
from mobilegym.state.schema import Branch
from mobilegym.state.session import Caller, Frame, Keyboard, Logged, Scalar, Timer, Toast
from mobilegym.system import navigation, notifications, routing
from mobilegym.system.settings import System
from mobilegym.text import Text, localize
from mobilegym.ui.node import Handler, Label, Node
from mobilegym.ui.ref import Ref

if TYPE_CHECKING:
    from mobilegym.state.store import State

B = TypeVar("B", bound=Branch)
T = TypeVar("T")

I = TypeVar("I", bound=Intent)  # noqa: E741

_TOAST = timedelta(seconds=3)
"""Long enough for the next screenshot to show it."""


class Context:
    """The phone, as one app sees it."""

    def __init__(self, state: "State", app_id: str) -> None:
        self.state = state
        self.app_id = app_id

    def __getitem__(self, kind: type[B]) -> B:
        """An app's data, by its class."""
        return self.state[kind]

    @property
    def os(self) -> System:
        return self.state.os

    @property
    def now(self) -> datetime:
        return self.state.session.now

    def t(self, text: Label) -> str:
        """`text` in the system's language."""
        return localize(text, self.os.language)

    def toast(self, text: Label) -> None:
        self.state.session.toast = Toast(self.t(text), self.now + _TOAST)

    @property
    def position(self) -> tuple[int, int] | None:
        """Where the phone is, if location is on and the app may know."""
        known = self.os.location and self.os.permission(self.app_id, "location") == "granted"
        return self.os.position if known else None

    def notify(self, title: Label, text: Label, opens: Route | None = None) -> None:
        """Posts a notification, which shows for a moment and then waits in the shade."""
        notifications.post(self.state, self.app_id, self.t(title), self.t(text), opens)

    def tell(self, app_id: str, intent: Intent) -> None:
        """Hands an intent that needs no screen to another app's event, at once."""
        app = registry.app(app_id)
        app.function(routing.entry_point(app, intent) or intent.action)(Context(self.state, app_id), intent)

    def copy(self, text: str) -> None:
        self.state.session.clipboard = text
        self.toast(Text("已复制", "Copied"))

    def log(self, name: str, **details: Scalar) -> None:
        """Records what the user did, as `app.name`, for goals that the data alone cannot show."""
        self.state.session.log += (Logged(self.now, f"{self.app_id}.{name}", details),)

    def after(self, seconds: float, call: Call, *, app: str = "") -> None:
        """Puts an event on the clock: one of the app's own, unless it names another."""
        self.state.session.timers += (Timer(self.now + timedelta(seconds=seconds), app or self.app_id, *call),)

    def cancel(self, call: Call) -> None:
        """Takes an event off the clock."""
        session = self.state.session
        session.timers = tuple(t for t in session.timers if (t.app, t.event, t.args) != (self.app_id, *call))


class Ui(Context):
    """The phone, as one open screen sees it. A screen only reads; its handlers write."""

    def __init__(self, state: "State", frame: Frame) -> None:
        super().__init__(state, frame.app)
        self.frame = frame
        self.popups: dict[tuple[str, ...], Callable[[], Node]] = {}
        self.building: tuple[str, ...] = ()
        """The popup whose tree is being built."""
        self.back_handlers: dict[tuple[str, ...], Handler] = {}
        self.finger = (0, 0)

    @property
    def scope(self) -> str:
        """Starts the names of the variables and scroll offsets that end with the popup being built."""
        return f"{self.building[-1]}|" if self.building else ""

    def var(self, name: str, default: T) -> Ref[T]:
        """A value that lasts as long as this screen or popup: a tab, a draft, a selection.

        It is stored as JSON, so use lists and not tuples, and set a new list instead of changing one.
        """
        name = self.scope + name
        return Ref(
            lambda: self.frame.vars.get(name, default), lambda value: self.frame.vars.__setitem__(name, to_json(value))
        )

    def popup(self, name: str, build: Callable[[], Node]) -> Handler:
        """A handler that shows a dialog, sheet or menu over the screen. `build` runs only while it shows."""
        path = (*self.building, name)
        self.popups[path] = build
        return partial(self._show, path)

    def subpage(self, name: str, build: Callable[[], Node]) -> Handler:
        """A popup that fills the screen, for a page that edits this screen's draft."""
        return self.popup(navigation.PAGE + name, build)

    def _show(self, path: tuple[str, ...]) -> None:
        navigation.show_popups(self.state.session, path)
        self.frame.anchor = self.finger

    def run(self, *handlers: Handler | None) -> None:
        for handler in handlers:
            if isinstance(handler, Route):
                self.go(handler)
            elif handler:
                handler()

    def do(self, *handlers: Handler | None) -> Handler:
        """A handler that runs these in order."""
        return partial(self.run, *handlers)

    def closing(self, handler: Handler | None = None) -> Handler:
        """A handler for a popup's button: it runs `handler`, then closes the popup unless that moved on."""

        def run() -> None:
            popups = self.frame.popups
            self.run(handler)
            if self.state.session.frame is self.frame and self.frame.popups == popups:
                navigation.close_popup(self.state.session)

        return run

    def go(self, route: Route) -> None:
        navigation.push(self.state.session, Frame(self.app_id, route.name, self.now, route.args))

    def replace(self, route: Route) -> None:
        """Opens a screen in place of this one."""
        old, stack = self.frame, self.state.session.stacks[-1]
        at = next((index for index, frame in enumerate(stack) if frame is old), -1)
        stack[at] = Frame(self.app_id, route.name, self.now, route.args, intent=old.intent, caller=old.caller)

    def back(self) -> None:
        """Closes the popup or subpage in front, or else the screen."""
        if self.state.session.frame.popups:
            navigation.close_popup(self.state.session)
        else:
            self.finish()

    def finish(self) -> None:
        """Closes the screen, with any popup on it."""
        navigation.show_popups(self.state.session, ())
        navigation.pop(self.state.session)

    def unwind(self) -> None:
        """Closes every screen above the app's first, or above the one that another app opened."""
        session = self.state.session
        del session.stacks[-1][navigation.entry(session) + 1 :]
        navigation.show_popups(session, ())

    def start(self, intent: Intent, then: Call | None = None, *, app: str = "") -> None:
        """Opens the screen of an app that takes `intent`, over this one. `then` is an `on_result` of this app.

        The user chooses if several apps take it, unless `app` names one.
        """
        found = [taker for taker in routing.receivers(self.os, intent) if app in ("", taker.id)]
        if len(found) > 1 or (isinstance(intent, Send) and not app):
            owner, screen = registry.SYSTEM_UI, "chooser"
        elif found:
            owner, screen = found[0].id, routing.entry_point(found[0], intent) or ""
        else:
            return self.toast(Text("没有可执行此操作的应用", "No app can do this"))
        frame = Frame(owner, screen, self.now, intent=intent, caller=then and Caller(*then))
        return navigation.push(self.state.session, frame)

    def _entry(self) -> tuple[list[Frame], int]:
        """The stack that this screen is in, and where in it the app was called."""
        for stack in reversed(self.state.session.stacks):
            for at, frame in enumerate(stack):
                if frame is self.frame:
                    return stack, next((index for index in range(at, 0, -1) if stack[index].intent), 0)
        return [self.frame], 0

    def intent(self, kind: type[I]) -> I | None:
        """The intent that led to this screen or to one beneath it, if it is of this kind."""
        stack, at = self._entry()
        intent = stack[at].intent
        return intent if isinstance(intent, kind) else None

    def deliver(self, result: object) -> None:
        """Gives the calling app its result now, leaving this app's screens open."""
        stack, at = self._entry()
        _deliver(self.state, stack[at], stack[at - 1], result)

    def leave(self, result: object = None) -> None:
        """Goes back to the app that called this one, and then gives it `result`, if there is one."""
        stack, at = self._entry()
        called = stack[at]
        del stack[max(at, 1) :]
        navigation.show_popups(self.state.session, self.state.session.frame.popups)
        if result is not None:
            _deliver(self.state, called, stack[-1], result)

    def on_back(self, handler: Handler) -> None:
        """Runs `handler` instead of leaving, when the user goes back from this screen or popup."""
        self.back_handlers[self.building] = handler

    def open_app(self, app_id: str) -> None:
        navigation.open_app(self.state.session, app_id)

    def focus(self, key: str) -> None:
        self.frame.focus, self.state.session.keyboard = key, Keyboard()

    def blur(self) -> None:
        navigation.blur(self.state.session)

    def scroll_to(self, key: str, offset: int) -> None:
        """Moves one of the screen's scrollers."""
        self.frame.scroll[key] = offset


def _deliver(state: "State", called: Frame, calling: Frame, result: object) -> None:
    if caller := called.caller:
        registry.app(calling.app).function(caller.function)(Ui(state, calling), result, **caller.args)
