type NumberArray = Uint8Array | Uint16Array | Int32Array | Uint32Array;

const GROWTH = 8;

/**
 * `array`, or a longer copy with room for `needed` items. Storage follows the data seen, never what a header
 * promises; but lengths are the `final` one divided by powers of eight, so that the copies left behind add up
 * to a seventh of it.
 */
export function withRoom<T extends NumberArray>(array: T, needed: number, final: number): T {
  if (needed <= array.length) return array;
  let length = Math.max(final, needed);
  while (length / GROWTH >= Math.max(needed, 256)) length = Math.ceil(length / GROWTH);
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}
