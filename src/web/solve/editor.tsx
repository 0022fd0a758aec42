// The draft in CodeMirror, with the lines of findings marked.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { diffLines } from "diff";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { language, say } from "../reader.js";
import { draft, editorLanguage, key } from "./choice.js";
import type { Result } from "./result.js";
import { SOLVE_WORDS } from "./words.js";
import { keep } from "./work.js";

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (before, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? before.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});
const label = new Compartment();

/** By the key of a draft. Each keeps its history and its cursor while another is on show. */
const states = new Map<string, EditorState>();

function extensionsFor(own: string): Extension {
  return [
    lineNumbers(),
    highlightActiveLine(),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    editorLanguage.value.syntax,
    marks,
    label.of([]),
    EditorView.updateListener.of(({ state, transactions }) => {
      states.set(own, state);
      if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote)))
        keep(own, state.doc.toString());
    }),
  ];
}

/** Gives the present draft a history, if it has none yet, so that replacing it can be undone. */
export function rememberDraft(): EditorState {
  const state = states.get(key.value) ?? EditorState.create({ doc: draft.value, extensions: extensionsFor(key.value) });
  states.set(key.value, state);
  return state;
}

/** The result is about the text as it was submitted. A line that has been edited since is no longer marked. */
function decorationsOf({ doc }: EditorState, result: Result | undefined): DecorationSet {
  if (result === undefined || result.marks.length === 0) return Decoration.none;
  const presentLines: (number | undefined)[] = [];
  let next = 1;
  for (const { added, removed, count } of diffLines(result.attempt.text, doc.toString(), { timeout: 200 }) ?? []) {
    for (let at = 0; at < count && !added; at++) presentLines.push(removed ? undefined : next + at);
    if (!removed) next += count;
  }
  const ranges = result.marks.flatMap(({ line, title }) => {
    const present = presentLines[line - 1];
    return present
      ? [Decoration.line({ class: "blamed", attributes: { title: say(title) } }).range(doc.line(present).from)]
      : [];
  });
  return Decoration.set(ranges, true);
}

/** For a reader with no keyboard. */
export function undoInEditor(): void {
  const view = EditorView.findFromDOM(document.body);
  if (view) undo(view);
}

export function Editor({ result }: { result: Result | undefined }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  useLayoutEffect(() => {
    const own = new EditorView({ state: rememberDraft(), parent: box.current ?? undefined });
    view.current = own;
    return () => own.destroy();
  }, [key.value]);

  // The draft has changed from outside: by a file, by a fresh start, or in another tab.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (doc === undefined || doc.toString() === draft.value) return;
    const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: draft.value }, annotations });
  }, [key.value, draft.value]);

  useLayoutEffect(() => {
    if (view.current === null) return;
    const set = decorationsOf(view.current.state, result);
    const attributes = { "aria-label": say(SOLVE_WORDS.yourCode), "aria-describedby": "editor-keys", tabindex: "0" };
    view.current.dispatch({
      effects: [setMarks.of(set), label.reconfigure(EditorView.contentAttributes.of(attributes))],
    });
  }, [key.value, draft.value, result, language.value]);

  // Only the editor scrolls to a new mark, and not the page, which is showing the finding.
  useLayoutEffect(() => {
    const first = view.current?.state.field(marks).iter();
    if (view.current && first?.value) view.current.scrollDOM.scrollTop = view.current.lineBlockAt(first.from).top - 100;
  }, [key.value, result?.marks[0]?.line]);

  return <div class="editor" ref={box} />;
}
