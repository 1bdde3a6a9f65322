// Passphrase encryption. Sealed bytes are the salt, the nonce, then the AES-GCM ciphertext.

const saltSize = 16;
const headSize = saltSize + 12;

/** @param {Uint8Array<ArrayBuffer>} plain @param {string} passphrase */
export async function encrypt(plain, passphrase) {
  const head = crypto.getRandomValues(new Uint8Array(headSize));
  const body = await crypto.subtle.encrypt(gcm(head), await key(passphrase, head), plain);
  return new Uint8Array(await new Blob([head, body]).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} sealed @param {string} passphrase */
export async function decrypt(sealed, passphrase) {
  const secret = await key(passphrase, sealed);
  try {
    return new Uint8Array(await crypto.subtle.decrypt(gcm(sealed), secret, sealed.subarray(headSize)));
  } catch {
    throw new DOMException("", "PassphraseError");
  }
}

/** @param {Uint8Array<ArrayBuffer>} head */
function gcm(head) {
  return { name: "AES-GCM", iv: head.subarray(saltSize, headSize) };
}

/** @param {string} passphrase @param {Uint8Array<ArrayBuffer>} head */
async function key(passphrase, head) {
  // Keyboards differ in how they compose «й» and «ё».
  const words = new TextEncoder().encode(passphrase.normalize("NFC"));
  const material = await crypto.subtle.importKey("raw", words, "PBKDF2", false, ["deriveKey"]);
  const stretch = { name: "PBKDF2", hash: "SHA-256", iterations: 600_000, salt: head.subarray(0, saltSize) };
  return crypto.subtle.deriveKey(stretch, material, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
}
