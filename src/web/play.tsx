// The Play mode.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cellAt } from "../core/cell.js";
import { legendOf } from "../core/frame.js";
import { scaledView } from "../core/view.js";
import { grouped, untranslated } from "../core/words.js";
import { SHEET_FIT } from "../render/svg.js";
import { Board } from "./board.js";
import { useCamera } from "./camera.js";
import { Button, Legend, NumberField, Select, UndoRedo, useBox, Zoom } from "./controls.js";
import { useHistory } from "./history.js";
import { Layout } from "./layout.js";
import { stillOf } from "./share.js";
import { isInvitation, kit, opened, say } from "./state.js";
import { Waiting } from "./waiting.js";
import { WORDS } from "./words.js";
import { useJob } from "./work.js";

function NewPuzzle(): JSX.Element {
  const { puzzle, input } = opened.value;
  const { sizes } = kit.value.game;
  const size = useSignal(String(sizes[0]));
  const difficulty = useSignal("0");
  const seed = useSignal<string | undefined>(undefined);
  const job = useJob(
    "level",
    seed.value === undefined ? undefined : [input, Number(size.value), Number(difficulty.value), seed.value],
    [seed.value],
    (level) => {
      seed.value = undefined;
      opened.value = { puzzle, input: level };
    },
  );
  return (
    <section>
      <div class="row">
        <Select
          label={WORDS.size}
          value={size.value}
          choices={sizes.toSorted((a, b) => a - b).map((side) => [String(side), untranslated(`${side} x ${side}`)])}
          onChange={(value) => (size.value = value)}
        />
        <Select
          label={WORDS.difficulty}
          value={difficulty.value}
          choices={[
            ["0", WORDS.easy],
            ["1", WORDS.medium],
            ["2", WORDS.hard],
          ]}
          onChange={(value) => (difficulty.value = value)}
        />
      </div>
      <Button label={WORDS.newPuzzle} onClick={() => (seed.value = String(Math.random()))} />
      {seed.value !== undefined && <Waiting job={job} />}
    </section>
  );
}

function Guess({ onGuess }: { onGuess: (day: number) => void }): JSX.Element {
  const day = useSignal(1);
  return (
    <span class="row guess">
      <NumberField
        label={WORDS.day}
        value={day.value}
        least={0}
        most={4000}
        onChange={(value) => (day.value = value)}
      />
      <Button label={WORDS.guess} isMain onClick={() => onGuess(day.value)} />
    </span>
  );
}

const NO_MOVES: readonly number[] = [];

export function Play(): JSX.Element {
  const { input } = opened.value;
  const { game, editor } = kit.value;
  const shape = editor.shapeOf(input);
  const [boards, box] = useBox();
  const camera = useCamera(shape, box);

  // Moves belong to one input, so undo can also bring back the puzzle before a new one.
  const played = useSignal({ input, moves: NO_MOVES });
  const moves = played.value.input === input ? played.value.moves : NO_MOVES;
  const history = useHistory({ input, moves }, (state) => {
    opened.value = { ...opened.value, input: state.input };
    played.value = state;
  });
  const bestJob = useJob("answer", [input]);
  const best = bestJob.reply?.value;
  const position = useMemo(() => game.position(input, moves, best), [input, moves, best]);

  const hintedAt = useSignal<readonly number[] | undefined>(undefined);
  const wantsHint = hintedAt.value === moves && !position.isWon;
  const isInvited = isInvitation(input) && moves.length === 0 && !game.isGuessing;
  const hintJob = useJob("hint", wantsHint || isInvited ? [input, moves] : undefined, [input, moves, wantsHint]);
  const hint = hintJob.reply?.value;

  const go = (next: readonly number[]): void => {
    history.remember({ input, moves });
    played.value = { input, moves: next };
    hintedAt.value = undefined;
  };
  const play = (move: number): void => {
    if (!position.isWon && position.allows(move)) go([...moves, move]);
  };

  const onHint = (): void => {
    if (wantsHint && hint) play(hint.move);
    else hintedAt.value = moves;
  };

  const picture = position.pictureIn(camera.view);
  const showsBest = best !== undefined && best >= 0 && (position.isWon || !game.isGuessing);
  const stage = (
    <>
      <div class={`boards ${position.isWon ? "won" : ""}`} ref={boards}>
        <Board
          picture={picture}
          camera={camera}
          label={say(position.message)}
          beacon={hint && !game.isGuessing ? cellAt(hint.move, shape.columns) : undefined}
          strokes={
            game.isGuessing
              ? undefined
              : { drags: false, onStroke: ([[row, column]]) => play(row * shape.columns + column) }
          }
        />
      </div>
      <p class={`message ${position.isWon ? "success" : ""}`} role="status">
        {say(wantsHint && hint ? hint.message : position.message)}
      </p>
      <div class="transport">
        {game.isGuessing && <Guess onGuess={play} />}
        <UndoRedo history={history} />
        <Button
          label={wantsHint && hint ? WORDS.playHint : WORDS.hint}
          isMain={!game.isGuessing}
          isOff={position.isWon || best === -1}
          onClick={onHint}
        />
        <Button label={WORDS.restart} isOff={moves.length === 0} onClick={() => go(NO_MOVES)} />
        <Zoom camera={camera} />
      </div>
      <Waiting job={wantsHint ? hintJob : bestJob} />
    </>
  );
  return (
    <Layout
      stage={stage}
      saved={stillOf(() => ({ picture: position.pictureIn(scaledView(shape, SHEET_FIT)), caption: position.message }))}
    >
      <dl class="scores">
        <div>
          <dt>{say(game.scoreName)}</dt>
          <dd>{game.isGuessing && moves.length === 0 ? "?" : grouped(position.score)}</dd>
        </div>
        <div>
          <dt>{say(WORDS.provenBest)}</dt>
          <dd>{showsBest ? grouped(best) : "?"}</dd>
        </div>
      </dl>
      <NewPuzzle />
      <Legend looks={legendOf(picture)} shown={{ picture, camera }} />
    </Layout>
  );
}
