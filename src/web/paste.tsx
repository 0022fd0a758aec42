// Judge input that is typed, pasted or dropped.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { TextInput } from "../core/input/source.js";
import { InputError } from "../core/input-error.js";
import { portableRules } from "../core/kit/kit.js";
import { puzzles } from "../puzzles/index.js";
import { Button } from "./controls.js";
import { isTyping } from "./history.js";
import { attempt, kit, notice, type Opened, opened, readInput, say, show } from "./state.js";
import { WORDS } from "./words.js";

const MOST_SHOWN = 20_000;
const MOST_DROPPED_BYTES = 2 ** 25;

function readPasted(text: TextInput): unknown {
  const { puzzle, input } = opened.value;
  return readInput(puzzle, text, portableRules(kit.value, input));
}

/** The first puzzle that can read a text, with what it read. */
function asAnyPuzzle(text: TextInput): Opened | undefined {
  for (const { id } of puzzles) {
    try {
      return { puzzle: id, input: readInput(id, text, {}) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** Input for another puzzle opens that puzzle. */
function openPasted(text: TextInput): void {
  notice.value = undefined;
  if (attempt(WORDS.badInput, () => show({ ...opened.value, input: readPasted(text) }))) return;
  const other = asAnyPuzzle(text);
  if (other !== undefined && other.puzzle !== opened.value.puzzle) show(other);
}

/** Takes input pasted or dropped anywhere on the page. */
export function acceptPastes(): void {
  window.addEventListener("paste", (event) => {
    if (!isTyping(event)) openPasted(event.clipboardData?.getData("text") ?? "");
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file === undefined) openPasted(event.dataTransfer?.getData("text") ?? "");
    else if (file.size > MOST_DROPPED_BYTES) notice.value = WORDS.tooLargeForPage;
    else openPasted(await file.arrayBuffer());
  });
}

interface Fault {
  readonly message: string;
  /** The faulty line, cut where the fault is. */
  readonly parts: readonly string[];
}

function faultIn(text: string, { message, line, column = 1 }: InputError): Fault {
  const characters = Array.from(text.split(/\r\n?|\n/)[(line ?? 0) - 1] ?? "");
  const at = column - 1;
  const parts = [
    characters.slice(Math.max(at - 16, 0), at),
    [characters[at] ?? " "],
    characters.slice(at + 1, at + 18),
  ];
  return { message, parts: line === undefined ? [] : parts.map((part) => part.join("")) };
}

export function InputBox({ onInput }: { onInput: (input: unknown) => void }): JSX.Element {
  const { input } = opened.value;
  const { rows, columns } = kit.value.editor.shapeOf(input);
  const written = useMemo(() => (rows * columns <= MOST_SHOWN ? kit.value.write(input) : ""), [input]);
  const draft = useSignal<string | undefined>(undefined);
  const fault = useSignal<Fault | undefined>(undefined);
  useEffect(() => {
    draft.value = fault.value = undefined;
  }, [input]);

  const load = (): void => {
    const text = draft.value ?? written;
    try {
      onInput(readPasted(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault.value = faultIn(text, error);
    }
  };
  const [before, culprit, after] = fault.value?.parts ?? [];
  return (
    <section>
      <label class="field">
        <span>{say(WORDS.pasteHere)}</span>
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          value={draft.value ?? written}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
      </label>
      {fault.value && (
        <p class="problem" role="alert">
          {fault.value.message}
          {culprit && (
            <code>
              {before}
              <mark>{culprit}</mark>
              {after}
            </code>
          )}
        </p>
      )}
      <Button label={WORDS.load} isOff={draft.value === undefined} onClick={load} />
    </section>
  );
}
