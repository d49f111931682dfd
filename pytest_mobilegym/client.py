"""Talks to an OpenAI-compatible chat endpoint."""

import base64
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from mobilegym import InputError
from mobilegym.actions import printable
from pytest_mobilegym.agent import AgentOptions
from pytest_mobilegym.runs.secrets import scrub

if TYPE_CHECKING:
    from openai import OpenAI

Message = dict[str, Any]

TIMEOUT = 300
RETRIES = 5
MAX_RESPONSE = 32 * 2**20
_CONNECT_TIMEOUT = 10


class EndpointError(RuntimeError):
    """The endpoint gave no reply. The message says what to check."""


class Reply(NamedTuple):
    content: str
    reasoning: str
    cut_off: bool
    prompt_tokens: int | None
    completion_tokens: int | None


class _ToolCall(Struct):
    function: dict[str, Any]


class _Said(Struct):
    content: str | list[dict[str, Any]] | None = None
    reasoning_content: Any = None
    reasoning: Any = None
    tool_calls: list[_ToolCall] | None = None


class _Choice(Struct):
    message: _Said
    finish_reason: str | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(Struct):
    """The library checks nothing, and a wrong URL may well answer 200 with something else."""

    choices: list[_Choice]
    usage: _Usage | None = None


def message(role: str, *parts: str | bytes | None) -> Message:
    """A turn of texts and JPEG images. None is left out."""
    return {"role": role, "content": [_part(part) for part in parts if part is not None]}


def plain_message(role: str, text: str) -> Message:
    """A turn whose content is a string, which every server takes for the system and the assistant."""
    return {"role": role, "content": printable(text)}


def _part(part: str | bytes) -> Message:
    if isinstance(part, str):
        return {"type": "text", "text": printable(part)}
    return {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{base64.b64encode(part).decode()}"}}


def require_url(base_url: str) -> None:
    try:
        parts = urlsplit(base_url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and base_url.isprintable()
    except ValueError:
        valid = False
    if not valid:
        raise InputError(f"--model-base-url must look like http://localhost:8000/v1, not {base_url!r}")


def _limit(response: Any) -> None:
    """The library reads a body whole, however long it goes on or however far it unpacks."""
    from openai import OpenAIError

    def limited(*args: Any, read: Callable[..., Iterator[bytes]] = response.iter_bytes) -> Iterator[bytes]:
        size = 0
        for chunk in read(*args):
            if (size := size + len(chunk)) > MAX_RESPONSE:
                raise OpenAIError(f"its answer is larger than {MAX_RESPONSE // 2**20} MiB")
            yield chunk

    response.iter_bytes = limited


@cache
def _connect(base_url: str, key: str) -> "OpenAI":
    import openai  # It takes a third of a second to import, and parsing a reply does not need it.

    http = openai.DefaultHttpxClient(event_hooks={"response": [_limit]})
    # Local servers need no key, but the library insists.
    return openai.OpenAI(base_url=base_url, api_key=key or "EMPTY", http_client=http)


@contextmanager
def _client(options: AgentOptions) -> Iterator["OpenAI"]:
    """The library retries time-outs, lost connections, 429 and 5xx with back-off. What is left gets a plain message."""
    import openai

    url, timeout = options.model_base_url or "", options.timeout or TIMEOUT
    key = os.environ.get(options.key_variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise EndpointError(f"{options.key_variable} holds characters that no key has")
    try:
        yield _connect(url, key).with_options(
            timeout=openai.Timeout(timeout, connect=min(timeout, _CONNECT_TIMEOUT)),
            max_retries=RETRIES if options.retries is None else options.retries,
        )
    except openai.APITimeoutError:
        raise EndpointError(f"{url} did not answer in time: check the server, or raise the profile's timeout") from None
    except openai.APIConnectionError as error:
        raise EndpointError(f"cannot reach {url} ({error.__cause__}): check --model-base-url and the server") from None
    except openai.APIStatusError as error:
        advice = {
            401: f"check {options.key_variable}",
            403: f"check {options.key_variable}",
            404: "check --model-name, and that --model-base-url ends as the server's docs say, usually in /v1",
        }.get(error.status_code, "check --model-name, the sampling fields and the server's log")
        raise EndpointError(f"{url} answered {error.status_code} ({_brief(error.response.text)}): {advice}") from None
    except openai.OpenAIError as error:
        raise EndpointError(f"cannot use {url} ({error}): check --model-base-url and the server") from None


def _brief(body: str) -> str:
    return " ".join(printable(scrub(body[:10_000])).split())[:300]


def only_model(options: AgentOptions) -> str:
    """The name of the endpoint's one model."""
    with _client(options) as client:
        body = client.models.with_raw_response.list().text
    try:
        names = [str(model["id"]) for model in json.loads(body)["data"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        names = []
    if len(names) != 1:
        raise InputError(f"give --model-name: {options.model_base_url} lists {', '.join(names[:20]) or 'no models'}")
    return names[0]


def complete(options: AgentOptions, messages: list[Any]) -> Reply:
    """One reply, or an `EndpointError`."""
    sampling = {name: value for name, value in options.sampling.items() if value is not None}
    with _client(options) as client:
        create = client.chat.completions.with_raw_response.create
        body = create(model=options.model_name or "", messages=messages, extra_body=sampling).text
    try:
        completion = msgspec.convert(json.loads(body), _Completion)
        choice = completion.choices[0]
    except (ValueError, IndexError, RecursionError):
        raise EndpointError(
            f"{options.model_base_url} did not answer with a chat completion ({_brief(body)}): check --model-base-url"
        ) from None
    said, usage = choice.message, completion.usage
    content = (
        "".join(str(part.get("text", "")) for part in said.content) if isinstance(said.content, list) else said.content
    )
    # Some servers lift tool calls out of the text even when the request names no tools.
    calls = (
        f"\n<tool_call>\n{json.dumps(call.function, ensure_ascii=False)}\n</tool_call>"
        for call in said.tool_calls or ()
    )
    return Reply(
        printable((content or "") + "".join(calls)),
        printable(str(said.reasoning_content or said.reasoning or "")),
        choice.finish_reason == "length",
        # No request has no tokens, so a server that says 0 does not count them.
        *((usage.prompt_tokens, usage.completion_tokens) if usage and usage.prompt_tokens else (None, None)),
    )
