// A plain solution to rudolph for bench/runners.py, since no real submission is in JavaScript.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [size, turns, count, push, bounce] = numbers;
let deer = numbers.slice(5, 7);
const santas = [];
for (let i = 0; i < count; i++) {
  const [id, row, column] = numbers.slice(7 + 3 * i);
  santas[id - 1] = { at: [row, column], score: 0, wakes: 0, out: false };
}

const inside = (cell) => cell.every((value) => value >= 1 && value <= size);
const moved = (cell, step, times = 1) => [cell[0] + step[0] * times, cell[1] + step[1] * times];
const distance = (cell) => (cell[0] - deer[0]) ** 2 + (cell[1] - deer[1]) ** 2;
const santaAt = (cell) => santas.find(({ at, out }) => !out && at[0] === cell[0] && at[1] === cell[1]);

function land(santa, cell, step) {
  const other = santaAt(cell);
  if (other && other !== santa) land(other, moved(cell, step), step);
  Object.assign(santa, { at: cell, out: !inside(cell) });
}

function hit(santa, step, power, turn) {
  santa.score += power;
  santa.wakes = turn + 2;
  santa.at = deer;
  land(santa, moved(deer, step, power), step);
}

for (let turn = 0; turn < turns && santas.some((santa) => !santa.out); turn++) {
  const [target] = santas
    .filter((santa) => !santa.out)
    .sort((a, b) => distance(a.at) - distance(b.at) || b.at[0] - a.at[0] || b.at[1] - a.at[1]);
  const charge = [Math.sign(target.at[0] - deer[0]), Math.sign(target.at[1] - deer[1])];
  deer = moved(deer, charge);
  if (distance(target.at) === 0) hit(target, charge, push, turn);
  for (const santa of santas) {
    if (santa.out || santa.wakes > turn) continue;
    let best = [0, 0];
    for (const step of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
      const cell = moved(santa.at, step);
      if (inside(cell) && !santaAt(cell) && distance(cell) < distance(moved(santa.at, best))) best = step;
    }
    santa.at = moved(santa.at, best);
    if (distance(santa.at) === 0) hit(santa, [-best[0], -best[1]], bounce, turn);
  }
  for (const santa of santas) santa.score += !santa.out;
}
console.log(santas.map((santa) => santa.score).join(" "));
