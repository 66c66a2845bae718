"""The doctor command: which languages can be run here, and how to get the others."""

from typing import TYPE_CHECKING

from banrye.cli.language import say
from banrye.cli.options import Json, LangOption
from banrye.core.text import Text

if TYPE_CHECKING:
    from banrye.languages.health import Health


def doctor(as_json: Json = False, lang: LangOption = None) -> None:
    import json
    from concurrent.futures import ThreadPoolExecutor

    from banrye.languages import LANGUAGES, cache
    from banrye.languages.health import examine

    bound = cache.bound()
    with ThreadPoolExecutor() as pool:
        findings = list(pool.map(examine, LANGUAGES))
    folder, used = cache.folder(), cache.size(cache.folder())
    if as_json:
        rows = [{**each._asdict(), "trouble": each.trouble and say(each.trouble)} for each in findings]
        print(json.dumps({"languages": rows, "cache": {"path": str(folder), "bytes": used, "bound": bound}}, indent=2))
        return
    for health in findings:
        print_health(health)
    megabytes = f"{used >> 20} / {bound >> 20} MB"
    print(say(Text(ko=f"\n빌드 캐시: {folder} ({megabytes})", en=f"\nBuild cache: {folder} ({megabytes})")))


def print_health(health: "Health") -> None:
    from banrye.languages.toolchain import TOOLS

    if health.trouble is None:
        state = Text(ko="정상", en="works  ")
    else:
        state = Text(ko="고장", en="broken ") if health.path else Text(ko="없음", en="missing")
    print(f"{say(state)}  {TOOLS[health.language].title:22}{health.version or '':9}{health.path or ''}".rstrip())
    remark = health.trouble
    if health.sanitizers is False:
        remark = Text(
            ko="sanitizer가 없어, 배열 범위를 벗어난 줄은 알려 드릴 수 없습니다.",
            en="It has no sanitizers, so the line of an out-of-bounds index cannot be named.",
        )
    for line in say(remark).split("\n") if remark else ():
        print(f"    {line}")
