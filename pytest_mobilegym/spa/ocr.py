"""The coarse judge: one screenshot must show every key component."""

from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any
from unicodedata import normalize

from mobilegym import InputError
from pytest_mobilegym.judge.checks import Check


def require_installed() -> None:
    if not (find_spec("rapidocr") and find_spec("onnxruntime")):
        raise InputError("tasks with key components need OCR: install pytest-mobilegym's ocr extra")


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False})


def _squeezed(text: str) -> str:
    return "".join(normalize("NFKC", text).casefold().split())


def text_on(screenshot: bytes) -> str:
    """Chinese and English alike, in lower case and without spaces."""
    return _squeezed("".join(_engine()(screenshot).txts or ()))


def key_components(screenshots: Sequence[bytes], components: Sequence[str]) -> Check:
    """It reads from the last screenshot to the first, since the goal is most likely at the end."""
    name, expected, nearest = "one screenshot shows the key components", ", ".join(components), list(components)
    for screenshot in dict.fromkeys(reversed(screenshots)):
        text = text_on(screenshot)
        if not (missing := [component for component in components if _squeezed(component) not in text]):
            return Check(name, True, expected, "all found")
        nearest = min(nearest, missing, key=len)
    return Check(name, False, expected, f"the nearest lacks {', '.join(nearest)}")
