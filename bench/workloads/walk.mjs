// A barn with far more rooms than switches. Random switches would leave the search in its first room.

/**
 * Each room of a walk through the top half lights the next one. A tenth of the switches, spread along the walk,
 * light rooms all over the bottom half. No room is lit twice, so the answer is `switches + 1`.
 */
export function* walk(switches, draw, side) {
  const half = Math.floor(side / 2);
  const steps = switches - Math.floor(switches / 10);
  const shortest = Math.ceil(steps / (half - 1));
  if (!(half > 1 && shortest + 8 < half)) throw new Error(`${switches} switches do not fit a barn of side ${side}`);

  // One straight run in each row, so the walk never meets itself.
  const rooms = [];
  for (let x = 1, y = 1; rooms.length <= steps; x++) {
    const length = shortest + draw(8);
    const step = y + length <= side && (y <= length || draw(4) > 0) ? 1 : -1;
    for (let i = 0; i < length; i++, y += step) rooms.push(`${x} ${y}`);
    y -= step;
  }
  const lines = Array.from({ length: steps }, (_, i) => `${rooms[i]} ${rooms[i + 1]}\n`);

  const distant = new Set();
  while (distant.size < switches - steps) distant.add(`${side - draw(half)} ${1 + draw(side)}`);
  for (const room of distant) lines.push(`${rooms[draw(steps)]} ${room}\n`);

  for (let i = lines.length - 1; i > 0; i--) {
    const j = draw(i + 1);
    [lines[i], lines[j]] = [lines[j], lines[i]];
  }
  yield `${side} ${switches}\n`;
  for (let i = 0; i < lines.length; i += 4096) yield lines.slice(i, i + 4096).join("");
}
