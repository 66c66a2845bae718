"""Serving the page on this machine alone."""

import secrets
import socket

import uvicorn

from banrye.core.errors import BanryeError
from banrye.core.text import Lang, Text
from banrye.web.app import make_app
from banrye.web.jobs import Jobs

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8427  # a browser keeps the pasted code by port, so it is the same each time if it can be


def listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        why = error.strerror
        raise BanryeError(
            Text(ko=f"{port}번 포트를 열 수 없습니다 ({why})", en=f"Cannot listen on port {port} ({why})")
        ) from None


class Server:
    """It listens from the moment it is made, so its address can be opened before `run` is called."""

    def __init__(self, port: int | None, lang: Lang) -> None:
        self.socket = listen(port)
        self.jobs = Jobs()
        token, bound = secrets.token_urlsafe(24), self.socket.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{bound}/{token}/"
        config = uvicorn.Config(
            make_app(self.jobs, token, bound, lang),
            log_level="warning",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        try:
            self._uvicorn.run([self.socket])
        finally:
            self.jobs.close()
            self.socket.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True
