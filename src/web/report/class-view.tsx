// A class's table. Choosing a file shows its report below.
import type { JSX } from "preact";
import { say } from "../reader.js";
import { CLASS_WORDS, type ClassRow, classSummary } from "./class-row.js";

interface Props {
  readonly rows: readonly ClassRow[];
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

export function ClassView({ rows, chosen, onChoose }: Props): JSX.Element {
  const { file, verdict, score, time, cause } = CLASS_WORDS;
  return (
    <nav class="class" aria-label={say(file)}>
      <table>
        <thead>
          <tr>
            {[file, verdict, score, time, cause].map((heading) => (
              <th key={heading.en}>{say(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <td>
                <button type="button" aria-pressed={index === chosen} onClick={() => onChoose(index)}>
                  {row.name}
                </button>
              </td>
              <td class={row.isAccepted ? "success" : "wrong"}>{say(row.verdict)}</td>
              <td>{row.score && `${row.score.passed}/${row.score.total}`}</td>
              <td>{row.seconds !== undefined && `${row.seconds.toFixed(2)} s`}</td>
              <td>{say(row.cause)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{say(classSummary(rows))}</p>
    </nav>
  );
}
