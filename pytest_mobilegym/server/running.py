"""Starts and stops servers."""

import socket
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Self

import uvicorn
from starlette.routing import BaseRoute

from mobilegym import InputError, Phone
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.server.api import MAX_PHONES, Api
from pytest_mobilegym.server.guard import LOOPBACK, Guard
from pytest_mobilegym.server.served import ServedPhone
from pytest_mobilegym.server.web import make_app

PORT = 8765
_KEEP_ALIVE = 600
"""A model may think for minutes between two requests on one connection."""


class Server:
    """Listens on a thread of its own, from when it is made until it is closed. Port 0 is any free port."""

    def __init__(self, routes: Sequence[BaseRoute], guard: Guard, port: int = 0) -> None:
        listener = _listen(guard.host, port)
        self.token = guard.token
        self.url = f"http://{guard.public_name}:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            make_app(routes, guard),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            timeout_keep_alive=_KEEP_ALIVE,
            timeout_graceful_shutdown=5,
        )
        config.load()
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._uvicorn.run, args=([listener],), name="mobilegym-server", daemon=True
        )
        self._thread.start()
        while self._thread.is_alive() and not self._uvicorn.started:
            time.sleep(0.005)

    @property
    def page_url(self) -> str:
        """The page's address. The token is in its fragment, which a browser sends to no one."""
        return f"{self.url}/#token={self.token}" if self.token else f"{self.url}/"

    def wait(self) -> None:
        """Blocks until Ctrl-C."""
        with suppress(KeyboardInterrupt):
            while self._thread.is_alive():
                time.sleep(0.5)

    def close(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class PhoneServer(Server):
    """Serves the API, and `phone` in the page, judged by `instance` if there is one.

    Each input reaches `phone` at once, so the caller can read it. With `gather`, a run of keys or wheel ticks is held
    back instead, to become as few actions as a model would need.
    """

    def __init__(
        self,
        phone: Phone,
        instance: Instance | None = None,
        *,
        host: str = LOOPBACK,
        port: int = 0,
        token: str | None = None,
        allow_hosts: Sequence[str] = (),
        max_phones: int = MAX_PHONES,
        gather: bool = False,
    ) -> None:
        self.main = ServedPhone(phone, instance, gather=gather)
        api = Api(self.main, max_phones)
        super().__init__(api.routes(), Guard(host, token, allow_hosts), port)


def serve(
    phone: Phone,
    instance: Instance | None = None,
    *,
    host: str = LOOPBACK,
    port: int = PORT,
    token: str | None = None,
    allow_hosts: Sequence[str] = (),
    max_phones: int = MAX_PHONES,
    adb_port: int | None = None,
) -> None:
    """Prints the page's address, and serves `phone` to a person until Ctrl-C."""
    _ = phone.observe().screenshot  # A missing browser or font is better told here than in the page.
    with (
        PhoneServer(
            phone,
            instance,
            host=host,
            port=port,
            token=token,
            allow_hosts=allow_hosts,
            max_phones=max_phones,
            gather=True,
        ) as server,
        ExitStack() as more,
    ):
        if adb_port is not None:
            from pytest_mobilegym.adb.services import listen

            print(
                f"adb:   adb connect {more.enter_context(listen(server.main.hand, adb_port, server.main.lock)).serial}",
                flush=True,
            )
        # The caller's own token may outlive this server, so it stays out of logs.
        page = f"{server.url}/#token=YOUR_TOKEN" if token else server.page_url
        print(f"phone: {page}\nAPI:   {server.url}/api\nCtrl-C stops the server.", flush=True)
        server.wait()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error}; choose another host or port") from None
    # asyncio sets this only on sockets that it made. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
