"""Reads an agent's profile, and lays the command line over it."""

import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from pytest_mobilegym.agent import PROMPT_NAMES, Settings
from pytest_mobilegym.runs.secrets import KEY_VARIABLE
from pytest_mobilegym.user_files import Value, path_from, read_yaml

_TEXTS = ("agent", "model_name", "model_base_url", "prompt", "command", "stop", "reasoning_effort")
_OURS = ("model", "messages", "stream", "n")
_SECRET = re.compile(r"^key$|api.?key|secret|password|authorization|access.?token", re.IGNORECASE)

_Share = Annotated[float, Meta(ge=0, le=1)]
_Penalty = Annotated[float, Meta(ge=-2, le=2)]
_Count = Annotated[int, Meta(ge=1)]


class _Sampling(Struct, frozen=True, forbid_unknown_fields=True):
    """Servers ignore a field that they do not know, so a misspelt one has to be caught here."""

    temperature: Annotated[float, Meta(ge=0, le=2)] | UnsetType | None = UNSET
    top_p: _Share | UnsetType | None = UNSET
    top_k: int | UnsetType | None = UNSET
    min_p: _Share | UnsetType | None = UNSET
    max_tokens: _Count | UnsetType | None = UNSET
    max_completion_tokens: _Count | UnsetType | None = UNSET
    frequency_penalty: _Penalty | UnsetType | None = UNSET
    presence_penalty: _Penalty | UnsetType | None = UNSET
    repetition_penalty: Annotated[float, Meta(gt=0, le=10)] | UnsetType | None = UNSET
    seed: int | UnsetType | None = UNSET
    stop: str | list[str] | UnsetType | None = UNSET
    reasoning_effort: str | UnsetType | None = UNSET


class _Profile(Settings, frozen=True):
    agent: str | None = None
    sampling: _Sampling | None = None
    extra_body: dict[str, Any] | None = None


def _refuse_secrets(value: Value) -> None:
    for key, inner in value.pairs() if value.is_mapping else ():
        if _SECRET.search(key.text()):
            raise key.fault(f"it is copied into meta.json, so it may hold no key: set {KEY_VARIABLE} instead")
        _refuse_secrets(inner)
    for item in value.items() if value.is_list else ():
        _refuse_secrets(item)


def _read_profile(path: Path) -> dict[str, Any]:
    root = read_yaml(path, "profile")
    _refuse_secrets(root)
    given = root.fields(_Profile.__struct_fields__)
    fields = root.plain(_TEXTS)
    for name, value in given.items():
        try:
            msgspec.convert({name: fields[name]}, _Profile, strict=False)
        except msgspec.ValidationError as error:
            raise value.fault(error) from None
    profile = msgspec.convert(fields, _Profile, strict=False)
    extra = profile.extra_body or {}
    if taken := [name for name in _OURS if name in extra]:
        raise given["extra_body"].fault(f"extra_body cannot set {taken[0]}")
    stated = asdict(profile) | {"sampling": msgspec.to_builtins(profile.sampling or {}) | extra or None}
    return _located({name: value for name, value in stated.items() if name != "extra_body"}, path.parent)


def _located(stated: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The values that were given, with a prompt file's path taken from `folder`."""
    if stated.get("prompt") not in (None, *PROMPT_NAMES):
        stated["prompt"] = str(path_from(folder, stated["prompt"]))
    return {name: value for name, value in stated.items() if value is not None}


def choose_agent(here: Path, *, profile: str | None, **options: str | None) -> tuple[str | None, dict[str, Any]]:
    """The agent's name, and the fields of `AgentOptions` that are stated in `options` or else in the profile."""
    stated = {} if profile is None else _read_profile(path_from(here, profile))
    stated |= _located(options, here)
    if "prompt" in stated:
        stated["prompt_texts"] = {}
    return stated.pop("agent", None), stated
