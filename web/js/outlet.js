// The clipboard, files and links. Each is reached before any wait, while the click still counts.

/** @typedef {{name: string, type: string, data: Uint8Array<ArrayBuffer>}} Outgoing */

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
}

export async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const form = async (/** @type {string} */ type) =>
    item?.types.includes(type) ? (await item.getType(type)).text() : "";
  return { text: await form("text/plain"), html: await form("text/html") };
}

/** @param {Outgoing} file */
export function download({ name, type, data }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: type || "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function canShare() {
  return navigator.canShare?.({ files: [new File([""], "game.txt", { type: "text/plain" })] }) ?? false;
}

/** @param {Outgoing} file */
export async function share({ name, type, data }) {
  try {
    await navigator.share({ files: [new File([data], name, { type })] });
  } catch (error) {
    throw error instanceof Error && error.name === "AbortError" ? new DOMException("", "CancelledError") : error;
  }
}

/** @param {string} url */
export function open(url) {
  if (/^https?:\/\/[^/]/i.test(url) && (URL.canParse?.(url) ?? true)) window.open(url, "_blank", "noopener,noreferrer");
}

/** @param {string} page */
export function openManual(page) {
  const embedded = document.getElementById("manual");
  if (!embedded) {
    window.open(`manual/${page || "index"}.html`, "_blank", "noopener");
    return;
  }
  const address = URL.createObjectURL(new Blob([JSON.parse(embedded.textContent)], { type: "text/html" }));
  window.open(`${address}#${page || "index"}`, "_blank");
}
