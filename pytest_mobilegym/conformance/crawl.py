"""Explores an app by tapping, breadth first, on forks of one phone."""

import re
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial

from mobilegym import App, Phone, RendererError, actions, registry
from mobilegym.intents import Dial, Intent, Pay, Pick, Send
from mobilegym.intents import View as Open
from mobilegym.kit.controls import UNAVAILABLE
from mobilegym.observation import scene_of
from mobilegym.providers.storage import Storage
from mobilegym.system import routing
from mobilegym.ui.context import Context, Ui
from mobilegym.ui.markup import Item
from pytest_mobilegym.conformance.findings import Fault, Findings, View, family
from pytest_mobilegym.solver import Solver, Stuck

Control = tuple[str, str]
"""A place and a family of keys."""
Gesture = Callable[[Solver], object]

_ROWS_TRIED = 6
_NAMES_TRIED = 24
"""How many rows of one kind with words for ids, such as `service:transfer`, are tried."""
_RETRIES = 10
_VARIANTS = 14
_PAGES = 3
_SORTED_ID = re.compile(r"([a-z])\d+")
"""An id such as `g3` says which sort of record a screen shows, and each sort is explored."""
_HIDDEN, _DEAD = "unreachable control", "control that does nothing"
_SYSTEM_KEYS = ("key:", "selection:", "banner", "dismiss", "call-decline", "call-answer")


def crawl(app: App, phone: Phone) -> Findings:
    return _Crawler(app).run(phone)


def _sample_intents(phone: Phone) -> Iterator[Intent]:
    storage, friend = phone[Storage], phone.state.origin.people[0]
    yield from (Send("12345"), Send(pictures=(storage.newest("image")[0].picture,)), Dial(friend.mobile))
    yield from (Send(files=(storage.newest("document")[0].id,)), Pay("20250001", "12306", "G1", 1250))
    yield from map(Open, ("geo:1", "https://example.com", f"smsto:{friend.mobile}", f"file:{storage.newest()[0].id}"))
    yield Open("mailto:someone@example.com?subject=1")
    yield from (Pick("image"), Pick("file"), Pick("contact"))


class _Crawler:
    def __init__(self, app: App) -> None:
        self.app = app
        self.found = Findings()
        self.queue: deque[tuple[View, bool]] = deque()
        self.seen: set[tuple[str, frozenset[str]]] = set()
        self.variants: Counter[str] = Counter()
        self.tries: Counter[Control] = Counter()
        self.members: dict[Control, set[str]] = {}
        self.moved: set[Control] = set()
        self.suspects: dict[tuple[str, Control], Fault] = {}
        self.cleared: set[tuple[str, Control]] = set()

    def run(self, phone: Phone) -> Findings:
        start = View(phone, ())
        self._attempt(start, f"open {self.app.id}", lambda ui: ui.open(self.app.id))
        if self.app.id == registry.LAUNCHER:
            self._attempt(start, "recents", _show_recents)
        for intent in _sample_intents(phone.fork()):
            if routing.entry_point(self.app, intent):
                self._attempt(start, f"intent {intent.action} {intent.type}", partial(self._call, intent))
        while self.queue:
            view, filled = self.queue.popleft()
            items = [item for item in view.scene.items if not item.key.startswith(_SYSTEM_KEYS)]
            if not filled and any(item.node.input or item.node.role == "checkbox" for item in items):
                self._fill(view, items)
            for item in items:
                for name, gesture in _gestures(item):
                    self._try(view, item, name, gesture)
            if self._owns(view) and view.path[-_PAGES:] != ("scroll",) * _PAGES:
                self._attempt(view, "scroll", lambda ui: ui.finger.page(1))
        self.found.faults += [fault for charge, fault in self.suspects.items() if charge not in self.cleared]
        return self.found

    def _call(self, intent: Intent, ui: Solver) -> None:
        state = ui.finger.phone.state
        Ui(state, state.session.frame).start(intent, app=self.app.id)
        ui.wait(0)

    def _owns(self, view: View) -> bool:
        return view.phone.state.session.frame.app == self.app.id

    def _where(self, view: View) -> str:
        """Another app's picker or cashier is crossed once for each function that waits for its result."""
        session = view.phone.state.session
        callers = [frame.caller.function for frame in session.stacks[-1] if frame.caller]
        sorts = [match[1] for value in session.frame.args.values() if (match := _SORTED_ID.fullmatch(str(value)))]
        return f"{view.name} {sorts}" if self._owns(view) else f"{view.name} for {callers}"

    def _attempt(
        self, view: View, name: str, gesture: Gesture, *, filled: bool = False, queue: bool = True
    ) -> View | Stuck | None:
        """Does something on a fork, and queues where it leads. None stands for a crash."""
        after = View(view.phone.fork(), (*view.path, name))
        try:
            self.last = Solver(after.phone)
            gesture(self.last)
            if queue:
                self._consider(after, filled)
        except Stuck as stuck:
            return stuck
        except RendererError:
            raise
        except Exception as error:
            line = traceback.extract_tb(error.__traceback__)[-1]
            kind = "duplicate key" if "two nodes have the key" in str(error) else "crash"
            self.found.faults.append(Fault(kind, view.place, f"{error!r} at {line.filename}:{line.lineno}", after.path))
            return None
        return after

    def _consider(self, view: View, filled: bool) -> None:
        session = view.phone.state.session
        awaited = not session.overlay and any(frame.caller for frame in session.stacks[-1])
        if not (self._owns(view) or awaited):
            return
        keys = frozenset(family(item.key) for item in view.scene.items if item.node.interactive)
        name = f"{self._where(view)} {filled}"
        signature = name, frozenset(key for key in keys if not key.startswith(_SYSTEM_KEYS))
        if signature not in self.seen and self.variants[name] < _VARIANTS:
            self.seen.add(signature)
            self.variants[name] += 1
            self.queue.append((view, filled))
            if self._owns(view):
                self.found.views.append(view)

    def _fill(self, view: View, items: list[Item]) -> None:
        """Ticks a box of each kind and types in each field, and then presses enter."""
        state = view.phone.state
        app = registry.app(state.session.frame.app)
        samples = app.samples_for(Context(state.fork(), app.id))
        boxes = {family(item.key): item for item in reversed(items) if item.node.role == "checkbox"}
        steps: list[tuple[str, Gesture]] = [
            (f"tick {item.key}", partial(Solver.switch, key=item.key, on=True)) for item in boxes.values()
        ]
        for item in items:
            if field := item.node.input:
                text = samples.get(item.key) or item.text or ("a" if field.keys == "text" else "1")
                steps.append((f"type {text!r} in {item.key}", partial(Solver.type, key=item.key, text=text)))
        for number, (name, gesture) in enumerate(steps, 1):
            after = self._attempt(view, name, gesture, filled=True, queue=number == len(steps))
            view = after if isinstance(after, View) else view
        self._attempt(view, "enter", lambda ui: ui.finger.act(actions.Enter()))

    def _try(self, view: View, item: Item, name: str, gesture: Gesture) -> None:
        where = self._where(view)
        control = where, f"{name} {family(item.key)}"
        kind = where, re.sub(r":[^/]*", ":", control[1])
        members = self.members.setdefault(kind, set())
        members.add(control[1])
        alike = control[1] != f"{name} {item.key}"
        allowed = _RETRIES if control not in self.moved else _ROWS_TRIED if alike else 1
        if self.tries[control] >= allowed or (len(members) > _NAMES_TRIED and not self.tries[control]):
            return
        self.tries[control] += 1
        after = self._attempt(view, f"{name} {item.key}", gesture)
        if not self._owns(view):
            self.moved |= {control} if isinstance(after, View) and after.place != view.place else set()
        elif isinstance(after, Stuck):
            self.suspects.setdefault((_HIDDEN, kind), Fault(_HIDDEN, view.place, item.key, view.path))
        elif after:
            self.cleared.add((_HIDDEN, kind))
            self._note(view, after, item, control)

    def _note(self, view: View, after: View, item: Item, control: Control) -> None:
        counted = view.place, control[1]
        self.found.controls.add(counted)
        toast = after.phone.state.session.toast
        if toast and toast != view.phone.state.session.toast and toast.text in (UNAVAILABLE.zh, UNAVAILABLE.en):
            self.found.decorative.add(counted)
            self.moved.add(control)
        elif not toast and (item.node.checked or _had_effect(self.last)):
            self.moved.add(control)
        if toast or control in self.moved or not control[1].startswith("tap"):
            self.cleared.add((_DEAD, control))
        else:
            self.suspects.setdefault((_DEAD, control), Fault(_DEAD, view.place, item.key, view.path))


def _show_recents(ui: Solver) -> None:
    ui.open("settings")
    ui.finger.act(actions.Recents())


def _gestures(item: Item) -> Iterator[tuple[str, Gesture]]:
    node = item.node
    if node.tap:
        yield "tap", partial(Solver.tap, key=item.key)
    if node.long_press:
        yield "hold", partial(Solver.long_press, key=item.key)
    if node.pan_x:
        yield "swipe", partial(Solver.swipe, key=item.key, direction="left")


def _had_effect(ui: Solver) -> bool:
    """Whether the solver's last action did more than take time, not counting the waits and dismissals after it."""
    before, after = ui.finger.trail[ui.finger.chosen : ui.finger.chosen + 2]
    idle, state = before.fork(), after.state
    document = scene_of(idle.step(actions.Wait(0))).document
    same_data = idle.state.os == state.os and all(idle.state.data(app) == data for app, data in state.apps.items())
    same_session = all(
        getattr(idle.state.session, name) == getattr(state.session, name) for name in ("log", "clipboard")
    )
    same_session &= idle.state.session.frame.scroll == state.session.frame.scroll
    return not (same_data and same_session and document == scene_of(after.observe()).document)
