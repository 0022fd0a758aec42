// What a run or a submission gave, and what can be done with its input.
import type { JSX } from "preact";
import { BROWSER_LANGUAGES } from "../../judge/browser/languages.js";
import { readText } from "../../parse/index.js";
import { lacks } from "../../puzzles/index.js";
import { Button } from "../controls.js";
import { say } from "../reader.js";
import { Findings, LongText } from "../report/findings.js";
import { sharedInput } from "../share/link-format.js";
import { orComplain } from "../state.js";
import { visit } from "../store/store.js";
import { WORDS } from "../words.js";
import { draft, posting, showSolve } from "./choice.js";
import { perform } from "./judging.js";
import { ownInput } from "./own-input.js";
import type { Result } from "./result.js";
import { SOLVE_WORDS } from "./words.js";

async function openIn(mode: "edit" | "explain", input: string, mistake: string | undefined): Promise<void> {
  const { puzzle, posed } = posting.value.entry;
  const { read } = await (posed.play?.() ?? lacks(puzzle));
  // The page has the lessons of a puzzle's first problem, and not its siblings'.
  const against = posed === puzzle ? mistake : undefined;
  orComplain(WORDS.badInput, () => {
    const shared = sharedInput(puzzle, readText(read, input).input);
    showSolve(false);
    visit({ ...shared, mode, against });
    window.scrollTo(0, 0);
  });
}

function Actions({ attempt, input, canReplay, mistake, report }: Result): JSX.Element | null {
  if (input === undefined) return null;
  const isFailure = report.failure !== undefined;
  return (
    <div class="row">
      {canReplay && (
        <Button isMain label={SOLVE_WORDS.replay} onClick={() => perform({ kind: "replay", input }, attempt)} />
      )}
      {canReplay && isFailure && (
        <Button label={SOLVE_WORDS.replayRoomier} onClick={() => perform({ kind: "replay" }, attempt)} />
      )}
      <Button label={SOLVE_WORDS.inEdit} onClick={() => openIn("edit", input, undefined)} />
      {canReplay && <Button label={SOLVE_WORDS.inExplain} onClick={() => openIn("explain", input, mistake)} />}
      {isFailure && <Button label={SOLVE_WORDS.asInput} onClick={() => ownInput.set(input)} />}
    </div>
  );
}

export function Results({ result }: { result: Result }): JSX.Element {
  const { attempt, report, output } = result;
  const actions = <Actions {...result} />;
  return (
    <>
      {attempt.text !== draft.value && <p class="quiet">{say(SOLVE_WORDS.outdated)}</p>}
      <Findings report={report} source={{ name: BROWSER_LANGUAGES[attempt.dialect].file, text: attempt.text }}>
        {actions}
      </Findings>
      {output && (
        <section class="output">
          <h3>{say(SOLVE_WORDS.output)}</h3>
          <LongText text={output} />
        </section>
      )}
      {report.failure === undefined && actions}
    </>
  );
}
