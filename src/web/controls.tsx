// Small parts that every mode uses.
import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Look, Picture } from "../core/frame.js";
import type { Text } from "../core/words.js";
import { BoardPainter } from "../render/svg-board.js";
import { type Box, type Camera, clamp } from "./camera.js";
import type { History } from "./history.js";
import { isEmbedded, say } from "./state.js";
import { WORDS } from "./words.js";

const ICONS = {
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  play: "M8 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  previousKey: "M7 6v12M17 6l-6 6 6 6",
  nextKey: "M17 6v12M7 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
  theme: "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zv16M12 8h6.9M12 12h8M12 16h6.9",
} as const;

interface ButtonProps {
  readonly label: Text;
  readonly icon?: keyof typeof ICONS;
  readonly isMain?: boolean;
  readonly isOff?: boolean;
  readonly onClick: () => void;
}

/** One that is off keeps the keyboard's focus, where a disabled one would drop it. */
export function Button({ label, icon, isMain, isOff, onClick }: ButtonProps): JSX.Element {
  const name = icon && say(label);
  return (
    <button
      type="button"
      class={`${icon ? "icon" : ""} ${isMain ? "main" : ""}`}
      aria-label={name}
      title={name}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
    >
      {icon ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      ) : (
        say(label)
      )}
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: Text;
  readonly value: Value;
  readonly choices: readonly (readonly [Value, Text, Look?])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{say(label)}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {say(name)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Segments<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={say(label)}>
      {choices.map(([choice, name, look]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {look && <Swatch look={look} />}
          {say(name)}
        </button>
      ))}
    </fieldset>
  );
}

interface NumberProps {
  readonly label: Text;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

export function NumberField({ label, value, least, most, onChange }: NumberProps): JSX.Element {
  // The field is set only when the value changes, so that a redraw does not undo what is being typed.
  const element = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (element.current) element.current.value = String(value);
  }, [value]);
  const commit = (field: HTMLInputElement): void => {
    const wanted = Number.isNaN(field.valueAsNumber) ? value : clamp(Math.round(field.valueAsNumber), least, most);
    field.value = String(value);
    if (wanted !== value) onChange(wanted);
  };
  return (
    <label class="field">
      <span>{say(label)}</span>
      <input ref={element} type="number" min={least} max={most} onChange={(event) => commit(event.currentTarget)} />
    </label>
  );
}

export function UndoRedo({ history }: { history: Omit<History<unknown>, "remember"> }): JSX.Element {
  return (
    <span class="row">
      <Button icon="undo" label={WORDS.undo} isOff={!history.canUndo} onClick={history.undo} />
      <Button icon="redo" label={WORDS.redo} isOff={!history.canRedo} onClick={history.redo} />
    </span>
  );
}

/** A board as it is on the screen, so that a swatch can match it. */
interface Shown {
  readonly picture: Picture;
  readonly camera: Camera;
}

export function Swatch({ look, shown }: { look: Look; shown?: Shown }): JSX.Element {
  const painter = new BoardPainter();
  if (shown) painter.matchSwatchesTo(shown.picture, shown.camera.zoom);
  const body = painter.swatch(look, 0, 0, 24);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" stroke-linecap="round">${painter.definitions()}${body}</svg>`;
  return <img class="swatch" alt="" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}

export function Legend({ looks, shown }: { looks: readonly Look[]; shown: Shown }): JSX.Element {
  return (
    <ul class="legend" aria-label={say(WORDS.legend)}>
      {looks.map((look) => (
        <li key={look.name.en}>
          <Swatch look={look} shown={shown} />
          {say(look.name)}
        </li>
      ))}
    </ul>
  );
}

export function Zoom({ camera }: { camera: Camera }): JSX.Element | null {
  if (!camera.isMovable) return null;
  return (
    <span class="row">
      <Button icon="zoomOut" label={WORDS.zoomOut} onClick={() => camera.zoomBy(1 / 2)} />
      <Button icon="zoomIn" label={WORDS.zoomIn} onClick={() => camera.zoomBy(2)} />
    </span>
  );
}

const BOARD_GAP = 16;

/** The room for each of `count` boards side by side in an element, less some `spare` height. */
export function useBox(count = 1, spare = 0): [RefObject<HTMLDivElement | null>, Box] {
  const element = useRef<HTMLDivElement>(null);
  const room = useSignal<Box>({ width: 320, height: 320 });
  useLayoutEffect(() => {
    const measure = (): void => {
      const height = Math.min(Math.max(window.innerHeight - (isEmbedded ? 190 : 230) - spare, 220), 620);
      const width = element.current?.clientWidth || room.peek().width;
      if (width !== room.peek().width || height !== room.peek().height) room.value = { width, height };
    };
    measure();
    window.addEventListener("resize", measure);
    return () => window.removeEventListener("resize", measure);
  });
  return [element, { width: (room.value.width - (count - 1) * BOARD_GAP) / count, height: room.value.height }];
}
