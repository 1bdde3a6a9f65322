// A Web Worker that runs one Go job. The program finds it in metroJob, and posts its own reports.
import "wasm_exec";

addEventListener("message", async ({ data: { program, job, input } }) => {
  Object.assign(globalThis, { metroJob: { job, input } });
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (program), go.importObject));
    postMessage(["failed", "the program has exited"]); // unheard if the job has ended properly
  } catch (error) {
    postMessage(["failed", String(error)]);
  }
});
