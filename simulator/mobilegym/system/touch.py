"""What a finger does, in logical pixels."""

from math import inf

from mobilegym.device import BACK_EDGE, GESTURE_STRIP, STATUS_BAR
from mobilegym.state.session import Keyboard
from mobilegym.state.store import State
from mobilegym.system import editing, navigation
from mobilegym.system.shell import compose
from mobilegym.ui.node import Motion
from mobilegym.ui.scene import Scene

FLING = 1.5
"""How much further content travels than the finger, after a swipe."""
SLOP = 8
"""A finger that moves less than this has only pressed."""
_GESTURE = 40
_PULL = 60
_TILES_SIDE = 0.75
"""A pull from the top beyond this share of the width opens all the quick settings at once."""
_FIELD_MARGIN = 12
_LINE = 30


def _under(state: State, x: float, y: float) -> tuple[Scene, list[int]]:
    scene = compose(state)
    scene.ui.finger = (round(x), round(y))
    return scene, scene.touched(x, y)


def tap(state: State, x: float, y: float) -> None:
    scene, chain = _under(state, x, y)
    for index in chain:
        node = scene.items[index].node
        if node.input:
            return _focus(scene, index, select=False)
        if node.slide:
            return _slide(scene, index, x)
        if node.clears:
            fields = (item.key for item in scene.items if item.node.input and item.node.input.value is node.clears)
            scene.ui.frame.focus, state.session.keyboard = next(fields, scene.ui.frame.focus), Keyboard()
        if node.tap:
            return scene.ui.run(node.tap)
    if scene.focused and not any(scene.items[index].node.solid for index in chain):
        scene.ui.blur()
    return None


def double_tap(state: State, x: float, y: float) -> None:
    scene, chain = _under(state, x, y)
    for index in chain:
        node = scene.items[index].node
        if node.double_tap:
            return scene.ui.run(node.double_tap)
        if node.input:
            return _focus(scene, index, select=True)
    tap(state, x, y)
    return tap(state, x, y)


def long_press(state: State, x: float, y: float) -> None:
    scene, chain = _under(state, x, y)
    for index in chain:
        node = scene.items[index].node
        if node.long_press:
            return scene.ui.run(node.long_press)
        if node.input:
            return _focus(scene, index, select=True)
    # As on Android, a control with no use for the hold is clicked when the finger lifts.
    return tap(state, x, y)


def move(state: State, start: tuple[float, float], end: tuple[float, float], fling: bool) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if max(abs(dx), abs(dy)) < SLOP:
        return (tap if fling else long_press)(state, *start)
    sideways = abs(dx) > abs(dy)
    device = state.device
    if sideways and (start[0] < BACK_EDGE if dx > 0 else start[0] > device.width - BACK_EDGE) and abs(dx) > _GESTURE:
        return back(state)
    if not sideways and start[1] > device.height - GESTURE_STRIP and dy < -_GESTURE:
        return navigation.go_home(state.session) if fling else navigation.toggle_recents(state.session)
    if not sideways and start[1] < STATUS_BAR and dy > _GESTURE:
        expanded = navigation.showing(state.session, navigation.SHADE) or start[0] > device.width * _TILES_SIDE
        return navigation.open_shade(state.session, expanded=expanded)

    scene, chain = _under(state, *start)
    travel = (dx if sideways else dy) * (FLING if fling else 1)
    for index in chain:
        node = scene.items[index].node
        if sideways and node.slide:
            return _slide(scene, index, end[0])
        if follow := node.pan or (None if fling else node.carry):
            onto = next((scene.items[i].key for i in scene.touched(*end) if scene.items[i].key), "")
            follow(Motion(dx, dy, fling, onto))
            break
        if pan := node.pan_x if sideways else node.pan_y:
            pan(travel)
            break
        if node.scroller and node.scroller.axis == ("x" if sideways else "y"):
            if node.scroller.pull and travel > _PULL and not scene.boxes[index].offset:
                return scene.ui.run(node.scroller.pull)
            # What one scroller cannot use goes on to the one around it.
            travel = _scroll(scene, index, travel)
            if abs(travel) < 1:
                break
    return None


def back(state: State) -> None:
    """Goes to the first that accepts: the shade or a system dialog, the keyboard, the screen's own handler, a popup,
    the screen, the app that called it, and last the home screen.
    """
    scene = compose(state)
    ui = scene.ui
    if scene.focused:
        ui.blur()
    else:
        ui.run(ui.back_handlers.get(ui.frame.popups, ui.back))


def _scroll(scene: Scene, index: int, travel: float) -> float:
    """Moves a scroller's content by `travel`, and returns the part that did not fit."""
    item, box = scene.items[index], scene.boxes[index]
    sign = 1 if item.node.scroller and item.node.scroller.from_end else -1
    wanted = box.offset + sign * travel
    reached = min(max(wanted, 0), box.extent)
    scene.ui.frame.scroll[item.scroll_name] = round(reached)
    return sign * (wanted - reached)


def _slide(scene: Scene, index: int, x: float) -> None:
    rect, slide = scene.boxes[index].rect, scene.items[index].node.slide
    if slide:
        slide(min(max((x - rect.left) / rect.width, 0), 1))


def _focus(scene: Scene, index: int, *, select: bool) -> None:
    key, state = scene.items[index].key, scene.ui.state
    scene.ui.focus(key)
    field = scene.items[index].node.input
    after_caret = 0 if select else editing.caret_at(scene, index, *scene.ui.finger)
    state.session.keyboard = Keyboard(
        selected=select and field is not None and field.keys != "pin", after_caret=after_caret
    )
    if any(scene.items[outer].node.scroller for outer in scene.outwards(index)):
        depth = scene.ui.finger[1] - scene.boxes[index].rect.top + _LINE if after_caret else inf
        _keep_in_view(compose(state), key, depth)


def _keep_in_view(scene: Scene, key: str, depth: float) -> None:
    """Scrolls a field, as far down as `depth`, out from under the keyboard."""
    index = scene.index_of(key)
    if index is None:
        return
    for outer in scene.outwards(index):
        scroller = scene.items[outer].node.scroller
        if scroller and scroller.axis == "y":
            rect = scene.boxes[index].rect
            hidden = min(rect.bottom, rect.top + depth) + _FIELD_MARGIN - scene.boxes[outer].clipped.bottom
            if hidden > 0:
                _scroll(scene, outer, -hidden)
            return
