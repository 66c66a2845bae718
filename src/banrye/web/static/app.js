"use strict";
// The local page: sends the code, follows the check, and shows its report.

const POLL_MS = 200;
const { words, maxBytes } = JSON.parse(document.querySelector("script[type='application/json']").textContent);
const lang = document.documentElement.lang;
const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
const FIELDS = { problem: "value", language: "value", test: "value", noSpoiler: "checked", fix: "checked" };

let job = draft.get("job", null); // its id, and the source that it checks
let running = false;
let grammar = null;

const editor = CodeEditor.create(ui.editor, {
  text: draft.get("source", ""),
  onChange: () => (keep("source", editor.text()), showLanguage()),
  onRun: () => running || start(),
});

function keep(name, value) {
  if (!draft.set(name, value) && value) ui.error.textContent = words.unsaved;
}

const chosenLanguage = () => ui.language.value || guessLanguage(editor.text());

function showLanguage() {
  const guess = [...ui.language.options].find((option) => option.value === guessLanguage(editor.text()));
  ui.language.options[0].text = editor.text().trim() ? `${words.auto}: ${guess.text}` : words.auto;
  if (grammar !== chosenLanguage()) {
    grammar = chosenLanguage();
    queueMicrotask(() => editor.setLanguage(grammar)); // the editor may be in the middle of an update
  }
}

function setField(name, value) {
  ui[name][FIELDS[name]] = value;
  keep(name, value);
}

// A source file goes into the editor, and anything else that is all numbers is the failing test.
async function takeFiles(files) {
  for (const file of [...files]) {
    if (file.size > maxBytes) {
      ui.error.textContent = `${file.name}: ${words.tooLarge}`;
      continue;
    }
    const text = await readFile(file);
    if (!languageOfFile(file) && /^[\s\d,[\]-]+$/.test(text)) {
      setField("test", text);
      ui.given.open = true;
    } else {
      const language = languageOfFile(file) ?? "";
      setField("language", language === guessLanguage(text) ? "" : language);
      editor.setText(text);
    }
  }
}

// Talking to the server

async function ask(method, path, query = {}, body = undefined) {
  const address = `${path}?${new URLSearchParams({ lang, ...query })}`;
  const response = await fetch(address, { method, body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer) throw new Error(words.offline);
  if (!response.ok) throw Object.assign(new Error(answer.error), { gone: response.status === 404 });
  return answer;
}

function setRunning(now) {
  running = now;
  ui.go.textContent = now ? words.cancel : words.check;
  ui.go.classList.toggle("running", now);
  ui.progress.classList.toggle("running", now);
}

async function start() {
  const source = editor.text();
  const order = { problem: ui.problem.value, language: chosenLanguage(), source, test: ui.test.value };
  const body = new Blob([JSON.stringify({ ...order, spoilers: !ui.noSpoiler.checked, fix: ui.fix.checked })]);
  ui.error.textContent = ui.progress.textContent = "";
  ui.error.classList.remove("undecided");
  job = null;
  setRunning(true);
  try {
    if (body.size > maxBytes) throw new Error(words.tooLarge);
    job = { id: (await ask("POST", "checks", {}, body)).id, source };
    draft.set("job", job, { thisTabOnly: true });
    showReport(null);
    await follow({ scroll: true });
  } catch (error) {
    ui.error.textContent = error.message;
  }
  setRunning(false);
}

async function follow({ scroll }) {
  for (let seen = 0; ; await new Promise((wake) => setTimeout(wake, POLL_MS))) {
    const status = await ask("GET", `checks/${job.id}`, { seen });
    ui.progress.textContent = { running: status.progress, cancelled: words.cancelled }[status.state] ?? "";
    ui.error.classList.toggle("undecided", status.state === "undecided");
    if (status.error) ui.error.textContent = status.error;
    if (status.report) showReport(status.report);
    if (status.report && scroll && !seen) ui.go.scrollIntoView({ behavior: "smooth" });
    seen = status.revision;
    if (status.state !== "running") return;
  }
}

function showReport(report) {
  ui.report.innerHTML = report?.body ?? ""; // escaped where it was written, in render/html.py
  ui.save.hidden = !report;
  ui.save.href = `checks/${job.id}/page?lang=${lang}`;
  startReplays(ui.report);
  const lines = report && job.source === editor.text() ? report.lines : []; // after an edit they would be off
  editor.mark(lines);
  if (lines.length) editor.goTo(lines[0]);
}

async function resume() {
  setRunning(true);
  try {
    await follow({ scroll: false });
  } catch (error) {
    if (!error.gone) ui.error.textContent = error.message;
  }
  setRunning(false);
}

// Wiring

for (const [name, property] of Object.entries(FIELDS)) {
  setField(name, draft.get(name, ui[name][property]));
  ui[name].addEventListener("input", () => keep(name, ui[name][property]));
}
keep("source", editor.text());
ui.given.open = Boolean(ui.test.value);
ui.language.addEventListener("input", showLanguage);
ui.file.addEventListener("change", () => takeFiles(ui.file.files).then(() => (ui.file.value = "")));
ui.go.addEventListener("click", () => {
  if (!running) start();
  else if (job) ask("DELETE", `checks/${job.id}`).catch((error) => (ui.error.textContent = error.message));
});
ui.report.addEventListener("click", ({ target }) => {
  const line = target.closest(".lines [data-line]")?.dataset.line;
  if (!line) return;
  editor.goTo(Number(line));
  ui.editor.scrollIntoView({ behavior: "smooth", block: "center" });
});
for (const kind of ["dragover", "drop"]) {
  const onFiles = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would paste the file in as well
    if (kind === "drop") takeFiles(event.dataTransfer.files);
  };
  addEventListener(kind, onFiles, true);
}
editor.setHint(words.hint);
showLanguage();
if (job) addEventListener("DOMContentLoaded", resume);
