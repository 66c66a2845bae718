"""From an order to its news. The local server and the static site differ only in how they carry these."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from banrye.app.check import Check, Listener, Options, Source, TooSlowToTell
from banrye.core.cost import Budget
from banrye.core.errors import BanryeError, InvalidInput, Undecided
from banrye.core.findings import Report
from banrye.core.problem import Problem, Test
from banrye.core.text import Text
from banrye.problems.catalogue import load
from banrye.render.document import compose
from banrye.render.errors import describe
from banrye.render.html import body, page
from banrye.web.hints import hints, misses_examples
from banrye.web.order import FILE_NAMES, MAX_SECONDS, Order, read_order

PULSE = 0.2  # seconds between two pieces of news on progress
FORMAT = Path("format.txt")  # where a stress test saves its guess
DETECTING = Text(ko="어느 문제인지 찾는 중", en="finding the problem")
WHICH_PROBLEM = Text(
    ko="코드만으로는 어느 문제인지 알 수 없습니다. 문제를 고르세요.",
    en="The code alone does not tell which problem it solves. Pick the problem.",
)
Announce = Callable[..., None]  # takes the news as keywords. Words come as {"ko": ..., "en": ...}
Watch = Callable[[Check], None]


def carry_out(request: bytes, announce: Announce, watch: Watch) -> None:
    """It works in the current folder. `watch` is handed the check before it starts, to follow its `progress`."""
    try:
        order = read_order(request)
        run = as_c_or_cpp if order.guessed and order.language == "c" else checked
        if outcome := run(order, announce, watch):
            announce(**outcome.news)
        announce(state="done")
    except BanryeError as error:
        state = "undecided" if isinstance(error, Undecided) else "failed"
        announce(state=state, error={"ko": describe(error, "ko"), "en": describe(error, "en")})


class Outcome(NamedTuple):
    builds: bool
    news: dict[str, object]


def as_c_or_cpp(order: Order, announce: Announce, watch: Watch) -> Outcome | None:
    """Much C++ includes only C's headers, so a guess of C stands only if the code builds as that."""
    as_c = None
    try:
        as_c = checked(order, announce, watch)
        if not as_c or as_c.builds:
            return as_c
    except Undecided:
        raise
    except BanryeError:  # such as that it must build to tell its problem
        pass
    as_cpp = checked(order._replace(language="cpp"), announce, watch)
    return as_c if as_c and as_cpp and not as_cpp.builds else as_cpp


def checked(order: Order, announce: Announce, watch: Watch) -> Outcome | None:
    """None if only the problem was asked for. Ahead of an error, it announces a `remedy` that the page can offer."""
    source = Source(written(FILE_NAMES[order.language], order.source), language=order.language)
    with ExitStack() as helpers:
        if order.inputs_kind:
            problem = helpers.enter_context(stressed(order, source, announce))
        else:
            problem = load(order.problem) if order.problem.strip() else found_from(source, announce)
        if order.only_detect:
            return None
        check = check_for(order, problem, announce)
        given = check.options.given
        watch(check)

        def tell_early(report: Report) -> None:
            announce(**told(report, given))

        try:
            report = check.run(source, Listener(tell_early, tell_early))
        except TooSlowToTell as slow:  # whose words name an option
            announce(remedy={"seconds": min(slow.wanted, MAX_SECONDS)})
            raise Undecided(slow.why) from None
        return Outcome(not report.compile_error, told(report, given))


def written(name: str, text: str) -> Path:
    Path(name).write_bytes(text.encode(errors="replace"))
    return Path(name)


def found_from(source: Source, announce: Announce) -> Problem:
    from banrye.app.detect import NotDetected, detect

    announce(progress=DETECTING._asdict())
    try:
        problem, clue = detect(source)
    except NotDetected:  # whose words name commands
        announce(remedy={"pick": True})
        raise Undecided(WHICH_PROBLEM) from None
    announce(problem={"name": problem.name, "clue": clue._asdict()})
    return problem


@contextmanager
def stressed(order: Order, source: Source, announce: Announce) -> Iterator[Problem]:
    from banrye.app.stress import Files, stress_problem

    def program(name: str, language: str, text: str) -> Path:
        return written(name + Path(FILE_NAMES[language]).suffix, text)

    files = Files(against=program("right", order.right_language, order.right) if order.right.strip() else None)
    if order.inputs_kind == "examples":
        files = files._replace(examples=(order.inputs, "examples"))
    elif order.inputs_kind == "format":
        files = files._replace(described=written(FORMAT.name, order.inputs))
    else:
        files = files._replace(generator=program("gen", order.inputs_language, order.inputs))
    with stress_problem(source, files, Budget(order.limit_ms / 1000) if order.limit_ms else None) as problem:
        if files.examples and FORMAT.exists():
            announce(remedy={"format": FORMAT.read_text("utf-8")})
        yield problem


def check_for(order: Order, problem: Problem, announce: Announce) -> Check:
    remarks: list[Text] = []
    try:
        given = problem.read_all(order.test, "input", remarks) if order.test.strip() else []
    except InvalidInput:
        announce(remedy={"withoutTest": True})
        raise
    seconds, draws = order.seconds or None, order.draws or None
    options = Options(seconds=seconds, draws=draws, given=given, remarks=remarks, spoilers=order.spoilers)
    is_listed = not order.inputs_kind
    return Check(problem, replace(options, look_inside=is_listed, fix=(order.fix or None) if is_listed else False))


def lines_to_mark(report: Report) -> list[int]:
    """Best first."""
    lines = [report.compile_error.line if report.compile_error else None]
    lines += [finding.rejection.line for finding in report.findings if finding.rejection]
    for finding in report.findings[:1]:
        lines += [finding.trial.run.line, finding.sanitized.line if finding.sanitized else None]
    lines += [report.inside.divergence.line if report.inside.divergence else None, *report.inside.lines]
    return list(dict.fromkeys(filter(None, lines)))


def told(report: Report, given: Sequence[Test]) -> dict[str, object]:
    """In both languages, so that the page can switch without checking again."""
    document = compose(report)
    bodies = {"ko": body(document, "ko"), "en": body(document, "en")}
    advice = {"hints": [hint._asdict() for hint in hints(report, given)], "missesExamples": misses_examples(report)}
    return {
        "report": {"verdict": report.verdict, "lines": lines_to_mark(report), "body": bodies, **advice},
        "page": {"ko": page(document, "ko"), "en": page(document, "en")},
    }
