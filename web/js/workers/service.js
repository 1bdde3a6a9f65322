// The service worker. It holds one whole version of the site, and serves only that.
import { unpack } from "../unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const family = `metro2019 ${scope} `;
const cacheName = family + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(worker.skipWaiting());
  if (event.data === "version") event.ports[0].postMessage(VERSION);
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path)) event.respondWith(serve(path, event.request));
});

/** Installs nothing unless every file is here and is the one that this version was built with. */
async function precache() {
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(verified));
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path, i) => cache.put(scope + path, responses[i])));
}

async function takeOver() {
  // A newer version may be filling its own cache; the next takeover tidies up.
  if (!worker.registration.installing) {
    const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all(old.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/** @param {string} path @param {Request} request */
async function serve(path, request) {
  const cached = await caches.match(scope + path, { cacheName });
  if (cached) return cached;
  // The browser has evicted the cache: fill it again if the host still has this version.
  precache().catch(() => {});
  return fetch(request);
}

/** @param {string} path */
async function verified(path) {
  // The first visit has just fetched the program, so try the browser's own cache first.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(scope + path, { cache });
    const body = await response.blob();
    if ((await sha256(body)) !== FILES[path]) continue;
    // A new Response also forgets any redirect, which a navigation would refuse.
    return path.endsWith(".wasm.bin") ? unpack(body.stream(), DECODER_SIZE) : new Response(body);
  }
  throw new Error(`${path} is not of version ${VERSION}`);
}

/** @param {Blob} body */
async function sha256(body) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
