// A check's verdict, findings and counterexample.
import type { ComponentChildren, JSX } from "preact";
import { say } from "../reader.js";
import type { ReportPreset, ShownReport } from "./preset.js";
import { REPORT_WORDS } from "./words.js";

export function LongText({ text }: { text: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a text that scrolls must be within reach of the keyboard.
    <pre class="long" tabIndex={0}>
      {text}
    </pre>
  );
}

interface Props {
  readonly report: ShownReport;
  readonly source: ReportPreset["source"];
  /** What can be done with the failing input. */
  readonly children?: ComponentChildren;
}

export function Findings({ report, source, children }: Props): JSX.Element {
  const { verdict, isAccepted, isUndecided, notes, findings, showsFix, failure, errors } = report;
  const text = source?.text.split(/\r?\n/) ?? [];
  return (
    <section class="panel findings" aria-label={say(verdict)}>
      <section>
        <h2 class={`verdict ${isAccepted ? "success" : isUndecided ? "" : "wrong"}`}>{say(verdict)}</h2>
        {notes.map((note) => (
          <p key={note.en}>{say(note)}</p>
        ))}
      </section>
      {findings.map(({ title, message, lines, fix }) => (
        <section key={title.en}>
          <h3>{say(title)}</h3>
          {lines.length > 0 && (
            <pre>{lines.map((line) => `${source?.name}:${line}  ${text[line - 1]?.trim() ?? ""}`).join("\n")}</pre>
          )}
          <p>{say(message)}</p>
          {fix && (
            <details open={showsFix}>
              <summary>{say(REPORT_WORDS.showFix)}</summary>
              <pre>{fix}</pre>
            </details>
          )}
        </section>
      ))}
      {failure && (
        <section>
          <h3>{say(isUndecided ? REPORT_WORDS.undecidedInput : REPORT_WORDS.failingInput)}</h3>
          <LongText text={failure.input} />
          <p>{`${say(REPORT_WORDS.rightAnswer)}: ${failure.expected}`}</p>
          <p>{`${say(REPORT_WORDS.yourProgram)}: ${say(failure.did)}`}</p>
          {children}
        </section>
      )}
      {errors.trim() !== "" && (
        <section>
          <h3>{say(REPORT_WORDS.errors)}</h3>
          <LongText text={errors} />
        </section>
      )}
    </section>
  );
}
