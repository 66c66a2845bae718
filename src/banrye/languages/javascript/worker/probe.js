// Goes before a copy of the solution. See "Probes" in ../../README.md.
const banrye = (() => {
  const [mode, mostSteps, clip, ...picks] = process.argv.pop().trim().split(" ").map(Number);
  const pick = new Int32Array(4096);
  for (let at = 0; at < picks.length; at += 2) pick[picks[at]] = picks[at + 1];
  const stamps = [], held = [], texts = [];
  let steps = 0, changes = 1, waiting = "";

  function say(line) {
    console.error(`${waiting}\n\x01${line}`);
    waiting = "";
  }

  function written(value, depth) {
    if (typeof value === "bigint") return Number(value);
    if (typeof value !== "object" || !value) return value ?? null;
    if (depth > 4 || (value.size ?? value.length) > 200) return null;
    const each = (items) => Array.from(items, (item) => written(item, depth + 1));
    if (value instanceof Map) return { "": each(value) };
    if (value[Symbol.iterator]) return each(value);
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [`.${name}`, written(item, depth + 1)]));
  }

  function note(number, line, value) {
    if (mode !== 2 || changes > 20000) return;
    held[number] = value;
    const text = JSON.stringify(written(value, 0)) ?? "null";
    if (text !== texts[number]) say(`v ${number} ${line} ${(texts[number] = text)}`), changes++;
  }

  function hit(branch) {
    if (++steps > mostSteps) throw new RangeError("too many steps");
    if (!mode) return true;
    if (!(steps & (steps - 1))) say(`s ${steps}`);
    if (stamps[branch] === changes) return true;
    stamps[branch] = changes;
    if (mode === 1) say(`h ${branch}`);
    else waiting += `\n\x01h ${branch}`;
    return true;
  }

  const look = (line) => held.forEach((value, number) => typeof value === "object" && note(number, line, value));
  return { pick, hit, note, look };
})();
