// CodeMirror, narrowed to what the local page needs. Colours come from the page's own style sheet.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const GRAMMARS = { python, pypy: python, cpp, c: cpp, java, javascript };

const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function create(parent, { text, onChange, onRun }) {
  const grammar = new Compartment();
  const wording = new Compartment();
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      keymap.of([
        { key: "Mod-Enter", run: () => (onRun(), true) },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      marks,
      grammar.of([]),
      wording.of([]),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ],
  });
  const exists = (number) => number >= 1 && number <= view.state.doc.lines;
  const startOf = (number) => view.state.doc.line(number).from;
  return {
    text: () => view.state.doc.toString(),
    setText: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    setLanguage: (name) => view.dispatch({ effects: grammar.reconfigure(GRAMMARS[name]?.() ?? []) }),
    setHint(hint) {
      const label = EditorView.contentAttributes.of({ "aria-label": hint });
      view.dispatch({ effects: wording.reconfigure([placeholder(hint), label]) });
    },
    mark(numbers) {
      const lines = numbers.filter(exists).map((n) => Decoration.line({ class: "cm-suspect" }).range(startOf(n)));
      view.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
    },
    goTo(number) {
      if (!exists(number)) return;
      const anchor = startOf(number);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
  };
}
