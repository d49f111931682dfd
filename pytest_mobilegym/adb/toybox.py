"""The few general commands that agents use."""

from collections.abc import Callable

from mobilegym.actions import MAX_WAIT, Wait
from pytest_mobilegym.adb.handset import Failure, Handset

Program = Callable[[Handset, list[str], bytes], str | bytes | None]
"""From its arguments and standard input to its output. Text gets a line end."""


def _apart(arguments: list[str]) -> tuple[str, list[str]]:
    """The letters of the options, and the other arguments."""
    return "".join(word[1:] for word in arguments if word[:1] == "-"), [word for word in arguments if word[:1] != "-"]


def _cat(handset: Handset, paths: list[str], given: bytes) -> bytes:
    contents = [handset.files.read(path) for path in paths] or [given]
    if sum(map(len, contents)) > handset.files.MOST_BYTES:
        raise Failure("cat: too much output")
    return b"".join(contents)


def _grep(_: Handset, arguments: list[str], given: bytes) -> str:
    """It finds plain text, with `|` between alternatives, and not patterns."""
    options, words = _apart(arguments)
    if len(words) != 1 or set(options) - set("EFiv"):
        raise Failure("grep: this device takes one text, with -E, -F, -i or -v, and reads a pipe", 2)
    fold = str.casefold if "i" in options else str
    wanted = [words[0]] if "F" in options else words[0].split("|" if "E" in options else "\\|")
    lines = given.decode(errors="replace").splitlines()
    if found := [line for line in lines if any(fold(text) in fold(line) for text in wanted) != ("v" in options)]:
        return "\n".join(found)
    raise Failure("")


def _rm(handset: Handset, arguments: list[str], _: bytes) -> None:
    options, paths = _apart(arguments)
    for path in paths:
        if path in handset.files or "f" not in options:
            handset.files.remove(path)


def _ls(handset: Handset, arguments: list[str], _: bytes) -> str:
    path = "".join(_apart(arguments)[1][:1])
    if not handset.files.is_folder(path):
        handset.files.read(path)
        return path
    return "\n".join(sorted(found.rpartition("/")[2] for found in handset.files.within(path)))


def _sleep(handset: Handset, arguments: list[str], _: bytes) -> None:
    seconds = "".join(arguments)
    if not seconds.replace(".", "", 1).isdecimal():
        raise Failure(f"sleep: not a number: {seconds}")
    handset.act(Wait(min(float(seconds), MAX_WAIT)))


def _false(*_: object) -> None:
    raise Failure("")


PROGRAMS: dict[str, Program] = {
    "cat": _cat,
    "echo": lambda _, words, __: f"{' '.join(words)}\n".encode(),
    "false": _false,
    "grep": _grep,
    "ls": _ls,
    "mkdir": lambda *_: None,
    "rm": _rm,
    "sleep": _sleep,
    "true": lambda *_: None,
}
