"use strict";
// Sends the draft to the back end, follows the check, and keeps its report honest about which code it is for.

const RUNNING = "banrye running check";
const REPORTED = "banrye reported check";
const DOUBLE_CLICK_MS = 500;

let running = null; // the job
let startedAt = -Infinity;
let reported = null; // the order whose report is on screen
let doubting = null; // the report for which another problem is being looked for

/** All that a verdict depends on. */
function currentOrder() {
  const { now } = drafts;
  const order = { language: chosenLanguage(), guessed: !now.language, source: now.source, test: now.testOpen && now.test.trim() ? now.test : "" };
  if (!isStress()) return { ...order, problem: chosenProblem() };
  const inputs = { inputs_kind: now.inputsKind, inputs: now[now.inputsKind], inputs_language: guessLanguage(now.generator) };
  return { ...order, problem: "", ...inputs, right: now.right, right_language: guessLanguage(now.right), limit_ms: Math.round(1000 * now.limit) };
}

function isCurrent(order) {
  const now = currentOrder();
  return Object.keys({ ...now, ...order }).every((name) => name === "guessed" || now[name] === order[name]);
}

function showStaleness() {
  if (!reported) return;
  result.stale(!isCurrent(reported));
  if (reported.source !== drafts.now.source) editor.mark([]);
}

function refuse(why) {
  result.error(why, true);
  result.offer();
  result.bringIntoView();
}

function goToTests() {
  if (chosenProblem()) return location.assign(`${pageOf(chosenProblem())}#tests`);
  result.error(words.pickFirst, true);
  ui.problem.focus();
  picker.open();
}

function start(seconds = 0) {
  if (running) return;
  const order = currentOrder();
  const unrunnable = [order.language, order.right_language, order.inputs_language].find((each) => each && !canRun(each));
  if (unrunnable) return isStress() ? refuse(filled(words.cannotStress, settings.languages[unrunnable])) : goToTests();
  if (!order.source.trim()) return refuse(words.pasteFirst);
  result.error("");
  result.offer();
  [startedAt, doubting] = [performance.now(), null];
  const options = { spoilers: !drafts.now.noSpoiler, fix: drafts.now.fix, seconds };
  follow(order, (onEvent) => backend.check({ ...order, ...options }, onEvent), true);
  result.bringIntoView();
}

/** `begin` starts or resumes a job. An earlier report stays until this one's has come. */
function follow(order, begin, isNew) {
  let [remedy, isInView] = [{}, false];
  const remember = (key) => job.id.then((id) => inTab.set(key, id && { id, order }) || inTab.set(key, null));
  function onEvent(event) {
    const isOver = event.state !== "running";
    remedy = event.remedy ?? remedy;
    if (event.problem && !order.problem) {
      order.problem = event.problem.name;
      if (!chosenProblem() && !isReplacement(order.source, drafts.now.source)) edit({ found: order.problem });
    }
    if (event.report) {
      showReport(order, event.report);
      remember(REPORTED);
    }
    if (isOver) {
      running = null;
      job.id.then(() => inTab.set(RUNNING, null));
      if (event.error) result.error(event.error, event.state === "undecided");
      offerRemedy(remedy, isNew && Boolean(event.error));
    }
    const ended = event.state === "cancelled" ? words.cancelled : "";
    result.progress(isOver ? ended : (event.progress ?? ui.progress.textContent), !isOver);
    if (isNew && ((event.report && !isInView) || event.error) && !remedy.pick) result.bringIntoView();
    isInView ||= Boolean(event.report); // a fuller report must not pull the reader back to its top
    if (isOver && isNew && doubting) lookForAnotherProblem(order);
    const earlier = isOver && !reported && inTab.get(REPORTED);
    if (earlier && !isNew) job.id.then((id) => id !== earlier.id && resume(earlier));
  }
  const job = (running = begin(onEvent));
  result.progress(words.starting, true);
  remember(RUNNING);
}

const resume = ({ id, order }) => follow(order, (onEvent) => backend.resume(id, onEvent), false);

function showReport(order, report) {
  reported = order;
  result.report(report);
  editor.mark(report.lines);
  // Where the editor is above the report, going to a line would scroll the report away.
  const isBeside = ui.result.getBoundingClientRect().left >= ui.editor.getBoundingClientRect().right;
  if (isBeside && order.source === drafts.now.source) editor.goTo(report.lines[0]);
  doubting = report.missesExamples && !order.inputs_kind && drafts.now.problem ? report : null;
  if (doubting) result.doubt(words.missesExamples);
  showStaleness();
}

async function lookForAnotherProblem(order) {
  const report = doubting;
  const other = await backend.detect({ ...order, test: "" });
  if (doubting !== report || !other) return;
  if (problemNamed(other.name) === problemNamed(order.problem)) return ui.doubt?.remove();
  const button = node("button", { onclick: () => (pick(other.name), start()) }, words.checkAsThat);
  result.doubt(filled(words.seemsFor, titleOf(other.name)), button);
}

function offerRemedy({ seconds, withoutTest, format, pick }, hasFailed) {
  const offers = [
    seconds && [filled(words.longer, seconds), () => start(seconds)],
    withoutTest && [words.withoutTest, () => (edit({ testOpen: false }), start())],
    format && [words.useGuess, () => replace({ inputsKind: "format", format }) && ui.inputs.focus()],
  ];
  result.offer(...offers.filter(Boolean));
  if (pick && hasFailed) {
    ui.notice.textContent = words.pickFirst;
    ui.problem.focus();
  }
}

// A problem's page links here. Code that is known to be for another problem makes way.
function takeLinkedProblem() {
  const query = new URLSearchParams(location.search);
  const linked = problemNamed(query.get("problem"));
  if (!linked) return;
  query.delete("problem");
  history.replaceState(null, "", `${location.pathname}${query.size ? `?${query}` : ""}`);
  const isForAnother = chosenProblem() && problemNamed(chosenProblem()) !== linked;
  replace({ ...(isForAnother && BLANK), problem: linked.name, mode: "listed" });
}

addEventListener("drafted", showStaleness);
// On a phone the page scrolls to the result, which can put Cancel under a second tap.
ui.cancel.addEventListener("click", ({ detail }) => (detail && performance.now() - startedAt < DOUBLE_CLICK_MS) || running?.cancel());
ui.go.addEventListener("click", () => start());
ui.sample.addEventListener("click", () => replace({ ...BLANK, ...settings.sample }) && start());
addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && start());
ui.report.addEventListener("click", ({ target }) => {
  const line = target.closest(".lines [data-line]")?.dataset.line;
  if (!line) return;
  editor.goTo(Number(line));
  ui.editor.scrollIntoView({ block: "nearest" });
});
showForm();
takeLinkedProblem();
const earlier = inTab.get(RUNNING) ?? inTab.get(REPORTED);
if (earlier) resume(earlier);
