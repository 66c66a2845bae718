// A thread that waits for the case's CPU deadline, samples the main thread's stack, and ends the process.
"use strict";
const fs = require("fs");
const { deadline, report, source } = require("worker_threads").workerData;
const name = require("path").basename(source);

const TICK_MS = 10;
const SLICE_MS = 150;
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

function connect() {
  const session = new (require("inspector").Session)();
  session.connectToMainThread();
  return session;
}

/** Steps over lines for a while, then out of the call, and so on until a call does not return. */
function sampleStacks() {
  let samples = [];
  let timer = setTimeout(giveUp, FIRST_PAUSE_MS, []);
  const ours = new Set();
  const session = connect();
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

/** A pause comes only at a call or a loop's turn, so time is sampled by the profiler, in slices that outlive a kill. */
function keepSampling() {
  const session = connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  setInterval(() => {
    session.post("Profiler.stop", (_, result) => result && noteTicks(result.profile.nodes));
    session.post("Profiler.start");
  }, SLICE_MS);
}

/** The profiler does not say which line called Node's own library, so that is the function's first to name the callee. */
function noteTicks(nodes) {
  const lines = fs.readFileSync(source, "utf8").split("\n");
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const visit = ({ callFrame, positionTicks = [], hitCount, children = [] }, caller, calledAt) => {
    const isUsers = callFrame.url.endsWith(name);
    if (isUsers) for (const { line, ticks } of positionTicks) fs.writeSync(report, `sample\t${line}\t${ticks}\n`);
    else {
      const call = callFrame.functionName === "consoleCall" ? "console.log(" : `.${callFrame.functionName}(`;
      const calls = (text, at) => at >= caller.lineNumber && text.includes(call);
      if (caller) calledAt = lines.findIndex(calls) + 1;
      if (hitCount && calledAt !== undefined) fs.writeSync(report, `sample\t${calledAt || ""}\t${hitCount}\n`);
    }
    for (const child of children) visit(byId.get(child), isUsers && callFrame, calledAt);
  };
  visit(nodes[0]);
}

if (process.env.BANRYE_SAMPLING) keepSampling();
const patrol = setInterval(() => {
  if (!isLate()) return;
  clearInterval(patrol);
  try {
    sampleStacks();
  } catch {
    giveUp([]); // this Node was built without an inspector
  }
}, TICK_MS);
