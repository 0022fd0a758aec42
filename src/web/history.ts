import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export interface History<State> {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Notes the present state as one to come back to. */
  remember(state: State): void;
  undo(): void;
  redo(): void;
}

/** Undo and redo for a state that the caller holds, with the usual keys. */
export function useHistory<State>(present: State, restore: (state: State) => void): History<State> {
  const past = useSignal<readonly State[]>([]);
  const future = useSignal<readonly State[]>([]);
  const travel = (from: typeof past, to: typeof past): void => {
    if (from.value.length === 0) return;
    restore(from.value[from.value.length - 1]);
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, present]];
  };
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isTyping(event)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) travel(future, past);
      else travel(past, future);
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
  return {
    canUndo: past.value.length > 0,
    canRedo: future.value.length > 0,
    remember(state) {
      [past.value, future.value] = [[...past.value, state], []];
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
}

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
}
