// Undoes the packing of build/internal/site/pack.go.
import startDecoder, { decompress } from "brotli-dec-wasm/web";

/**
 * Turns the packed program into a response that WebAssembly will compile.
 * @param {ReadableStream} packed
 * @param {number} decoderSize of the Brotli decoder that comes first, or 0 if the program is only gzipped
 */
export async function unpack(packed, decoderSize) {
  const content = packed.pipeThrough(new DecompressionStream("gzip"));
  const program = decoderSize ? await decodeBrotli(content, decoderSize) : content;
  return new Response(program, { headers: { "Content-Type": "application/wasm", "X-Unpacked": "true" } });
}

/** @param {ReadableStream} content @param {number} decoderSize */
async function decodeBrotli(content, decoderSize) {
  const bytes = new Uint8Array(await new Response(content).arrayBuffer());
  await startDecoder({ module_or_path: bytes.subarray(0, decoderSize) });
  return /** @type {Uint8Array<ArrayBuffer>} */ (decompress(bytes.subarray(decoderSize)));
}
