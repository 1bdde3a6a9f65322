/**
 * Turns the gzipped program into a response that WebAssembly will compile.
 * @param {ReadableStream} gzipped
 */
export function unpack(gzipped) {
  const headers = { "Content-Type": "application/wasm", "X-Unpacked": "true" };
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip")), { headers });
}
