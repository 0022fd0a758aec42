import { effect, useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Text } from "../core/index.js";
import { Button, Segments } from "./controls.js";
import { EditMode } from "./edit/edit.js";
import { ExplainMode } from "./explain/explain.js";
import { acceptKeys } from "./keys.js";
import { acceptPastes } from "./paste.js";
import { PlayMode } from "./play/play.js";
import { playable } from "./playable.js";
import { isEmbedded, language, say } from "./reader.js";
import { address, pageAddress } from "./share/address.js";
import { MODES } from "./share/link-format.js";
import { start } from "./start.js";
import { choose, isSolving, loaded, notice, settings } from "./state.js";
import { storeTrouble } from "./store/store.js";
import { WORDS } from "./words.js";

/** What a site adds to the page. */
export interface SolveMode {
  readonly name: Text;
  /** Stands where the choice of puzzle does. */
  readonly Picker: () => JSX.Element;
  readonly Screen: () => JSX.Element;
  /** Called once stored work and the address have been opened. */
  start(): void;
  show(isOn: boolean): void;
}

function Header({ solve }: { solve: SolveMode | undefined }): JSX.Element {
  const { theme, mode } = settings.value;
  const isDark = (): boolean => (theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  const modes = MODES.filter((id) => id !== "explain" || loaded.value.lessons).map((id) => [id, WORDS[id]] as const);
  return (
    <header>
      <h1>gridglow</h1>
      {solve && isSolving.value ? (
        <solve.Picker />
      ) : (
        <Segments
          label={WORDS.puzzle}
          value={loaded.value.puzzle.id}
          choices={playable.map(({ puzzle: { id, name } }) => [id, name])}
          onChange={(puzzle) => choose({ puzzle })}
        />
      )}
      <Segments
        label={WORDS.mode}
        value={isSolving.value ? "solve" : mode}
        choices={solve ? [...modes, ["solve", solve.name] as const] : modes}
        onChange={(id) => {
          solve?.show(id === "solve");
          if (id !== "solve") choose({ mode: id });
        }}
      />
      <span class="row settings">
        <Button
          label={WORDS.otherLanguage}
          onClick={() => choose({ language: language.value === "en" ? "ko" : "en" })}
        />
        <Button icon="theme" label={WORDS.theme} onClick={() => choose({ theme: isDark() ? "light" : "dark" })} />
      </span>
    </header>
  );
}

/** An article's reader may know nothing of the puzzle, or of this page. */
function EmbedTitle(): JSX.Element {
  const { name, question } = loaded.value.puzzle;
  return (
    <p class="embed-title">
      <span>
        <strong>{say(name)}</strong>: {say(question)}
      </span>
      <a href={pageAddress() + address.value} target="_blank" rel="noopener">
        {say(WORDS.openFull)}
      </a>
    </p>
  );
}

function Notice({ text, isError, onClose }: { text: Text; isError: boolean; onClose: () => void }): JSX.Element {
  return (
    <p class={isError ? "notice error" : "notice"} role={isError ? "alert" : "status"}>
      <span>{say(text)}</span>
      <Button label={WORDS.dismiss} onClick={onClose} />
    </p>
  );
}

function Notices(): JSX.Element {
  const trouble = storeTrouble.value;
  const closed = useSignal<Text | undefined>(undefined);
  // A trouble that has passed is news again if it comes back.
  if (trouble === undefined) closed.value = undefined;
  return (
    <div class="notices">
      {trouble && trouble !== closed.value && (
        <Notice text={trouble} isError onClose={() => (closed.value = trouble)} />
      )}
      {notice.value && <Notice {...notice.value} onClose={() => (notice.value = undefined)} />}
    </div>
  );
}

function Mode(): JSX.Element {
  const { puzzle, lessons } = loaded.value;
  const { mode } = settings.value;
  const Screen = mode === "edit" ? EditMode : PlayMode;
  return mode === "explain" && lessons ? <ExplainMode key={puzzle.id} lessons={lessons} /> : <Screen key={puzzle.id} />;
}

function App({ solve }: { solve: SolveMode | undefined }): JSX.Element {
  return (
    <>
      {isEmbedded ? <EmbedTitle /> : <Header solve={solve} />}
      {solve && isSolving.value ? <solve.Screen /> : <Mode />}
      <Notices />
    </>
  );
}

export async function startApp(solve?: SolveMode): Promise<void> {
  const browserLanguage = language.value;
  await start();
  acceptKeys();
  if (!isEmbedded) acceptPastes();
  if (!isEmbedded) solve?.start();
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value = settings.value.language ?? browserLanguage;
    root.className = [settings.value.theme, isEmbedded && "embedded"].filter(Boolean).join(" ");
    for (const [name, colour] of Object.entries(loaded.value.colours)) root.style.setProperty(`--${name}`, colour);
  });
  render(<App solve={solve} />, document.getElementById("app") ?? document.body);
}
