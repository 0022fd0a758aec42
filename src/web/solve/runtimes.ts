// Fetches a language's runtime from the site, and keeps it in the browser's cache.
import { signal } from "@preact/signals";
import { InputError, sentences, toText } from "../../core/index.js";
import type { Runtime } from "../../judge/browser/languages.js";
import type { Files } from "../../judge/browser/sandbox/protocol.js";
import { manifest } from "./site-data.js";
import { SOLVE_WORDS } from "./words.js";

/** For each runtime on its way, the bytes that have come. */
export const downloads = signal<Partial<Record<Runtime, number>>>({});

export function bytesOf(runtime: Runtime): number {
  return manifest[runtime]?.reduce((sum, { bytes }) => sum + bytes, 0) ?? 0;
}

/** A page without HTTPS has no cache, and a browser may forbid or fill it. The site then works, but not offline. */
async function withCache<Result>(use: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use(await caches.open("gridglow-runtimes"));
  } catch {
    return undefined;
  }
}

/** Each file is gzipped. So a damaged one is noticed, and is not kept. */
function unpacked(packed: Blob): Promise<Blob> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function fileAt(path: string, onBytes: (count: number) => void): Promise<Blob> {
  const kept = await withCache(async (cache) => {
    const response = await cache.match(path);
    return response && unpacked(await response.blob());
  });
  if (kept) return kept;
  onBytes(0);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next): void {
      onBytes(piece.length);
      next.enqueue(piece);
    },
  });
  const packed = await new Response(response.body?.pipeThrough(counter)).blob();
  const file = await unpacked(packed);
  await withCache((cache) => cache.put(path, new Response(packed)));
  return file;
}

/** @throws {InputError} if any file cannot be had. */
export async function filesOf(runtime: Runtime): Promise<Files> {
  if (location.protocol === "file:") throw new InputError(SOLVE_WORDS.needsHost);
  const onBytes = (count: number): void => {
    downloads.value = { ...downloads.value, [runtime]: (downloads.value[runtime] ?? 0) + count };
  };
  // Every file is waited for, or one that outlasts a failure would bring the progress bar back.
  const results = await Promise.allSettled(
    (manifest[runtime] ?? []).map(async ({ name, path }) => [name, await fileAt(path, onBytes)] as const),
  );
  downloads.value = { ...downloads.value, [runtime]: undefined };
  return Object.fromEntries(
    results.map((result) => {
      if (result.status === "fulfilled") return result.value;
      throw new InputError(sentences(SOLVE_WORDS.notDownloaded, toText(`(${result.reason})`)));
    }),
  );
}

/** Keeps the page for offline use, and drops the runtimes that an earlier build of this site had. */
export async function prepareOffline(): Promise<void> {
  await withCache(async (cache) => {
    const addressOf = (path: string): string => new URL(path, location.href).href;
    const wanted = Object.values(manifest).flatMap((files) => files.map(({ path }) => addressOf(path)));
    for (const { url } of await cache.keys())
      if (url.startsWith(addressOf("runtimes/")) && !wanted.includes(url)) await cache.delete(url);
    await navigator.serviceWorker.register("offline.js");
  });
}
