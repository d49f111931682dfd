"""Writes actions in the grammars of the families that point at the screen, for supervised data."""

import json
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import Any

import mobilegym
from mobilegym import Locale, Observation, Text, registry
from mobilegym.actions import to_action
from mobilegym.system.touch import FLING
from mobilegym.text import localize
from mobilegym_agents.coordinates import Space
from pytest_mobilegym.agent import Unsayable
from pytest_mobilegym.screens import target_of

Action = dict[str, Any]

FAMILIES = (
    "uitars",
    "uitars_v1",
    "autoglm",
    "venus",
    "gui_owl",
    "gui_owl_v1",
    "qwen3_vl",
    "mai_ui",
    "gelab",
    "generic",
    "generic_v2",
)
_ONLY_SWIPES = ("autoglm", "gelab", "gui_owl", "gui_owl_v1", "qwen3_vl", "uitars_v1")
_ANSWERS_AT_THE_END = ("uitars", "uitars_v1", "autoglm", "gelab", "generic", "gui_owl", "gui_owl_v1")
_FIXED_WAITS = {"uitars": 5, "uitars_v1": 5, "venus": 2}
_SENTENCES = {
    "tap": Text("点击“{}”。", "Tap “{}”."),
    "double_tap": Text("双击“{}”。", "Double-tap “{}”."),
    "long_press": Text("长按“{}”。", "Hold “{}”."),
    "swipe": Text("滑动屏幕。", "Swipe."),
    "drag": Text("拖动屏幕。", "Drag."),
    "type": Text("输入文字。", "Type the text."),
    "open_app": Text("打开{}。", "Open {}."),
    "back": Text("返回。", "Go back."),
    "home": Text("回到桌面。", "Go to the home screen."),
    "recents": Text("打开最近任务。", "Open the recent apps."),
    "wait": Text("稍等。", "Wait."),
    "answer": Text("给出答案。", "Give the answer."),
    "ask_user": Text("缺少信息，先问用户。", "A detail is missing, so ask the user."),
    "complete": Text("任务已完成。", "The task is done."),
    "abort": Text("这个任务无法完成。", "The task cannot be done."),
}


def recite(
    family: str, actions: Sequence[mobilegym.Action], now: Callable[[], Observation], space: Space, locale: Locale
) -> Iterator[str]:
    """A reply for each step. Its thought only names the action, since a script has no reasons."""
    for action in within(family, actions, now, locale):
        what = action.get("app") or (target_of(to_action(action), now()) if action["type"] != "type" else "")
        try:
            yield write(
                family, action, space, localize(_SENTENCES[action["type"]], locale).format(" ".join(what.split()))
            )
        except KeyError:
            raise Unsayable(f"the grammar has no {action['type']}") from None


def within(
    family: str, actions: Sequence[mobilegym.Action], now: Callable[[], Observation], locale: Locale
) -> Iterator[Action]:
    """The same work, in the actions that the family has."""

    def middle(wanted: Callable[[mobilegym.Element], bool]) -> list[int]:
        return list(next((element.center for element in now().elements if wanted(element)), (0, 0)))

    answer = ""
    for action in (action.to_json() for action in actions):
        kind = action["type"]
        if kind == "answer" and family in _ANSWERS_AT_THE_END:
            answer = action["text"]
        elif kind == "complete" and answer:
            yield {"type": "answer" if family.startswith("gui_owl") else kind, "text": answer}
        elif kind == "open_app":
            yield action | {"app": localize(registry.resolve(action["app"]).name, locale)}
        elif kind == "wait" and family in _FIXED_WAITS:
            yield from [action] * max(ceil(action["seconds"] / _FIXED_WAITS[family]), 1)
        elif kind != "enter" and kind != "note":
            yield action | {"point": middle(lambda element: element.focused)} if kind == "type" else action
        if kind == "enter" or (action.get("submit") and not family.startswith("uitars")):
            yield {"type": "tap", "point": middle(lambda element: element.key == "key:enter")}


def write(family: str, action: Action, space: Space, sentence: str) -> str:
    """An action that the family lacks is a `KeyError`."""
    if action["type"] == "drag" and family in _ONLY_SWIPES:
        # Content travels on after a swipe, so a shorter one moves it as far.
        end = [start + (to - start) / FLING for start, to in zip(action["point"], action["to"], strict=True)]
        action = action | {"type": "swipe", "to": end}
    point, to = (
        [
            round((at + 0.5) * cells / side)
            for at, cells, side in zip(action.get(name, (0, 0)), space.grid, space.screen, strict=True)
        ]
        for name in ("point", "to")
    )
    kind, text = action["type"], str(action.get("text", action.get("app", round(action.get("seconds", 0)))))
    match family:
        case "uitars" | "uitars_v1":
            return f"Thought: {sentence}\nAction: {_uitars(point, to, text + chr(10) * action.get('submit', 0))[kind]}"
        case "autoglm":
            return f"{sentence}\n{_autoglm(point, to, text)[kind]}"
        case "venus":
            return f"<think>{sentence}</think>\n<action>{_venus(point, to, text)[kind]}</action>\n<conclusion>{sentence}</conclusion>"
        case "gelab":
            return f"<THINK> {sentence} </THINK>\nexplain:{sentence}\taction:{_gelab(point, to, text)[kind]}\tsummary:{sentence}"
        case "generic" | "generic_v2":
            written = json.dumps(_generic(point, to, text)[kind], ensure_ascii=False)
            return written if family == "generic" else f"<THINK>{sentence}</THINK>\n<ANSWER>{written}</ANSWER>"
    arguments = _mobile_use(point, to, text)[kind]
    if family == "mai_ui" and "button" in arguments:
        arguments["button"] = arguments["button"].lower()
    call = (
        f"<tool_call>\n{json.dumps({'name': 'mobile_use', 'arguments': arguments}, ensure_ascii=False)}\n</tool_call>"
    )
    return {
        "gui_owl": f"Action: {sentence}\n{call}",
        "gui_owl_v1": f"<thinking>\n{sentence}\n</thinking>\n{call}\n<conclusion>\n{sentence}\n</conclusion>",
        "qwen3_vl": f'Thought: {sentence}\nAction: "{sentence}"\n{call}',
        "mai_ui": f"<thinking>\n{sentence}\n</thinking>\n{call}",
    }[family]


def _uitars(point: list[int], to: list[int], text: str) -> dict[str, str]:
    start, end = f"start_box='({point[0]},{point[1]})'", f"end_box='({to[0]},{to[1]})'"
    text = text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
    return {
        "tap": f"click({start})",
        "long_press": f"long_press({start})",
        "drag": f"drag({start}, {end})",
        "swipe": f"scroll({start}, {end})",
        "type": f"type(content='{text}')",
        "open_app": f"open_app(app_name='{text}')",
        "back": "press_back()",
        "home": "press_home()",
        "wait": "wait()",
        "double_tap": f"left_double({start})",
        "ask_user": "call_user()",
        "complete": f"finished(content='{text}')",
    }


def _autoglm(point: list[int], to: list[int], text: str) -> dict[str, str]:
    return {
        "tap": f'do(action="Tap", element={point})',
        "long_press": f'do(action="Long Press", element={point})',
        "swipe": f'do(action="Swipe", start={point}, end={to})',
        "type": f'do(action="Type", text="{text}")',
        "open_app": f'do(action="Launch", app="{text}")',
        "back": 'do(action="Back")',
        "home": 'do(action="Home")',
        "wait": f'do(action="Wait", duration="{text} seconds")',
        "double_tap": f'do(action="Double Tap", element={point})',
        "ask_user": f'do(action="Interact", message="{text}")',
        "complete": f'finish(message="{text}")',
    }


def _venus(point: list[int], to: list[int], text: str) -> dict[str, str]:
    return {
        "tap": f"Click(box={tuple(point)})",
        "long_press": f"LongPress(box={tuple(point)})",
        "drag": f"Drag(start={tuple(point)}, end={tuple(to)})",
        "swipe": f"Scroll(start={tuple(point)}, end={tuple(to)})",
        "type": f"Type(content='{text}')",
        "open_app": f"Launch(app='{text}')",
        "back": "PressBack()",
        "home": "PressHome()",
        "recents": "PressRecent()",
        "wait": "Wait()",
        "answer": f"CallUser(content='{text}')",
        "complete": "Finished(content='')",
    }


def _gelab(point: list[int], to: list[int], text: str) -> dict[str, str]:
    start, end = f"{point[0]},{point[1]}", f"{to[0]},{to[1]}"
    return {
        "tap": f"CLICK\tpoint:{start}",
        "long_press": f"LONGPRESS\tpoint:{start}",
        "swipe": f"SLIDE\tpoint1:{start}\tpoint2:{end}",
        "type": f"TYPE\tvalue:{text}\tpoint:{start}",
        "open_app": f"AWAKE\tvalue:{text}",
        "back": "BACK",
        "home": "HOME",
        "wait": f"WAIT\tvalue:{text}",
        "ask_user": f"INFO\tvalue:{text}",
        "abort": f"ABORT\tvalue:{text}",
        "complete": f"COMPLETE\treturn:{text}",
    }


def _generic(point: list[int], to: list[int], text: str) -> dict[str, Action]:
    return {
        "tap": {"action": "CLICK", "point": point},
        "long_press": {"action": "LONG_PRESS", "point": point},
        "drag": {"action": "DRAG", "point1": point, "point2": to},
        "swipe": {"action": "SWIPE", "point1": point, "point2": to},
        "type": {"action": "TYPE", "value": text},
        "open_app": {"action": "AWAKE", "value": text},
        "back": {"action": "BACK"},
        "home": {"action": "HOME"},
        "recents": {"action": "RECENT"},
        "wait": {"action": "WAIT", "value": text},
        "answer": {"action": "ANSWER", "value": text},
        "double_tap": {"action": "DOUBLE_TAP", "point": point},
        "ask_user": {"action": "INFO", "value": text},
        "abort": {"action": "ABORT", "value": text},
        "complete": {"action": "COMPLETE", "return": text},
    }


def _mobile_use(point: list[int], to: list[int], text: str) -> dict[str, Action]:
    return {
        "tap": {"action": "click", "coordinate": point},
        "long_press": {"action": "long_press", "coordinate": point, "time": 1},
        "drag": {"action": "drag", "start_coordinate": point, "end_coordinate": to},
        "swipe": {"action": "swipe", "coordinate": point, "coordinate2": to},
        "type": {"action": "type", "text": text},
        "open_app": {"action": "open", "text": text},
        "back": {"action": "system_button", "button": "Back"},
        "home": {"action": "system_button", "button": "Home"},
        "recents": {"action": "system_button", "button": "Menu"},
        "wait": {"action": "wait", "time": text},
        "answer": {"action": "answer", "text": text},
        "ask_user": {"action": "interact", "text": text},
        "abort": {"action": "terminate", "status": "failure"},
        "complete": {"action": "terminate", "status": "success"},
    }
