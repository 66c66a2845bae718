"""What a mended line calls. Each helper does what was meant, and tells on stderr where that made a difference."""

import re

JAVASCRIPT = """
function banryeOrder(line) {
  const asText = (a, b) => (`${a}` > `${b}`) - (`${a}` < `${b}`);
  const meant = (a, b) => {
    if (Array.isArray(a) && Array.isArray(b))
      return a.reduce((order, item, at) => order || meant(item, b[at]), 0);
    return [a, b].every((x) => typeof x === "number" || typeof x === "bigint") ? (a > b) - (a < b) : asText(a, b);
  };
  let told = false;
  return (a, b) => {
    const order = meant(a, b) || asText(a, b);
    if (!told && (told = order !== asText(a, b))) console.error(`banrye js-default-sort ${line};`);
    return order;
  };
}
"""
JAVA = """
class BanryeMend {
  static java.util.BitSet told = new java.util.BitSet();
  static void tell(boolean differs, String id, int line) {
    if (differs && !told.get(line)) { told.set(line); System.err.println("banrye " + id + " " + line + ";"); }
  }
  static boolean same(int line, Object a, Object b) {
    boolean equal = (a instanceof String || a instanceof Number) && a.equals(b);
    tell(equal && a != b, "java-object-equality", line);
    return equal || a == b;
  }
  static long wide(int line, long x) { tell(x != (int) x, "int-overflow", line); return x; }
  static long times(int line, int a, int b) { return wide(line, (long) a * b); }
  static long times(int line, long a, long b) { return a * b; }
  static double times(int line, double a, double b) { return a * b; }
  static long plus(int line, int a, int b) { return wide(line, (long) a + b); }
  static long plus(int line, long a, long b) { return a + b; }
  static double plus(int line, double a, double b) { return a + b; }
  static double real(int line, double x) { tell(x != (long) x, "integer-division", line); return x; }
}
"""
C = """#include <stdio.h>
static double banrye_real(int line, double x) {
  static int last;
  if (x != (long long) x && last != line) fprintf(stderr, "banrye integer-division %d;\\n", last = line);
  return x;
}
"""
PYTHON = """
def banrye_divide(line, floats_show, a, b, told=set()):
    if type(a) is not int or type(b) is not int or (abs(a) < 2**53 and not (floats_show and a % b == 0)):
        return a / b
    exact = __import__("fractions").Fraction(a, b) if a % b else a // b
    if line not in told and (floats_show or abs(a) > 1e308 or exact != a / b):
        told.add(line)
        __import__("sys").stderr.write("banrye py-float-division %d;\\n" % line)
    return exact
"""


def with_helpers(text: str, language: str) -> str:
    if language in ("java", "javascript"):
        return text + (JAVA if language == "java" else JAVASCRIPT)
    if language in ("c", "cpp"):
        return C + text if "banrye_real" in text else text
    return PYTHON + text


def told_lines(pitfall: str, stderr: str) -> list[int]:
    return [int(line) for line in dict.fromkeys(re.findall(rf"banrye {pitfall} (\d+);", stderr))]
