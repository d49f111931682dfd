"""The services that an adb client opens: `shell`, `exec` and, for `pull` and `push`, `sync`."""

import stat
import struct
import threading
from functools import partial

from pytest_mobilegym.adb.handset import Failure, Handset
from pytest_mobilegym.adb.shell import run
from pytest_mobilegym.adb.wire import AdbListener, Service, Stream
from pytest_mobilegym.server.hand import Hand

_STDOUT, _STDERR, _EXIT = 1, 2, 3
_CHUNK = 64 * 1024
_LONGEST_PATH = 1024
_NO_TERMINAL = "echo 'this device has no interactive shell: give adb shell a command' >&2; false"


def listen(hand: Hand, port: int = 0, lock: "threading.Lock | None" = None) -> AdbListener:
    """Makes the hand's phone an adb device."""
    return AdbListener(partial(service_for, Handset(hand, lock)), port)


def service_for(handset: Handset, request: str) -> Service | None:
    head, _, line = request.partition(":")
    name, *options = head.split(",")
    if name in ("shell", "exec"):
        return partial(_shell, handset, line or _NO_TERMINAL, "v2" in options)
    return partial(_sync, handset) if name == "sync" else None


def _shell(handset: Handset, line: str, framed: bool, stream: Stream) -> None:
    out, errors, code = run(handset, line)
    if not framed:
        return stream.write(out + errors)
    packets = [
        (kind, data[at : at + _CHUNK])
        for kind, data in ((_STDOUT, out), (_STDERR, errors))
        for at in range(0, len(data), _CHUNK)
    ]
    return stream.write(
        b"".join(struct.pack("<BI", kind, len(data)) + data for kind, data in [*packets, (_EXIT, bytes([code]))])
    )


def _packet(kind: bytes, data: bytes = b"") -> bytes:
    return kind + struct.pack("<I", len(data)) + data


def _sync(handset: Handset, stream: Stream) -> None:
    files = handset.files
    while True:
        kind, length = struct.unpack("<4sI", stream.read(8))
        if kind == b"QUIT" or length > _LONGEST_PATH:
            return None
        path = stream.read(length).decode(errors="replace")
        try:
            if kind == b"STAT":
                mode = stat.S_IFREG | 0o660 if path in files else (stat.S_IFDIR | 0o770) * files.is_folder(path)
                stream.write(b"STAT" + struct.pack("<3I", mode, len(files.read(path)) if path in files else 0, 0))
            elif kind == b"RECV":
                data = files.read(path)
                chunks = (_packet(b"DATA", data[at : at + _CHUNK]) for at in range(0, len(data), _CHUNK))
                stream.write(b"".join(chunks) + _packet(b"DONE"))
            elif kind == b"SEND":
                files.write(path.rpartition(",")[0], _upload(stream, files.MOST_BYTES))
                stream.write(_packet(b"OKAY"))
            else:
                raise Failure("this device can only push and pull single files")
        except Failure as failure:
            return stream.write(_packet(b"FAIL", str(failure).encode()))


def _upload(stream: Stream, most: int) -> bytes:
    data = bytearray()
    while (header := struct.unpack("<4sI", stream.read(8)))[0] == b"DATA":
        if len(data) + header[1] > most:
            raise Failure("No space left on device")
        data += stream.read(header[1])
    return bytes(data)
