// The service worker. `seal.mjs` puts BUILD and FILES above it.
//
// Every file of code is named by its contents, so a page can only ever be given its own build's. A new build takes over for
// the next visit, while an open page goes on with the cache that it began with.
const PREFIX = `unscripted ${registration.scope} `;
const CACHE = PREFIX + BUILD;

// If the site changes half-way through, a file fails its check, and the build that was here before stays.
async function install() {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await skipWaiting();
}

// Older builds go once no page is left that could be using one.
async function tidy(arriving) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.some((page) => page.id !== arriving && page.url.startsWith(registration.scope))) return;
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(own.slice(0, own.indexOf(CACHE)).map((name) => caches.delete(name)));
}

async function answer(request) {
  const isPage =
    request.mode === "navigate" &&
    [registration.scope, `${registration.scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  const own = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(tidy(event.resultingClientId));
});
