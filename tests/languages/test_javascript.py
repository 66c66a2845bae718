"""JavaScript sources as people write them."""

import json

from banrye.core.signature import Signature

ANY = Signature((("a", "long[]"),), "long[]")


def test_only_a_bigint_is_exact_past_two_to_the_53(build, each_way):
    program = build("javascript", "const solution = (a) => [BigInt(a[0]) + 1n, a[0], 2 ** 53 - 1, -0, 0.5]", ANY)
    result = json.loads(each_way(program, f"[[{2**60}]]").output)
    assert result == [2**60 + 1, 2**60, 2**53 - 1, 0, 0.5]
    assert list(map(type, result)) == [int, float, int, int, float]
