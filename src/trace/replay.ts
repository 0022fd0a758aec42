// A trace as slides: the program's grids and queues on the board, the truth beside them, and its source.
import { type Cell, cellAt, escapeControls, range, type Shape, type Text, toText } from "../core/index.js";
import { type CellStyle, type LessonFrame, type Queue, queueOf, type Slide } from "../draw/frame.js";
import { FrameBuilder } from "../draw/frame-builder.js";
import type { KnownSet, Truth } from "../draw/truth.js";
import { scaledView, type View } from "../draw/view.js";
import type { Slides } from "../lesson/slides.js";
import { differenceText, historyText, outsideText, skippedText, variablesText } from "./captions.js";
import { changedCells, type Grid, type Layout } from "./layout.js";
import { indexOf, queuedCells } from "./place-queues.js";
import { MARKS, MAX_QUEUES, queueStyle, valueStyle } from "./styles.js";
import { latestAt, type Trace } from "./trace.js";

/** All that a replay needs, as plain data. */
export interface TracedRun {
  readonly source: { readonly name: string; readonly text: string };
  readonly input: string;
  readonly truth: Truth;
  readonly trace: Trace;
  /** How the untouched program did on this input, and how far the trace can be trusted. */
  readonly ending: Text;
}

export interface ReplayOptions {
  /** A step for each line, or only for each change to a grid or queue that is drawn. */
  readonly by: "line" | "change";
  readonly chosen?: Cell;
}

export const MAX_GRIDS = 3;

const TRUTH_TITLE = { en: "The truth", ko: "실제" };

interface Comparison {
  readonly shown: NonNullable<KnownSet["shown"]>;
  readonly differing: number[];
}

/** The known sets of the grid's kind, those nearest to it at this step first. */
function comparisons({ meaning, states }: Grid, step: number, { sets }: Truth): Comparison[] {
  const cells = latestAt(states, step)?.cells;
  if (meaning === undefined || cells === undefined || cells.includes(undefined)) return [];
  const all = sets.flatMap(({ kind, cells: known, shown }) => {
    if (kind !== meaning.kind || shown === undefined) return [];
    const members = new Set(known);
    const differing = cells.flatMap((value, cell) =>
      ((value === meaning.value) !== meaning.isOthers) === members.has(cell) ? [] : [cell],
    );
    return [{ shown, differing }];
  });
  return all.sort((a, b) => a.differing.length - b.differing.length);
}

/** Marks refer to the scene that is drawn. But a right program's grids may be one scene apart, with no fault in either. */
function inScene(all: readonly Comparison[], scene: number): Comparison | undefined {
  return all.find(({ shown, differing }) => Math.abs(shown.scene - scene) <= (differing.length === 0 ? 1 : 0));
}

/** A grid that ends as the puzzle began, such as the input, says nothing of which scene the program has reached. */
function isStill(grid: Grid, truth: Truth): boolean {
  const [nearest] = comparisons(grid, Number.POSITIVE_INFINITY, truth);
  return nearest?.shown.scene === 0 && nearest.differing.length === 0;
}

export class Replay implements Slides {
  readonly length: number;
  readonly shape: Shape;
  readonly partsAt = undefined;
  readonly keySteps: readonly number[];
  readonly trackCount: number;
  readonly stripLength = 4;
  readonly legend: readonly CellStyle[];
  /** For each step of the replay, its step of the trace. */
  readonly traceSteps: readonly number[];
  readonly #run: TracedRun;
  readonly #layout: Layout;
  readonly #chosen: Cell | undefined;
  readonly #lines: readonly string[];
  readonly #queueStyles: readonly CellStyle[];

  constructor(run: TracedRun, all: Layout, { by, chosen }: ReplayOptions) {
    const layout = { ...all, grids: all.grids.slice(0, MAX_GRIDS), queues: all.queues.slice(0, MAX_QUEUES) };
    const { grids, queues, versions } = layout;
    const last = run.trace.steps.length - 1;
    const queueVersions = queues
      .flatMap(({ variable }) => versions.get(variable) ?? [])
      .filter(({ value }) => value !== null);
    const changes = new Set([...grids.flatMap(({ states }) => states), ...queueVersions].map(({ step }) => step));
    const isKey = (step: number): boolean => step === last || changes.has(step);
    this.traceSteps = range(0, last).filter((step) => by === "line" || changes.size === 0 || isKey(step));
    this.length = this.traceSteps.length;
    this.keySteps = by === "line" ? range(0, last).filter(isKey) : [...new Set([0, this.length - 1])];
    this.shape = run.truth.shape;
    this.trackCount = Math.max(grids.length, Math.min(queues.length, 1)) + 1;
    this.#run = run;
    this.#layout = layout;
    this.#chosen = chosen;
    this.#lines = run.source.text.split("\n").map((line) => escapeControls(line.trimEnd().replaceAll("\t", "    ")));
    const values = new Set(grids.flatMap(({ states }) => states.flatMap(({ cells }) => cells)));
    const { symbols, styles, landmarks } = run.truth;
    this.#queueStyles = queues.map(({ name }, index) => queueStyle(name, index, [...styles, landmarks.style]));
    const used = [
      ...[...values].map((value) => valueStyle(value, symbols)),
      ...this.#queueStyles,
      ...Object.values(MARKS),
      ...styles,
      landmarks.style,
    ];
    // A page gets its styles as JSON, in which one style may be two objects.
    this.legend = [...new Map(used.map((style) => [`${style.glyph} ${style.name.en}`, style])).values()];
  }

  /** The first step of the replay that is not before a step of the trace. */
  stepAt(traceStep: number): number {
    return this.traceSteps.findLastIndex((step) => step < traceStep) + 1;
  }

  at(index: number, fit: Shape | View): Slide {
    const view = "region" in fit ? fit : scaledView(this.shape, fit);
    const step = this.traceSteps[index];
    const { trace, source, ending, truth } = this.#run;
    const { grids } = this.#layout;
    const { line, skipped } = trace.steps[step];
    const queues = this.#queuesAt(step);
    const compared = grids.map((grid) => comparisons(grid, step, truth));
    const still = grids.map((grid) => isStill(grid, truth));
    const scene = compared.flatMap((all, at) => (still[at] ? [] : all)).at(0)?.shown.scene ?? 0;
    const comparisonOf = (at: number): Comparison | undefined =>
      still[at] && scene > 0
        ? compared[at].find(({ differing }) => differing.length === 0)
        : inScene(compared[at], scene);
    const drawn = grids.map((grid, at) => this.#gridAt(grid, step, view, comparisonOf(at)));
    // With no grid, the queues are drawn on the puzzle as it was given.
    const own = drawn.length === 0 && queues.length > 0 ? [this.#sceneFrame(0, view, toText(""))] : drawn;
    for (const { style, cells } of queues)
      own[0].picture.mark(
        style,
        cells.map((cell) => cellAt(cell, truth.shape.columns)),
      );
    for (const { picture, changed } of drawn) picture.mark(MARKS.changed, changed);
    const frames = [...own, this.#sceneFrame(scene, view, TRUTH_TITLE)];
    const chosen = this.#chosen;
    for (const { picture } of frames) picture.mark(MARKS.chosen, chosen ? [chosen] : []);
    const remarks = [
      variablesText(this.#layout, new Set([...grids, ...this.#layout.queues].map(({ variable }) => variable)), step),
      ...queues.flatMap(({ name, outside }) => (outside > 0 ? [outsideText(name, outside)] : [])),
      ...(skipped > 0 ? [skippedText(skipped)] : []),
      ...(chosen
        ? grids.map((grid) => historyText(grid, chosen, truth.shape.columns, trace, (at) => this.stepAt(at) + 1))
        : []),
      ...(index === this.length - 1 ? [ending] : []),
    ];
    return {
      number: index + 1,
      total: this.length,
      isKey: false,
      note: undefined,
      frames,
      program: {
        file: escapeControls(source.name),
        lines: this.#lines,
        line,
        queues: queues.map(({ style, cells }): Queue => queueOf(style, cells, truth.shape.columns)),
        remarks,
      },
    };
  }

  #queuesAt(step: number): { name: string; style: CellStyle; cells: number[]; outside: number }[] {
    return this.#layout.queues.map(({ name, variable, placement }, index) => {
      const { value = null } = latestAt(this.#layout.versions.get(variable) ?? [], step) ?? {};
      const all = queuedCells(value, placement).map((cell) => indexOf(cell, this.shape));
      const cells = all.filter((cell) => cell !== undefined);
      return { name, style: this.#queueStyles[index], cells, outside: all.length - cells.length };
    });
  }

  #gridAt(
    grid: Grid,
    step: number,
    view: View,
    comparison: Comparison | undefined,
  ): LessonFrame & { picture: FrameBuilder; changed: Cell[] } {
    const { truth } = this.#run;
    const { columns } = this.shape;
    const state = latestAt(grid.states, step);
    const styles = range(0, this.shape.rows * columns - 1).map((cell) => valueStyle(state?.cells[cell], truth.symbols));
    const backgrounds = [...new Set(styles)];
    const picture = new FrameBuilder(view, backgrounds, (row, column) =>
      backgrounds.indexOf(styles[row * columns + column]),
    );
    const { shown, differing = [] } = comparison ?? {};
    const changed = state?.step === step ? changedCells(grid, grid.states.indexOf(state)) : [];
    return {
      title: toText(escapeControls(grid.name)),
      picture: picture.mark(
        MARKS.differs,
        differing.map((cell) => cellAt(cell, columns)),
      ),
      caption: shown ? differenceText(differing.length, shown.name) : toText(""),
      counters: [],
      queues: [],
      // A grid that has just been made is new all over, and marks would only hide it.
      changed: changed.length < styles.length ? changed.map((cell) => cellAt(cell, columns)) : [],
    };
  }

  #sceneFrame(scene: number, view: View, title: Text): LessonFrame & { picture: FrameBuilder } {
    const { scenes, styles, landmarks, arrows, shape } = this.#run.truth;
    const { caption, background } = scenes[scene];
    const picture = new FrameBuilder(view, styles, (row, column) => background[row * shape.columns + column]);
    picture.mark(
      landmarks.style,
      landmarks.cells.map((cell) => cellAt(cell, shape.columns)),
    );
    for (const { style, from, to } of arrows)
      picture.arrow(style, cellAt(from, shape.columns), cellAt(to, shape.columns));
    return { title, picture, caption, counters: [], queues: [] };
  }
}
