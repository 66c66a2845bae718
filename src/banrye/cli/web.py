"""The `web` command."""

from importlib.util import find_spec
from typing import Annotated

import typer

from banrye.cli.language import LANG, say
from banrye.cli.options import LangOption
from banrye.core.errors import BanryeError
from banrye.core.text import Text

Port = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, help=say(Text(ko="포트 (0이면 빈 포트 아무거나)", en="The port (0 for any free one)"))
    ),
]
NoBrowser = Annotated[
    bool, typer.Option("--no-browser", help=say(Text(ko="주소만 알려 줍니다", en="Only print the address")))
]


def web(port: Port = None, no_browser: NoBrowser = False, lang: LangOption = None) -> None:
    if not (find_spec("starlette") and find_spec("uvicorn")):
        install = 'pip install "starlette>=0.40" "uvicorn>=0.30"'
        raise BanryeError(
            Text(
                ko=f"추가 구성 banrye[web]의 패키지가 필요합니다. banrye와 같은 환경에 설치하세요:\n{install}",
                en=f"banrye web needs the packages of the extra banrye[web]. Install them beside banrye:\n{install}",
            )
        )
    import contextlib
    import threading
    import webbrowser

    from banrye.web.server import Server

    server = Server(port, LANG)
    url = server.url
    print(say(Text(ko=f"브라우저에서 여세요: {url}\n끝내기: Ctrl-C", en=f"Open {url}\nCtrl-C stops it.")), flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()  # opening may block
    with contextlib.suppress(KeyboardInterrupt):
        server.run()
