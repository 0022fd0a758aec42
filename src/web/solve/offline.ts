// The site's service worker. It keeps the latest page for when the host cannot be reached. runtimes.ts keeps the rest.
interface FetchEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  readonly registration: { readonly scope: string };
  addEventListener(name: "install" | "fetch", listener: (event: FetchEvent) => void): void;
};

const { scope } = self.registration;
const pages = (): Promise<Cache> => caches.open("gridglow-page");

async function page(request: Request): Promise<Response> {
  try {
    const response = await fetch(request);
    const copy = response.clone();
    // A full disk must not cost the reader the page.
    if (response.ok)
      pages()
        .then((cache) => cache.put(scope, copy))
        .catch(() => {});
    return response;
  } catch {
    return (await (await pages()).match(scope)) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(pages().then((cache) => cache.add(scope))));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.mode === "navigate" && [scope, `${scope}index.html`].includes(address))
    event.respondWith(page(event.request));
});

export {};
