// The Edit mode. The answer and its proof follow each edit.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Cell, cellName, formatNumber } from "../../core/index.js";
import { legendOf } from "../../draw/frame.js";
import type { OpenTool } from "../../play/play.js";
import { Board } from "../board/board.js";
import { useBox } from "../board/box.js";
import { useCamera } from "../board/camera.js";
import { Goal } from "../board/goal.js";
import { Legend } from "../board/legend.js";
import { type Strokes, usePointed } from "../board/pointers.js";
import { Button, Segments, Zoom } from "../controls.js";
import { Layout } from "../layout.js";
import { say } from "../reader.js";
import { stillOf } from "../share/save.js";
import { dispatch, opened, shownDocument } from "../state.js";
import { UndoRedo } from "../undo.js";
import { useJob } from "../use-job.js";
import { Waiting } from "../waiting.js";
import { WORDS } from "../words.js";
import { BoardSettings } from "./board-settings.js";
import { InputBox } from "./input-box.js";

/** The id of the tool that pans, which the page adds to the puzzle's own. */
const MOVE = "move";
/** The height of the row of tools, in pixels. */
const TOOLS_HEIGHT = 50;

function strokesWith({ id, handles }: OpenTool): Strokes {
  return {
    handles,
    begin: (cell) => dispatch({ name: "beginStroke", tool: id, cell }),
    extend: (cells) => dispatch({ name: "extendStroke", cells }),
    end: (isOnBoard) => dispatch({ name: "endStroke", isOnBoard }),
    cancel: () => dispatch({ name: "cancelStroke" }),
  };
}

export function EditMode(): JSX.Element {
  const { stroke, picked } = shownDocument.value;
  const open = stroke?.preview ?? opened.value;
  // From the board before the stroke, so that the layout does not change under the pointer.
  const goal = opened.value.goal();
  const [boards, box] = useBox(goal ? 2 : 1, TOOLS_HEIGHT);
  const camera = useCamera(open.input.shape, box);
  const [pointed, onPoint] = usePointed(open.followsPointer);

  const toolId = useSignal(open.tools[0].id);
  const tools = open.tools.map(({ id, name, style }) => [id, name, style] as const);
  const isMoving = toolId.value === MOVE && camera.isMovable;
  const tool = isMoving ? undefined : (open.tools.find(({ id }) => id === toolId.value) ?? open.tools[0]);
  const chooseTool = (id: string): void => {
    dispatch({ name: "cancelStroke" });
    toolId.value = id;
  };
  const strokes = tool && strokesWith(tool);
  const ask = (cell: Cell): void => {
    strokes?.begin(cell);
    strokes?.end(true);
  };
  const job = useJob("solve", open, [tool?.kind === "ask" ? picked : undefined]);
  const solution = job.reply?.value;

  const anchor = tool?.kind === "link" ? (picked ?? stroke?.cells[0]) : undefined;
  const picture = open.picture(camera.view, solution, anchor ?? pointed ?? picked);
  const boardArea = (
    <>
      <div class="transport">
        <Segments
          label={WORDS.tool}
          value={tool?.id ?? MOVE}
          choices={camera.isMovable ? [...tools, [MOVE, WORDS.move]] : tools}
          onChange={chooseTool}
        />
        <UndoRedo />
        <Zoom camera={camera} />
      </div>
      <div class="boards" ref={boards}>
        <Board
          label={say(tool?.help ?? WORDS.move)}
          beacon={anchor}
          {...{ picture, camera, onPoint }}
          {...(tool?.kind === "ask" ? { onTap: ask } : { strokes })}
        />
        <Goal picture={goal?.(camera.view)} camera={camera} />
      </div>
      <p class="quiet centred">
        {anchor ? `${cellName(anchor)}: ${say(WORDS.pickOtherEnd)} ` : tool && say(tool.help)}
        {anchor && !stroke && <Button label={WORDS.cancel} onClick={() => strokes?.cancel()} />}
      </p>
      <div class="message" role="status">
        {solution &&
          (solution.remarks.length > 0 ? solution.remarks : [solution.caption]).map((text) => (
            <p key={text.en}>{say(text)}</p>
          ))}
      </div>
      <Waiting job={job} />
    </>
  );
  const answer = solution ? formatNumber(solution.answer) : job.reply ? "?" : "…";
  return (
    <Layout
      boardArea={boardArea}
      scores={[[solution?.isProven === false ? WORDS.bestFound : WORDS.answer, answer]]}
      legend={<Legend styles={legendOf(picture)} shown={{ picture, camera }} />}
      saved={solution && stillOf(camera, (view) => open.picture(view, solution, picked), solution.caption)}
    >
      <BoardSettings />
      <InputBox />
    </Layout>
  );
}
