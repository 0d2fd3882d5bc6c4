// The service worker. `seal.mjs` puts BUILD and FILES above it.
//
// Every file of code is named by its contents, so a page can only ever be given its own build's. A new build takes over for
// the next visit, while an open page goes on with the cache that it began with.
const PREFIX = `unscripted ${registration.scope} `;
const CACHE = PREFIX + BUILD;

// Hosts have the page at one of these addresses or both, and may redirect either to the other.
const [FOLDER, INDEX] = ["./", "index.html"].map((path) => new URL(path, registration.scope).href);

// The answer is copied because a browser will not show a page that remembers having been redirected.
async function checked(address, integrity) {
  const response = await fetch(address, { integrity, cache: "no-cache" });
  return new Response(await response.blob(), { headers: response.headers });
}

// An address that the host lacks leads to the other, so that a link made from the address bar works for everyone.
async function pageAt(integrity) {
  const tries = [FOLDER, INDEX].map((address) => checked(address, integrity));
  await Promise.any(tries);
  const [folder, index] = await Promise.allSettled(tries);
  return [
    [FOLDER, folder.value ?? Response.redirect(INDEX)],
    [INDEX, index.value ?? Response.redirect(FOLDER)],
  ];
}

// If the site changes half-way through, a file fails its check, and the build that was here before stays.
async function install() {
  const fetched = Object.entries(FILES).map(async ([path, integrity]) =>
    path === "index.html" ? pageAt(integrity) : [[path, await checked(path, integrity)]],
  );
  const files = (await Promise.all(fetched)).flat();
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  await skipWaiting();
}

// Older builds go once no page is left that could be using one.
async function tidy(arriving) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.some((page) => page.id !== arriving && page.url.startsWith(registration.scope))) return;
  const own = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(own.slice(0, own.indexOf(CACHE)).map((name) => caches.delete(name)));
}

// A host may shorten the manual's addresses to `manual/` and `manual/tutorial`, and people come back by those.
function inFull(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname + (pathname.endsWith("/") ? "index.html" : ".html");
}

// A visit starts from this build. Only a page that is already open may need a file of an older one.
async function answer(request) {
  const isVisit = request.mode === "navigate";
  const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true, ignoreSearch: isVisit });
  const own = (await kept(request)) ?? (isVisit ? await kept(inFull(request.url)) : undefined);
  const older = own || isVisit ? undefined : await caches.match(request, { ignoreVary: true });
  return own ?? older ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(tidy(event.resultingClientId));
});
