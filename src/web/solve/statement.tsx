// A problem's statement, samples and hints.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { stillSlide } from "../../draw/frame.js";
import { SHEET_FIT, sheetOf } from "../../draw/svg.js";
import { LABELS, limitsText, statementOf } from "../../judge/statement.js";
import { language, say } from "../reader.js";
import type { Posting } from "./choice.js";
import { SOLVE_WORDS } from "./words.js";

function Paragraph({ text }: { text: string }): JSX.Element {
  return <p>{text.split("`").map((piece, at) => (at % 2 === 0 ? piece : <code key={at}>{piece}</code>))}</p>;
}

function paragraphsOf(texts: readonly string[]): JSX.Element[] {
  return texts.map((text) => <Paragraph key={text} text={text} />);
}

function Sample({ problem, at, note }: Pick<Posting, "problem"> & { at: number; note: string }): JSX.Element {
  const input = problem.samples[at];
  const picture = useMemo(() => {
    const frame = problem.draw(input, SHEET_FIT);
    const { svg } = sheetOf([stillSlide({ ...frame, title: LABELS.input(at + 1) })], { language: language.value });
    return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: say(frame.caption) };
  }, [language.value]);
  return (
    <section>
      <div class="pair">
        <h3>{say(LABELS.input(at + 1))}</h3>
        <h3>{say(LABELS.output(at + 1))}</h3>
        <pre>{input}</pre>
        <pre>{problem.answer(input)}</pre>
      </div>
      <Paragraph text={note} />
      <details>
        <summary>{say(SOLVE_WORDS.picture)}</summary>
        <img src={picture.src} alt={picture.alt} />
      </details>
    </section>
  );
}

export function StatementView({ entry, problem }: Posting): JSX.Element {
  const { story, input, output, samples, hints } = statementOf(problem, language.value);
  return (
    <article class="panel statement">
      <section>
        <h2 class="verdict">{`${entry.id} ${story.heading}`}</h2>
        <p class="quiet">{say(limitsText(problem))}</p>
        {paragraphsOf(story.paragraphs)}
        {[input, output].map(({ heading, paragraphs }) => [<h3 key={heading}>{heading}</h3>, paragraphsOf(paragraphs)])}
      </section>
      {samples.paragraphs.map((note, at) => (
        <Sample key={at} {...{ problem, at, note }} />
      ))}
      <section>
        {hints.paragraphs.map((hint, at) => (
          <details key={at}>
            <summary>{say(LABELS.hint(at + 1))}</summary>
            <Paragraph text={hint} />
          </details>
        ))}
      </section>
    </article>
  );
}
