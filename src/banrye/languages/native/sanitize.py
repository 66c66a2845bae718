"""Looks for undefined behaviour in a C or C++ solution, and for the line of a crash or a hang."""

import dataclasses
import re

from banrye.core.errors import BanryeError
from banrye.core.program import CompileError, Limits, Program, Run, Sanitized
from banrye.core.text import Text
from banrye.languages.native.compiler import FIXED_ADDRESS, NativeBuilder
from banrye.languages.native.recipe import NativeRecipe
from banrye.languages.native.symbols import users_lines
from banrye.process.running import RunningProgram

# Newer compilers trap on a missing `return` even at -O0, unless told not to. Older ones reject the flag.
_PLAIN = (("-O0", "-fno-unreachable-traps"), ("-O0", "-fno-strict-return"), ("-O0",))
_ADDRESS = ("-fsanitize=address,undefined", "-fsanitize-recover=address", "-D_GLIBCXX_SANITIZE_VECTOR")
_SANITIZED = (("-O0", "-g", *_ADDRESS, *FIXED_ADDRESS), ("-O0", "-g", "-fsanitize=undefined", *FIXED_ADDRESS))
_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:halt_on_error=0:handle_abort=1:alloc_dealloc_mismatch=0:print_legend=0:"
    "verify_asan_link_order=0:allocator_may_return_null=1:quarantine_size_mb=16",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_FINDING = re.compile(r"runtime error: (.*)|AddressSanitizer: ([\w-]+)")
# Calls and types that make two runs differ anyway. A variable that only shares such a name does not.
_VARIES = re.compile(r"\b(time|clock|getpid|now)\s*\(\s*(0|NULL|nullptr|&\s*\w+)?\s*\)|\brandom_device\b|<p?thread\b")
_STUCK = Text(ko="시간이 다 될 때까지 이 반복문 안에 있었습니다", en="still in this loop when time ran out")
_DIFFERENT = Text(
    ko="-O0 빌드와 -O2 빌드의 결과가 다릅니다. 초기화하지 않은 변수를 읽을 때 흔한 일입니다",
    en="the -O0 and -O2 builds behave differently, as they do when a variable is read before it is set",
)


class _Listening(NativeRecipe):
    """Keeps what the sanitizers print."""

    runtime_memory = 512 << 20
    stderr = ""

    def explain(self, run: Run, stderr: str) -> Run:
        self.stderr = stderr
        return run


def investigate(builder: NativeBuilder, program: Program, stdin: str, limits: Limits) -> Sanitized | None:
    # Such builds are many times slower, but a hang on a tiny case need not be waited out.
    patient = dataclasses.replace(limits, cpu=min(5.0, 1 + len(stdin) / 1000))
    checked, reports = _run_build(builder, _SANITIZED, stdin, patient)
    message, line = _first_finding(reports, builder.name)
    if checked and checked.status == "timeout":
        if message:
            return Sanitized(message, line or checked.line, False)
        return Sanitized(_STUCK.en, checked.line, False, _STUCK, stuck=True) if checked.line else None
    optimised = program.run_fresh(stdin, limits)
    if checked is None or (checked.status != "ok" and not _both_fault(checked, optimised, message)):
        checked, _ = _run_build(builder, _PLAIN, stdin, patient)  # the sanitizers cut the run short, or are absent
    disagree = checked is not None and _disagree(optimised, checked, limits) and not _VARIES.search(builder.code)
    if message:
        return Sanitized(message, line, disagree, overflowed=message == "stack-overflow")
    return Sanitized(_DIFFERENT.en, None, True, _DIFFERENT) if disagree else None


def _both_fault(checked: Run, optimised: Run, message: str) -> bool:
    """A missing `return` is the one report that always ends the run, whatever the program would have done."""
    return checked.status == optimised.status and "without returning" not in message


def _disagree(optimised: Run, unoptimised: Run, limits: Limits) -> bool:
    if unoptimised.status in ("timeout", "memory") or (optimised.status == "timeout" and unoptimised.cpu > limits.cpu):
        return False  # it is only slower or larger
    if optimised.status != unoptimised.status:
        return True
    return optimised.status == "ok" and optimised.output.split() != unoptimised.output.split()


def _run_build(
    builder: NativeBuilder, choices: tuple[tuple[str, ...], ...], stdin: str, limits: Limits
) -> tuple[Run | None, str]:
    """The run and its stderr, with the first set of flags that works on this machine."""
    for flags in choices:
        try:
            recipe = _Listening(builder, builder.build(flags))
            recipe.environment |= _OPTIONS
            if choices is _SANITIZED:  # filling a larger stack outlasts their time, and an overflow would seem a hang
                recipe.environment["BANRYE_STACK_MB"] = "64"
            with RunningProgram(builder.source, recipe) as program:
                return program.run_fresh(stdin, limits), recipe.stderr
        except (CompileError, BanryeError):
            continue
    return None, ""


def _first_finding(reports: str, name: str) -> tuple[str, int | None]:
    finding = _FINDING.search(reports)
    if not finding:
        return "", None
    report = reports[reports.rfind("\n", 0, finding.start()) + 1 :]
    message = finding[1] or finding[2]
    if access := finding[2] and re.search(r"\b(READ|WRITE)\b", report.partition("#0")[0]):
        message += f" ({access[1].lower()})"
    if variable := finding[2] and re.search(r"of global variable '([^']*)'", report.partition("SUMMARY")[0]):
        message += f" next to {variable[1]}"
    # Addresses change from run to run and tell the reader nothing.
    message = re.sub(r" ?\b0x[0-9a-f]+", "", message)
    return message, next(iter(users_lines(report, name)), None)
