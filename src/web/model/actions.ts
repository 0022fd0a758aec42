// Every way in which a document can change.
import { type Cell, clamp, InputError, type Shape } from "../../core/index.js";
import type { Choice } from "../../lesson/lesson.js";
import { exampleFor, optionsFor } from "../../lesson/lessons.js";
import { readText } from "../../parse/index.js";
import type { OpenPuzzle } from "../../play/play.js";
import { lacks } from "../../puzzles/index.js";
import type { Loaded } from "../playable.js";
import {
  type Cause,
  isSameInput,
  isSameLesson,
  type PuzzleDocument,
  presentOf,
  revised,
  type Stroke,
} from "./document.js";

export type Action =
  | { readonly name: "paste" | "load" | "level"; readonly open: OpenPuzzle }
  | {
      readonly name: "link";
      readonly open: OpenPuzzle;
      readonly lesson: Choice | undefined;
      readonly isEmbedded?: boolean;
    }
  | { readonly name: "lesson" | "example"; readonly lesson: Choice }
  | { readonly name: "move"; readonly move: number }
  | { readonly name: "resize"; readonly shape: Shape }
  | { readonly name: "rule"; readonly flag: string; readonly value: string | undefined }
  | { readonly name: "type"; readonly text: string | undefined }
  | { readonly name: "beginStroke"; readonly tool: string; readonly cell: Cell }
  | { readonly name: "extendStroke"; readonly cells: readonly Cell[] }
  | { readonly name: "endStroke"; readonly isOnBoard: boolean }
  | { readonly name: "cancelStroke" | "restart" | "resetRules" | "undo" | "redo" };

function fits({ lessons }: Loaded, { input }: OpenPuzzle, lesson: Choice): boolean {
  return lessons !== undefined && readText(lessons.read, input.text(), input.options).fits(lesson);
}

function isInside({ input: { shape } }: OpenPuzzle, [row, column]: Cell): boolean {
  return row >= 0 && column >= 0 && row < shape.rows && column < shape.columns;
}

/** Another input, with a new game. The chosen lesson stays if it can take the input. */
function withInput(of: Loaded, document: PuzzleDocument, cause: Cause, open: OpenPuzzle): PuzzleDocument {
  const { lesson } = presentOf(document);
  const stays = !isSameLesson(lesson, {}) && fits(of, open, lesson);
  return revised(document, cause, { open, moves: [], lesson: stays ? lesson : {} });
}

/** An edit that changes nothing must not end the game. */
function edited(of: Loaded, document: PuzzleDocument, open: OpenPuzzle): PuzzleDocument {
  return isSameInput(open, presentOf(document).open) ? document : withInput(of, document, "edit", open);
}

function withExample(of: Loaded, document: PuzzleDocument, lesson: Choice): PuzzleDocument {
  const { lessons = lacks(of.puzzle) } = of;
  const rules = optionsFor(lessons, lesson, {});
  const open = readText(of.read, exampleFor(lessons, lesson, rules), rules);
  return revised(document, "example", { open, moves: [], lesson });
}

function strokeOver(open: OpenPuzzle, tool: Stroke["tool"], cells: readonly Cell[]): Stroke | undefined {
  if (!cells.every((cell) => isInside(open, cell))) return undefined;
  return { tool, cells, preview: tool.kind === "paint" ? tool.apply(cells) : open };
}

/** A link is made by a drag from end to end, or by picking one end and then the other. */
function withStrokeEnded(
  of: Loaded,
  document: PuzzleDocument,
  stroke: Stroke,
  picked: Cell | undefined,
): PuzzleDocument {
  const { tool, cells, preview } = stroke;
  if (tool.kind === "paint") return edited(of, document, preview);
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const from = String(first) === String(last) ? picked : first;
  return tool.kind === "link" && from ? edited(of, document, tool.apply([from, last])) : { ...document, picked: last };
}

/** @throws {InputError} for a move or a rule that is refused. */
export function act(of: Loaded, before: PuzzleDocument, action: Action): PuzzleDocument {
  // Any action but its own ends a stroke, so a stroke never outlives the board that it began on.
  const { stroke, picked, ...document } = before;
  const { open, moves } = presentOf(document);
  switch (action.name) {
    case "beginStroke": {
      const tool = open.tools.find(({ id }) => id === action.tool);
      return { ...document, picked, stroke: tool && strokeOver(open, tool, [action.cell]) };
    }
    case "extendStroke":
      return {
        ...document,
        picked,
        stroke: stroke && strokeOver(open, stroke.tool, [...stroke.cells, ...action.cells]),
      };
    case "endStroke":
      // Paint has shown all along, so it stays wherever the pointer is let go.
      return stroke && (action.isOnBoard || stroke.tool.kind === "paint")
        ? withStrokeEnded(of, document, stroke, picked)
        : document;
    case "cancelStroke":
      return document;
    case "undo":
    case "redo":
      return {
        ...document,
        at: clamp(document.at + (action.name === "undo" ? -1 : 1), 0, document.revisions.length - 1),
      };
    case "move": {
      const refusal = open.position(moves, undefined).refusal(action.move);
      if (refusal) throw new InputError(refusal);
      return revised(document, "game", { moves: [...moves, action.move] });
    }
    case "restart":
      return revised(document, "game", { moves: [] });
    case "resize":
      return edited(of, document, open.resized(action.shape));
    case "rule":
      return edited(of, document, open.withRule(action.flag, action.value));
    case "resetRules":
      return edited(
        of,
        document,
        open.changedRules.reduce((next, { flag }) => next.withRule(flag, undefined), open),
      );
    case "type":
      return { ...document, draft: action.text === open.input.text() ? undefined : action.text };
    case "load":
      return withInput(of, { ...document, draft: undefined }, action.name, action.open);
    case "paste":
    case "level":
      return withInput(of, document, action.name, action.open);
    case "link": {
      // A link to a board of this document, such as a bookmark or the Back button, finds its game as it was left.
      const known = document.revisions.slice(0, document.at + 1).findLast((one) => isSameInput(one.open, action.open));
      const change = {
        open: known?.open ?? action.open,
        moves: known?.moves ?? [],
        lesson: action.lesson ?? known?.lesson ?? {},
      };
      const linked = revised(document, change.open === open ? "lesson" : "link", change);
      // An embed has no work to go back to, and undo would only swap its author's board for the opening one.
      return action.isEmbedded ? { ...linked, revisions: [presentOf(linked)], at: 0 } : linked;
    }
    case "lesson":
      return fits(of, open, action.lesson)
        ? revised(document, "lesson", { lesson: action.lesson })
        : withExample(of, document, action.lesson);
    case "example":
      return withExample(of, document, action.lesson);
  }
}
