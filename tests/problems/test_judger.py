import pytest

import banrye
from banrye.core.errors import InvalidInput
from banrye.problems.codetree.judger import similar_domains

JUDGER = banrye.load("judger")


def plainly(case):
    """One list of tasks, read through at every try."""
    queue, running, history = [(1, 0, case.first_url)], {}, {}
    for code, now, *more in case.commands:
        if code == 200 and all(url != more[1] for _, _, url in queue):
            queue.append((more[0], now, more[1]))
        elif code == 300 and len(running) < case.judger_count:
            for task in sorted(queue):
                start, end = history.get(domain := task[2].split("/")[0], (0, 0))
                if now >= start + 3 * (end - start) and all(domain != busy for busy, _ in running.values()):
                    running[min(set(range(1, len(running) + 2)) - set(running))] = domain, now
                    queue.remove(task)
                    break
        elif code == 400 and more[0] in running:
            domain, start = running.pop(more[0])
            history[domain] = start, now
        elif code == 500:
            yield str(len(queue))


def test_the_heaps_agree_with_one_list():
    for seed in range(60):
        test = JUDGER.draw(seed, "medium")
        assert list(plainly(JUDGER.case(test))) == test.answer.split()


def test_edges_meet_the_second_at_which_a_domain_opens():
    assert [test.answer for test in JUDGER.edges()] == ["0", "1", "1"]


def test_time_must_move_on():
    with pytest.raises(InvalidInput, match="greater than the one before"):
        JUDGER.read("3\n100 1 a/1\n300 2\n500 2")


def test_the_first_url_counts_among_the_300_domains():
    requests = "".join(f"200 {time} 1 {domain}/1\n" for time, domain in enumerate(similar_domains(300), 1))
    JUDGER.read(f"301\n100 1 code.tree.a/2\n{requests}")
    with pytest.raises(InvalidInput, match="at most 300"):
        JUDGER.read(f"301\n100 1 a/2\n{requests}")
