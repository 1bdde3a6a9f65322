/** Go's own loader, which the build takes from the toolchain. */
declare module "wasm_exec" {}

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The bridge that main.js makes. */
declare const metro: { pending: number };

// The build defines the rest.

/** The source of workers/job.js. */
declare const JOB_WORKER: string;
declare const VERSION: string;
/** The SHA-256 of each file of the site, by path. */
declare const FILES: Record<string, string>;
/** See unpack.js. */
declare const DECODER_SIZE: number;
