// A puzzle's game and editor together, as the page uses them.

import { type Cell, formatNumber, InputError, type Shape, type Text, toText } from "../core/index.js";
import type { Picture } from "../draw/frame.js";
import { reframed } from "../draw/frame-builder.js";
import type { View } from "../draw/view.js";
import { type Options, type PuzzleInput, type Reader, readText } from "../parse/index.js";
import type { Analysis, Drawing, Editor, EditorInfo, RuleChoice, ToolInfo } from "./editor.js";
import type { Game, GameInfo, Hint, Position } from "./game.js";

export interface OpenTool extends ToolInfo {
  apply(cells: readonly Cell[]): OpenPuzzle;
  handles(): readonly Cell[];
}

/** A rule that is not the judge's. */
export interface ChangedRule {
  readonly flag: string;
  readonly name: Text;
  readonly valueName: Text;
  /** Would it be meaningless on a board of another size, as a start cell or a target board would? */
  readonly isTiedToBoard: boolean;
}

/** An input that is open in the page. It never changes: an edit gives a new one. */
export interface OpenPuzzle {
  readonly input: PuzzleInput;
  readonly tools: readonly OpenTool[];
  readonly changedRules: readonly ChangedRule[];
  /** Do its pictures depend on the cell pointed at? If not, a move of the mouse need draw nothing. */
  readonly followsPointer: boolean;
  /** The rules that would suit any other input too. */
  portableRules(): Options;
  withRule(flag: string, value: string | undefined): OpenPuzzle;
  resized(shape: Shape): OpenPuzzle;
  /** As the editor shows it: with the proof, once that is known. */
  picture(view: View, solution?: Analysis, pointed?: Cell): Picture;
  goal(): Drawing | undefined;
  solve(asked: Cell | undefined): Analysis;
  rule(): Text;
  answerFor(size: number, difficulty: number): number;
  position(moves: readonly number[], best: number | undefined): Position;
  hint(moves: readonly number[]): Hint | undefined;
}

export interface Play {
  readonly game: GameInfo;
  readonly editor: EditorInfo;
  /** CSS colours: for text and controls, and for the glow around the board. */
  readonly colours: { readonly accent: string; readonly glow: string };
  readonly read: Reader<OpenPuzzle>;
}

function changedAmong(rules: readonly RuleChoice[], options: Options): ChangedRule[] {
  return rules.flatMap(({ flag, name, values, custom }) => {
    const value = options[flag];
    if (value === undefined) return [];
    const offered = values.find(([known]) => known === value)?.[1];
    const valueName = offered ?? custom?.name(value) ?? toText(value);
    return [{ flag, name, valueName, isTiedToBoard: offered === undefined && custom?.isTiedToBoard === true }];
  });
}

/** Closes over the puzzle's input type, so that no caller needs to know it. */
export function playOf<Input extends PuzzleInput>(
  read: Reader<Input>,
  game: Game<Input>,
  editor: Editor<Input>,
  colours: Play["colours"],
): Play {
  const open = (input: Input): OpenPuzzle => {
    const { options } = input;
    const changedRules = changedAmong(editor.rules, options);
    return {
      input,
      tools: editor.tools.map((tool) => ({
        ...tool,
        apply: (cells) => open(tool.apply(input, cells)),
        handles: () => tool.handles?.(input) ?? [],
      })),
      changedRules,
      followsPointer: editor.overlay !== undefined,
      portableRules: () =>
        Object.fromEntries(changedRules.filter((rule) => !rule.isTiedToBoard).map(({ flag }) => [flag, options[flag]])),
      withRule(flag, value) {
        const ready = editor.readyFor?.(input, flag, value) ?? input;
        return open(readText(read, ready.text(), { ...ready.options, [flag]: value }));
      },
      resized: (shape) => open(editor.resized(input, shape)),
      picture(view, solution, pointed) {
        const picture = solution ? reframed(solution.picture, view) : editor.picture(input, view);
        return editor.overlay?.(picture, input, pointed) ?? picture;
      },
      goal: () => editor.goal?.(input),
      solve: (asked) => editor.solve(input, asked),
      rule: () => game.rule(input),
      answerFor: (size, difficulty) => game.answerFor(size, difficulty, input),
      position: (moves, best) => game.position(input, moves, best),
      hint: (moves) => game.hint(input, moves),
    };
  };
  const readFitting: Reader<OpenPuzzle> = (...given) => {
    const input = read(...given);
    if (Math.max(input.shape.rows, input.shape.columns) <= editor.maxSide) return open(input);
    const side = formatNumber(editor.maxSide);
    throw new InputError({
      en: `the page takes a side of ${side} at most; the gridglow command solves larger ones`,
      ko: `페이지에서는 한 변이 ${side}칸 이하인 입력만 열 수 있습니다. 더 큰 입력은 터미널에서 gridglow 명령으로 풀 수 있습니다`,
    });
  };
  return { game, editor, colours, read: readFitting };
}
