// The input, Run and Submit, with what is under way. In their place, why a language cannot be run here.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatNumber, InputError, type Text } from "../../core/index.js";
import { BROWSER_LANGUAGES, type BrowserDialect } from "../../judge/browser/languages.js";
import { sourceOf } from "../../parse/index.js";
import { Button } from "../controls.js";
import { say } from "../reader.js";
import { complain, notice, orComplain } from "../state.js";
import { WORDS } from "../words.js";
import { draft, editorLanguage, key, posting } from "./choice.js";
import { MAX_SOURCE_BYTES, tooLarge } from "./files.js";
import { cancel, perform, runtimeTroubles, underWay, warmUp } from "./judging.js";
import { ownInput } from "./own-input.js";
import { bytesOf, downloads } from "./runtimes.js";
import { manifest } from "./site-data.js";
import type { Task } from "./task.js";
import { SOLVE_WORDS } from "./words.js";
import { draftKey } from "./work.js";

function downloadText(name: string, bytes: number, total: number): Text {
  const [done, all] = [bytes, total].map((count) => (count / 1e6).toFixed(1));
  return {
    en: `Downloading ${name}, once: ${done} of ${all} MB`,
    ko: `${name} 실행 환경을 내려받는 중(처음 한 번만): ${done} / ${all} MB`,
  };
}

function Progress({ text, fraction }: { text: Text; fraction: number | undefined }): JSX.Element {
  return (
    <p class="progress quiet">
      {/* With no value, the bar shows only that work goes on. */}
      <progress key={fraction === undefined} value={fraction} aria-label={say(text)} />
      <span>{say(text)}</span>
      {underWay.value.length > 0 && <Button label={WORDS.cancel} onClick={cancel} />}
    </p>
  );
}

/** In the judge's exact format, and inside its limits, outside which a right program may do anything. */
function strictInput(): string {
  const { problem } = posting.value;
  const input = problem.strictText(sourceOf(ownInput.get()));
  const violation = problem.limitViolation(input);
  if (violation) throw new InputError(violation);
  return input;
}

/** A longer input would make a text box crawl. */
const MAX_TYPED_LENGTH = 100_000;

function InputBox(): JSX.Element {
  const text = ownInput.get();
  if (text.length > MAX_TYPED_LENGTH) {
    const length = formatNumber(text.length);
    return (
      <p class="quiet">
        {say({
          en: `Run takes an input of ${length} characters, too long to show.`,
          ko: `실행할 입력은 ${length}자입니다. 너무 길어서 표시하지 않습니다.`,
        })}
      </p>
    );
  }
  return (
    <label class="field">
      <span>{say(SOLVE_WORDS.input)}</span>
      <textarea
        rows={4}
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={(event) => ownInput.set(event.currentTarget.value)}
      />
    </label>
  );
}

function Controls({ dialect }: { dialect: BrowserDialect }): JSX.Element {
  const { runtime } = BROWSER_LANGUAGES[dialect];
  useEffect(() => warmUp(runtime), [runtime]);
  const { entry, problem } = posting.value;
  const begin = (task: Task): void => {
    notice.value = undefined;
    if (new Blob([draft.value]).size > MAX_SOURCE_BYTES) complain(tooLarge(MAX_SOURCE_BYTES));
    else void perform(task, { problem: entry.id, dialect, text: draft.value });
  };
  const [work, bytes, trouble] = [underWay.value.at(-1), downloads.value[runtime], runtimeTroubles.value[runtime]];
  const isOwn = work && draftKey(work.attempt.problem, work.attempt.dialect) === key.value;
  return (
    <>
      <InputBox />
      <div class="row spread">
        <span class="row">
          {problem.samples.map((sample, at) => (
            <Button
              key={at}
              label={{ en: `Sample ${at + 1}`, ko: `예제 ${at + 1}` }}
              onClick={() => ownInput.set(sample)}
            />
          ))}
        </span>
        <span class="row">
          <Button
            label={SOLVE_WORDS.run}
            onClick={() => orComplain(WORDS.badInput, () => begin({ kind: "run", input: strictInput() }))}
          />
          <Button isMain label={SOLVE_WORDS.submit} onClick={() => begin({ kind: "submit" })} />
        </span>
      </div>
      {bytes !== undefined ? (
        <Progress
          text={downloadText(editorLanguage.value.name, bytes, bytesOf(runtime))}
          fraction={bytes / bytesOf(runtime)}
        />
      ) : (
        work && <Progress text={isOwn ? work.status : SOLVE_WORDS.busyElsewhere} fraction={work.fraction} />
      )}
      {trouble && (
        <p class="error notice">
          <span role="alert">{say(trouble)}</span>
          <Button label={WORDS.retry} onClick={() => warmUp(runtime)} />
        </p>
      )}
    </>
  );
}

export function RunControls(): JSX.Element {
  const { id, file } = editorLanguage.value;
  if (id !== "java" && manifest[BROWSER_LANGUAGES[id].runtime]) return <Controls dialect={id} />;
  return (
    <section class="needs-command">
      <p>{say(id === "java" ? SOLVE_WORDS.noJava : SOLVE_WORDS.noRuntime)}</p>
      <pre>{`gridglow check ${posting.value.entry.id} ${file}`}</pre>
    </section>
  );
}
