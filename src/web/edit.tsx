// The Edit mode. The answer and its proof follow each edit.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, cellName } from "../core/cell.js";
import { legendOf, reframed } from "../core/frame.js";
import type { RuleChoice } from "../core/kit/play.js";
import { scaledView } from "../core/view.js";
import { grouped, untranslated } from "../core/words.js";
import { SHEET_FIT } from "../render/svg.js";
import { Board } from "./board.js";
import { useCamera } from "./camera.js";
import { Legend, NumberField, Segments, Select, UndoRedo, useBox, Zoom } from "./controls.js";
import { useHistory } from "./history.js";
import { Layout } from "./layout.js";
import { InputBox } from "./paste.js";
import { stillOf } from "./share.js";
import { attempt, kit, opened, readInput, say } from "./state.js";
import { Waiting } from "./waiting.js";
import { WORDS } from "./words.js";
import { useJob } from "./work.js";

const MOVE = "move";

interface Changes {
  readonly onChange: (input: unknown) => void;
}

function Rule({ rule: { flag, name, values }, onChange }: Changes & { rule: RuleChoice }): JSX.Element {
  const { puzzle, input } = opened.value;
  const { editor, write, rulesOf } = kit.value;
  const given = rulesOf(input)[flag];
  const offered = values.some(([value]) => value === given)
    ? values
    : [...values, [given, given?.includes("\n") ? WORDS.ownTarget : untranslated(given ?? "")] as const];
  const choose = (index: string): void => {
    const [value] = offered[Number(index)];
    const ready = editor.readyFor?.(input, flag, value) ?? input;
    attempt(WORDS.badInput, () => onChange(readInput(puzzle, write(ready), { ...rulesOf(ready), [flag]: value })));
  };
  return (
    <Select
      label={name}
      value={String(offered.findIndex(([value]) => value === given))}
      choices={offered.map(([, text], index) => [String(index), text])}
      onChange={choose}
    />
  );
}

function Settings({ onChange }: Changes): JSX.Element {
  const { input } = opened.value;
  const { editor } = kit.value;
  const { rows, columns } = editor.shapeOf(input);
  const resize = (newRows: number, newColumns: number): void =>
    onChange(editor.resized(input, { rows: newRows, columns: newColumns }));
  const limits = { least: 1, most: editor.largestSide };
  return (
    <section class="pairs">
      <NumberField
        label={editor.isSquare ? WORDS.size : WORDS.rows}
        value={rows}
        {...limits}
        onChange={(value) => resize(value, editor.isSquare ? value : columns)}
      />
      {!editor.isSquare && (
        <NumberField label={WORDS.columns} value={columns} {...limits} onChange={(value) => resize(rows, value)} />
      )}
      {editor.rules.map((rule) => (
        <Rule key={rule.flag} rule={rule} onChange={onChange} />
      ))}
    </section>
  );
}

export function Edit(): JSX.Element {
  const { puzzle, input } = opened.value;
  const { editor } = kit.value;
  const shape = editor.shapeOf(input);
  const [boards, box] = useBox(1, 50);
  const camera = useCamera(shape, box);
  const show = (next: unknown): void => {
    opened.value = { puzzle, input: next };
  };
  const history = useHistory(input, show);
  const change = (next: unknown): void => {
    history.remember(input);
    show(next);
  };

  const toolId = useSignal(editor.tools[0].id);
  const tool = editor.tools.find(({ id }) => id === toolId.value);
  /** The room asked about, or the first end of a link. */
  const picked = useSignal<Cell | undefined>(undefined);
  const pickedCell =
    picked.value && picked.value[0] < shape.rows && picked.value[1] < shape.columns ? picked.value : undefined;
  const asked = tool?.kind === "ask" ? pickedCell : undefined;
  const beforeStroke = useRef<unknown>(undefined);
  const job = useJob("solve", [input, asked]);
  const solution = job.reply?.value;

  const onStroke = (cells: readonly Cell[], isFinished: boolean): void => {
    const last = cells[cells.length - 1];
    if (tool?.kind === "paint") {
      if (beforeStroke.current === undefined) history.remember(input);
      beforeStroke.current ??= input;
      show(tool.apply(beforeStroke.current, cells));
      if (isFinished) beforeStroke.current = undefined;
    } else if (!isFinished) {
      picked.value = cells[0];
    } else if (tool?.kind === "link" && (cells.length > 1 || pickedCell)) {
      change(tool.apply(input, [cells.length > 1 ? cells[0] : (pickedCell ?? last), last]));
      picked.value = undefined;
    } else {
      picked.value = last;
    }
  };

  const picture = solution ? reframed(solution.picture, camera.view) : editor.sketch(input, camera.view);
  const anchor = tool?.kind === "link" ? pickedCell : undefined;
  const tools = editor.tools.map(({ id, name, look }) => [id, name, look] as const);
  const stage = (
    <>
      <div class="transport">
        <Segments
          label={WORDS.tool}
          value={toolId.value}
          choices={camera.isMovable ? [...tools, [MOVE, WORDS.move]] : tools}
          onChange={(id) => ([toolId.value, picked.value] = [id, undefined])}
        />
        <UndoRedo history={history} />
        <Zoom camera={camera} />
      </div>
      <div class="boards" ref={boards}>
        <Board
          picture={picture}
          camera={camera}
          label={say(tool?.help ?? WORDS.move)}
          beacon={anchor}
          strokes={tool && { drags: tool.kind !== "ask", onStroke }}
        />
      </div>
      <p class="quiet centred">{anchor ? `${cellName(anchor)}: ${say(WORDS.pickOtherEnd)}` : tool && say(tool.help)}</p>
      <div class="message" role="status">
        {solution &&
          (solution.remarks.length > 0 ? solution.remarks : [solution.caption]).map((text) => (
            <p key={text.en}>{say(text)}</p>
          ))}
      </div>
      <Waiting job={job} />
    </>
  );
  return (
    <Layout
      stage={stage}
      saved={
        solution && stillOf(() => ({ ...solution, picture: reframed(solution.picture, scaledView(shape, SHEET_FIT)) }))
      }
    >
      <dl class="scores">
        <div>
          <dt>{say(solution?.isProven === false ? WORDS.bestFound : WORDS.answer)}</dt>
          <dd>{solution ? grouped(solution.answer) : "…"}</dd>
        </div>
      </dl>
      <Settings onChange={change} />
      <InputBox onInput={change} />
      <Legend looks={legendOf(picture)} shown={{ picture, camera }} />
    </Layout>
  );
}
