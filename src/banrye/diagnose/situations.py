"""In which situations does the program fail?"""

from math import log

from banrye.diagnose.evidence import Cases, Evidence, size
from banrye.findings import Suspect


def separation(evidence: Evidence, holds: Cases, among: Cases) -> float:
    """How much likelier the failures are if `holds` matters (a log-likelihood ratio). 0 unless it makes them worse."""
    inside, outside = among & holds, among & ~holds
    if size(inside & evidence.failed) * size(outside) <= size(outside & evidence.failed) * size(inside):
        return 0
    return fit(evidence, inside) + fit(evidence, outside) - fit(evidence, among)


def fit(evidence: Evidence, cases: Cases) -> float:
    counts = size(cases & evidence.failed), size(cases & ~evidence.failed)
    return sum(count * log(count / size(cases)) for count in counts if count)


def find_suspects(evidence: Evidence, among: Cases) -> list[Suspect]:
    suspects = []
    while among & evidence.failed and evidence.holds:
        best = max(evidence.holds, key=lambda name: separation(evidence, evidence.holds[name], among))
        inside, outside = among & evidence.holds[best], among & ~evidence.holds[best]
        if separation(evidence, inside, among) < max(12, -0.3 * fit(evidence, among)):
            break
        counts = size(inside & evidence.failed), size(inside), size(outside & evidence.failed), size(outside)
        suspects.append(Suspect(evidence.problem.situations[best], *counts))
        among = outside
    return suspects
