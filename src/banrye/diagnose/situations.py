"""In which situations does the program fail?"""

from math import log

from banrye.diagnose.evidence import Cases, Evidence, size
from banrye.findings import Suspect

# Set on the real submissions of the tuning half of the people.
LEAST_SEPARATION = 12.0
LEAST_EXPLAINED = 0.3  # the share of the doubt about which cases fail that a situation must remove


def find_suspects(evidence: Evidence, among: Cases) -> list[Suspect]:
    """Best first. Each later one is judged on the cases that hold none of the earlier ones."""
    suspects = []
    situations = evidence.problem.situations
    while among & evidence.failed and situations:
        best = max(situations, key=lambda name: separation(evidence, evidence.holds[name], among))
        inside, outside = among & evidence.holds[best], among & ~evidence.holds[best]
        if separation(evidence, inside, among) < max(LEAST_SEPARATION, LEAST_EXPLAINED * doubt(evidence, among)):
            break
        counts = size(inside & evidence.failed), size(inside), size(outside & evidence.failed), size(outside)
        suspects.append(Suspect(situations[best], *counts))
        among = outside
    return suspects


def separation(evidence: Evidence, holds: Cases, among: Cases) -> float:
    """How much doubt goes by knowing where a situation holds. 0 unless the program fails more often there."""
    inside, outside = among & holds, among & ~holds
    if size(inside & evidence.failed) * size(outside) <= size(outside & evidence.failed) * size(inside):
        return 0
    return doubt(evidence, among) - doubt(evidence, inside) - doubt(evidence, outside)


def doubt(evidence: Evidence, cases: Cases) -> float:
    """The entropy of failing and passing over these cases."""
    counts = size(cases & evidence.failed), size(cases & ~evidence.failed)
    return -sum(count * log(count / size(cases)) for count in counts if count)
