// Solve: a statement, beside an editor and a judge.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { sentences, type Text, toText } from "../../core/index.js";
import { Button, Segments, Select } from "../controls.js";
import { say } from "../reader.js";
import type { ReplayPreset } from "../report/preset.js";
import { ReplayView } from "../report/replay-view.js";
import { REPORT_WORDS } from "../report/words.js";
import { WORDS } from "../words.js";
import { chooseLanguage, chooseProblem, draft, editorLanguage, key, posting, postings, starter } from "./choice.js";
import { Editor, undoInEditor } from "./editor.js";
import { openFiles, replaceDraft, SOURCE_LIMIT, saveDraft } from "./files.js";
import { shown } from "./judging.js";
import { LANGUAGES } from "./languages.js";
import { Results } from "./results.js";
import { RunControls } from "./run-controls.js";
import { StatementView } from "./statement.js";
import { SOLVE_WORDS } from "./words.js";
import { isSolved, isUnsaved } from "./work.js";

export function Picker(): JSX.Element {
  const nameOf = (id: string, title: Text): Text => sentences(toText(id), title, isSolved(id) && SOLVE_WORDS.solved);
  return (
    <Select
      label={SOLVE_WORDS.problem}
      value={posting.value.entry.id}
      choices={postings.map(({ entry: { id, title } }) => [id, nameOf(id, title)])}
      onChange={chooseProblem}
    />
  );
}

function FileButtons(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const onChosen = async ({ currentTarget: field }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (field.files?.length) await openFiles(field.files);
    // The same file may be chosen again, after an edit.
    field.value = "";
  };
  return (
    <div class="row">
      <input ref={chooser} type="file" hidden onChange={onChosen} />
      <Button label={SOLVE_WORDS.openFile} onClick={() => chooser.current?.click()} />
      <Button label={SOLVE_WORDS.saveFile} onClick={saveDraft} />
      <Button
        label={SOLVE_WORDS.startOver}
        isOff={draft.value === starter.value}
        onClick={() => replaceDraft(starter.value)}
      />
      <Button label={WORDS.undo} onClick={undoInEditor} />
    </div>
  );
}

/** A replay is brought into view once, when it arrives. */
const seen = new WeakSet<ReplayPreset>();

function Replay({ preset, blamed }: { preset: ReplayPreset; blamed: number[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!seen.has(preset)) box.current?.scrollIntoView();
    seen.add(preset);
  }, []);
  return (
    <div class="whole-width" ref={box}>
      <ReplayView {...{ preset, blamed }} title={REPORT_WORDS.replay} />
    </div>
  );
}

export function Screen(): JSX.Element {
  const { result, replay, trouble } = shown.value[key.value] ?? {};
  const verdict = useRef<HTMLDivElement>(null);
  // A verdict is brought into view when it arrives, and not when the reader comes back to its draft.
  const keyWithNoResult = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (result && keyWithNoResult.current === key.value)
      verdict.current?.querySelector("h2")?.scrollIntoView({ block: "nearest" });
    keyWithNoResult.current = result ? undefined : key.value;
  });
  return (
    <main class="solve">
      <StatementView key={posting.value.entry.id} {...posting.value} />
      <div class="workbench">
        <Segments
          label={SOLVE_WORDS.language}
          value={editorLanguage.value.id}
          choices={LANGUAGES.map(({ id, name }) => [id, toText(name)])}
          onChange={chooseLanguage}
        />
        <Editor result={result} />
        <div class="row spread">
          <FileButtons />
          <p class="quiet" id="editor-keys">
            {say(sentences(SOLVE_WORDS.editorKeys, SOURCE_LIMIT))}
          </p>
        </div>
        {isUnsaved.value && (
          <p class="error" role="alert">
            {say(SOLVE_WORDS.unsaved)}
          </p>
        )}
        <RunControls />
        {trouble && (
          <p class="error" role="alert">
            {say(trouble)}
          </p>
        )}
        <p class="unseen" role="status">
          {result && say(result.report.verdict)}
        </p>
        <div class="results" ref={verdict}>
          {result && <Results result={result} />}
        </div>
      </div>
      {replay && <Replay key={key.value} preset={replay} blamed={result?.marks.map(({ line }) => line) ?? []} />}
    </main>
  );
}
