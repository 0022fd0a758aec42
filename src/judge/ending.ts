const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs `cleanUp` once: when the returned function is called, or the process exits, or a signal ends it. */
export function onAnyEnd(cleanUp: () => void): () => void {
  const finish = (): void => {
    process.off("exit", finish);
    for (const signal of ENDING_SIGNALS) process.off(signal, die);
    cleanUp();
  };
  const die = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  process.on("exit", finish);
  for (const signal of ENDING_SIGNALS) process.on(signal, die);
  return finish;
}
