"use strict";
// What the user has put in: kept across reloads, read from files, and told apart by language.

// Each tab has its own draft. A new tab starts from the one that was edited last.
const draft = {
  get(name, fallback) {
    try {
      return JSON.parse(sessionStorage.getItem(name) ?? localStorage.getItem(name)) ?? fallback;
    } catch {
      return fallback;
    }
  },
  // False if the browser has no room, or stores nothing.
  set(name, value, { thisTabOnly = false } = {}) {
    try {
      sessionStorage.removeItem(name);
      if (!thisTabOnly) localStorage.removeItem(name);
      sessionStorage.setItem(name, JSON.stringify(value));
      if (!thisTabOnly) localStorage.setItem(name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

// Files saved on Korean Windows are often UTF-16 or CP949.
async function readFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

const SUFFIXES = { py: "python", cpp: "cpp", cc: "cpp", cxx: "cpp", c: "c", java: "java", js: "javascript" };
const CLUES = [
  ["cpp", /^\s*#\s*include\s*[<"](?!(std\w+|string|math|limits)\.h)|^\s*using namespace\b/m],
  ["c", /^\s*#\s*include\s*<stdbool\.h>/m],
  ["cpp", /^\s*#\s*include\s*[<"]/m],
  ["java", /^\s*import\s+java\.|^\s*(public\s+)?class\s+\w+\s*\{[^]*\bpublic\b/m],
  ["javascript", /^\s*(function\s+\w+\s*\(|(const|let|var)\s+[\w[{])/m],
];

const languageOfFile = (file) => SUFFIXES[file.name.split(".").pop().toLowerCase()];
const guessLanguage = (source) => CLUES.find(([, clue]) => clue.test(source))?.[0] ?? "python";
