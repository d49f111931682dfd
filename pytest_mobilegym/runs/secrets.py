"""Keeps credentials out of files and logs."""

import os
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import Any, Final
from urllib.parse import quote, unquote

KEY_VARIABLE: Final = "OPENAI_API_KEY"
JUDGE_KEY_VARIABLE: Final = "JUDGE_API_KEY"
"""The judge has its own, so that neither endpoint is sent the other's key."""
HIDDEN = "***"

_SHORTEST_KEY = 8
"""A shorter value is a placeholder such as EMPTY, and hiding it would only garble other text."""
_IN_URL = re.compile(
    r"(://(?=[^/\s]{1,500}@)|[?&][\w-]{0,40}(?:key|token|secret|password|sig|signature)=)"
    r"((?<=/)[^/\s]{1,500}(?=@)|[^&\s'\"]+)",
    re.IGNORECASE,
)
"""What leads up to a credential, and the credential: before the host, or in the query."""
_known: set[str] = set()


def remember(url: str) -> None:
    """Remembers the credentials in a URL, in the forms in which a server may echo them."""
    for _, found in _IN_URL.findall(url):
        plain = unquote(found)
        _known.update((found, plain, plain.partition(":")[2], b64encode(plain.encode(errors="replace")).decode()))


def hide(text: str) -> str:
    """`text` without the secrets that this process knows, and otherwise exactly as it was."""
    secrets = {*(os.environ.get(name, "").strip() for name in (KEY_VARIABLE, JUDGE_KEY_VARIABLE)), *_known}
    for secret in sorted((secret for secret in secrets if len(secret) >= _SHORTEST_KEY), key=len, reverse=True):
        text = text.replace(secret, HIDDEN).replace(quote(secret, safe="", errors="replace"), HIDDEN)
    return text


def scrub(text: str) -> str:
    """For errors and settings: also without whatever looks like a credential in a URL."""
    return _IN_URL.sub(rf"\1{HIDDEN}", hide(text))


def map_strings(change: Callable[[str], Any], value: Any) -> Any:
    """A JSON value with each of its strings changed."""
    if isinstance(value, Mapping):
        return {name: map_strings(change, item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_strings(change, item) for item in value]
    return change(value) if isinstance(value, str) else value
