"""The report for other programs. Its fields are public: add to them, and never change or remove one."""

from collections.abc import Iterable

from banrye.core.findings import Finding
from banrye.core.text import Lang
from banrye.core.trial import Trial
from banrye.render.blocks import Block, Listing, Point
from banrye.render.cost import cost_json
from banrye.render.document import Document, Fault

MOST_OUTPUT = 100_000  # characters of a program's output


def answers(trial: Trial) -> dict[str, object]:
    return {
        "input": trial.test.input,
        "expected": trial.test.answer if trial.test.answered else None,
        "actual": trial.run.output[:MOST_OUTPUT].rstrip(),
    }


def counterexample(finding: Finding) -> dict[str, object]:
    return answers(finding.trial) | {"file": finding.saved and str(finding.saved)}


def points(blocks: Iterable[Block], lang: Lang) -> list[dict[str, str | None]]:
    found = (block for block in blocks if isinstance(block, Point))
    return [{"label": label.say(lang) if label else None, "text": sentence.say(lang)} for label, sentence, _ in found]


def details(fault: Fault, lang: Lang) -> dict[str, object]:
    finding, blocks = fault.finding, fault.blocks
    trial, sanitized, rejection = finding.trial, finding.sanitized, finding.rejection
    why = next((block.rows for block in blocks if isinstance(block, Listing) and block.kind == "why"), ())
    return {
        "verdict": "wrong" if finding.rejection else trial.verdict,
        "counterexample": counterexample(finding),
        "output_fault": next((each.id for each in trial.rejections if each.id in ("prints", "exam", "layout")), None),
        "mistakes": finding.mistakes,
        "suspect": finding.suspect and finding.suspect.situation.rule,
        "turn": finding.turn,
        "error": trial.run.error or None,
        "line": trial.run.line,
        "sanitizer": sanitized
        and {"message": sanitized.message, "line": sanitized.line, "is_cause": sanitized.builds_disagree},
        "rejection": rejection and {"id": rejection.id, "message": rejection.why.say(lang), "line": rejection.line},
        "leftover": finding.leftover,
        "erratic": finding.erratic,
        "stderr": trial.run.stderr,
        "why": [row.text.say(lang) for row in why],
        "points": points(blocks, lang),
    }


def as_json(document: Document, lang: Lang) -> dict[str, object]:
    report, example = document.report, document.report.failed_example
    divergence, error = report.inside.divergence, report.compile_error
    fields = ("turn", "rule", "variable", "line", "expected", "actual")
    return {
        "problem": report.problem.name,
        "verdict": report.verdict,
        "cases": report.cases,
        "seed": report.seed,
        "counterexample": counterexample(report.findings[0]) if report.findings else None,
        "mistakes": report.mistakes,
        "suspects": report.suspects,
        "divergence": divergence and {field: getattr(divergence, field) for field in fields},
        "lines": report.inside.lines,
        "cost": report.cost and cost_json(report, report.cost, lang),
        "fix": report.fix and report.fix.diff,
        "findings": [details(fault, lang) for fault in (*document.faults, *document.rejections)],
        "compile_error": error and {"message": error.message, "line": error.line},
        "warnings": [warning.say(lang) for warning in report.warnings],
        "interrupted": report.interrupted,
        "failed_example": example and {"number": report.problem.examples.index(example.test) + 1, **answers(example)},
        "exam_form": report.exam_form,
        "reached": {label.say(lang): value for label, value in report.reached},
        "points": points([*document.opening, *document.closing], lang),
    }
