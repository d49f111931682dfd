"""Prompts: named parts of text with slots, from a vendor, from this package or from a user's file."""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from mobilegym import InputError
from mobilegym.errors import unknown
from pytest_mobilegym.user_files import read_small_file

Parts = dict[str, str]
"""A prompt's texts, by the name of their place in the request."""

BUILTIN = Path(__file__).parent / "builtin"

_HEADING = re.compile(r"^[ \t]*--- *(\w+) *---[ \t]*$", re.MULTILINE)
_SLOT = re.compile(r"\{(\w+)\}")
_VENDOR_SLOTS = {"user_task": "instruction", "previous_actions": "history"}
_NEEDED = ("instruction", "history")


def fill(text: str, slots: Mapping[str, object]) -> str:
    """Fills the slots that it knows. Other braces are text, and so is whatever a slot is filled with."""
    return _SLOT.sub(lambda slot: str(slots.get(_VENDOR_SLOTS.get(slot[1], slot[1]), slot[0])), text)


def identity(name: str, texts: Mapping[str, Parts]) -> str:
    return f"{name}, sha256 {sha256(json.dumps(texts, sort_keys=True).encode()).hexdigest()[:12]}"


def read_parts(path: Path, base: Parts | None = None) -> Parts:
    """A file's parts, each after a line such as `--- user ---`, in place of those of `base`.

    Text with no such line above it is the first part of `base`.
    """
    try:
        text = read_small_file(path, "prompt").decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(f"bad prompt {path}: save it as UTF-8 text")
    lead, *rest = _HEADING.split(re.sub(r"\r\n?", "\n", text))
    found = list(zip(rest[::2], rest[1::2], strict=True))
    if lead.strip() or not found:
        found.insert(0, (next(iter(base or ["system"])), lead))
    parts: Parts = {}
    for name, part in found:
        if base and name not in base:
            raise InputError(f"bad prompt {path}: {unknown('part', name, base)}")
        if name in parts or not part.strip():
            raise InputError(f"bad prompt {path}: the {name} part is {'given twice' if name in parts else 'empty'}")
        parts[name] = part.strip()
    parts = (base or {}) | parts
    for slot in _NEEDED:
        if base and slot in _slots(base) - _slots(parts):
            raise InputError(f"bad prompt {path}: it needs {{{slot}}}, or the model would never see the {slot}")
    return parts


def _slots(parts: Parts) -> set[str]:
    return {_VENDOR_SLOTS.get(name, name) for text in parts.values() for name in _SLOT.findall(text)}
