/** A function that computes its value on the first call and keeps it. */
export function once<T>(compute: () => T): () => T {
  let kept: { value: T } | undefined;
  return () => {
    kept ??= { value: compute() };
    return kept.value;
  };
}

/** Items that can be walked any number of times and are never all in memory. */
export function sequence<T>(length: number, itemAt: (index: number) => T): Iterable<T> {
  return {
    *[Symbol.iterator](): Iterator<T> {
      for (let index = 0; index < length; index++) yield itemAt(index);
    },
  };
}

/** A function that computes again only when its argument differs from the last one. */
export function rememberLast<Value>(compute: (text: string) => Value): (text: string) => Value {
  let last: { text: string; value: Value } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, value: compute(text) };
    return last.value;
  };
}

export function* mapped<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To> {
  for (const item of items) yield change(item);
}
