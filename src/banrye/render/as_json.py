"""The report for other programs. Its fields are public: add to them, and never change or remove one."""

from banrye.core.findings import Finding, Report
from banrye.core.text import Lang

MOST_OUTPUT = 100_000  # characters of a program's output


def counterexample(finding: Finding) -> dict[str, object]:
    trial = finding.trial
    return {
        "input": trial.test.input,
        "expected": trial.test.answer,
        "actual": trial.run.output[:MOST_OUTPUT].rstrip(),
        "file": finding.saved and str(finding.saved),
    }


def details(finding: Finding) -> dict[str, object]:
    trial, sanitized = finding.trial, finding.sanitized
    return {
        "verdict": "wrong" if finding.rejection else trial.verdict,
        "counterexample": counterexample(finding),
        "output_fault": next((each.id for each in trial.rejections if each.id in ("prints", "exam", "layout")), None),
        "mistakes": list(finding.match.ids) if finding.match else [],
        "suspect": finding.suspect and finding.suspect.situation.rule,
        "turn": finding.turn,
        "error": trial.run.error or None,
        "line": trial.run.line,
        "sanitizer": sanitized
        and {"message": sanitized.message, "line": sanitized.line, "is_cause": sanitized.builds_disagree},
    }


def as_json(report: Report, lang: Lang) -> dict[str, object]:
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
        "fix": report.fix and report.fix.diff,
        "findings": [details(finding) for finding in report.findings],
        "compile_error": error and {"message": error.message, "line": error.line},
        "warnings": [warning.say(lang) for warning in report.warnings],
        "interrupted": report.interrupted,
    }
