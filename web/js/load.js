// Fetches and compiles the program. Hosts may serve wasm uncompressed or under
// the wrong type, so it ships packed and is unpacked here.
import { unpack } from "./unpack.js";

const source = /** @type {HTMLElement} */ (document.getElementById("program"));

/** @returns {Promise<WebAssembly.Module>} */
export async function compile() {
  const response = source.dataset.src ? await fetchProgram(source.dataset.src) : embedded();
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  // The service worker keeps it unpacked.
  if (response.headers.has("X-Unpacked")) return WebAssembly.compileStreaming(response);
  const packed = response.body.pipeThrough(progress());
  return WebAssembly.compileStreaming(unpack(packed, Number(source.dataset.decoderSize)));
}

/**
 * Reading the service worker's cache is much quicker than asking that worker for so large a file.
 * The address holds the program's hash, so whichever version cached it has the same one.
 * @param {string} address
 */
async function fetchProgram(address) {
  try {
    const cached = await caches.match(address);
    if (cached) return cached;
  } catch {
    // not HTTPS, or forbidden
  }
  return fetch(address);
}

function embedded() {
  const text = atob(source.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

function progress() {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  bar.max = Number(source.dataset.size);
  return new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
}
