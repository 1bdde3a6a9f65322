// Runs named Go jobs in Web Workers. A worker gets its script and the compiled
// program from the page, so it fetches nothing and can't be of another version.

/** @type {WebAssembly.Module} */
let program;
let script = "";

/** @param {WebAssembly.Module} module */
export function useModule(module) {
  program = module;
}

/**
 * Starts a job, and returns the function that stops it.
 * @param {string} job
 * @param {Uint8Array} input
 * @param {(kind: "progress" | "done" | "failed", data: Uint8Array | string) => void} report
 */
export function run(job, input, report) {
  script ||= URL.createObjectURL(new Blob([JOB_WORKER], { type: "text/javascript" }));
  const worker = new Worker(script);
  const stop = () => {
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
  };
  worker.onmessage = ({ data: [kind, data] }) => {
    if (kind !== "progress") stop();
    report(kind, data);
  };
  worker.onerror = (event) => {
    stop();
    report("failed", event.message || "the worker did not start");
  };
  worker.postMessage({ program, job, input });
  return stop;
}
