// A thread that waits for the case's CPU deadline, samples the main thread's stack, and ends the process.
"use strict";
const fs = require("fs");
const { deadline, report, name } = require("worker_threads").workerData;

const TICK_MS = 10;
const STEPS = 30;
const RETURN_MS = 40;
const FIRST_PAUSE_MS = 400; // a program stuck inside one built-in call never pauses

function isLate() {
  const { user, system } = process.cpuUsage();
  const due = Atomics.load(deadline, 0);
  return due > 0n && BigInt(user + system) > due && Atomics.compareExchange(deadline, 0, due, -1n) === due;
}

function giveUp(samples) {
  fs.writeSync(report, `timeout\t${samples.join(" ")}\n`);
  process.kill(process.pid, "SIGKILL");
}

/** Steps over lines for a while, then out of the call, and so on until a call does not return. */
function sampleStacks() {
  let samples = [];
  let timer = setTimeout(giveUp, FIRST_PAUSE_MS, []);
  const ours = new Set();
  const session = new (require("inspector").Session)();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => params.url.endsWith(name) && ours.add(params.scriptId));
  session.on("Debugger.paused", ({ params }) => {
    const places = params.callFrames.map((frame) => frame.location).filter((place) => ours.has(place.scriptId));
    const lines = places.map((place) => place.lineNumber + 1).reverse();
    if (lines.length < samples.at(-1)?.length) samples = [];
    samples.push(lines);
    const seenEnough = samples.length >= STEPS;
    if (seenEnough && lines.length <= 1) giveUp(samples);
    session.post(seenEnough ? "Debugger.stepOut" : "Debugger.stepOver");
    clearTimeout(timer);
    timer = setTimeout(giveUp, RETURN_MS, samples);
  });
  session.post("Debugger.enable", () => session.post("Debugger.pause"));
}

const patrol = setInterval(() => {
  if (!isLate()) return;
  clearInterval(patrol);
  try {
    sampleStacks();
  } catch {
    giveUp([]); // this Node was built without an inspector
  }
}, TICK_MS);
