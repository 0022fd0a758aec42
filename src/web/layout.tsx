// What every mode has: the changed rules and the scores, the board, and the panel beside it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../core/index.js";
import { Button } from "./controls.js";
import { rulesText } from "./model/remarks.js";
import { isEmbedded, say } from "./reader.js";
import type { Saved } from "./share/save.js";
import { Share } from "./share/share.js";
import { dispatch, opened, present } from "./state.js";
import { OtherBoards } from "./store/other-boards.js";
import { WORDS } from "./words.js";

interface Props {
  /** The board, and what belongs right beside it. */
  readonly boardArea: ComponentChildren;
  readonly scores?: readonly (readonly [name: Text, value: string])[];
  readonly legend: ComponentChildren;
  readonly saved: Saved | undefined;
  /** For a mode that needs another layout. */
  readonly className?: string;
  /** The panel, which an embed leaves out. */
  readonly children: ComponentChildren;
}

function ChangedRules(): JSX.Element | null {
  const { changedRules } = opened.value;
  if (changedRules.length === 0) return null;
  return (
    <div class="rules">
      <p>
        <strong>{say(WORDS.changedRules)}</strong> {say(rulesText(changedRules))}
      </p>
      <Button label={WORDS.resetRules} onClick={() => dispatch({ name: "resetRules" })} />
    </div>
  );
}

export function Layout({ boardArea, scores, legend, saved, className, children }: Props): JSX.Element {
  const main = useRef<HTMLElement>(null);
  // On a phone, the controls that bring another board are far below it.
  useLayoutEffect(() => {
    const isAnother = ["link", "paste", "load", "level", "example"].includes(present.value.cause);
    const top = main.current?.getBoundingClientRect().top ?? 0;
    if (isAnother && top < 0 && !isEmbedded) window.scrollBy(0, top - 8);
  }, [opened.value]);
  return (
    <main class={className} ref={main}>
      <div class="summary">
        <ChangedRules />
        {scores && (
          <dl class="scores">
            {scores.map(([label, value]) => (
              <div key={label.en}>
                <dt>{say(label)}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      <div class="board-area">
        {boardArea}
        {isEmbedded && legend}
      </div>
      {!isEmbedded && (
        <div class="panel">
          {children}
          {legend}
          <Share saved={saved} />
          <OtherBoards />
        </div>
      )}
    </main>
  );
}
