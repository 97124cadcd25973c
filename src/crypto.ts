import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes));
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** For text as short as a name or an id, calling WebCrypto costs more than the hash itself. */
export function sha256(text: string): Uint8Array {
  return digest(utf8ToBytes(text));
}

export async function hmac(
  hash: "SHA-1" | "SHA-256",
  secret: string,
  data: Uint8Array,
): Promise<Uint8Array> {
  const algorithm = { name: "HMAC", hash };
  const key = await crypto.subtle.importKey("raw", utf8ToBytes(secret), algorithm, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, data));
}

/** Compares digests, so that the time taken says nothing about either secret. */
export function isSameSecret(given: string, expected: string): boolean {
  return bytesToHex(sha256(given)) === bytesToHex(sha256(expected));
}
