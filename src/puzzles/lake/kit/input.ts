/** A lake and its rule, as plain data. */
export interface LakeInput {
  readonly rows: readonly string[];
  readonly diagonal: boolean;
}

export function lakeOf(rows: readonly string[]): LakeInput {
  return { rows, diagonal: false };
}

export function writeLake({ rows }: LakeInput): string {
  return `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
}
