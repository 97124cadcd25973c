import { hmac, sha256, toBase64, toHex, utf8 } from "../crypto";

// Saves are found by these keys, so none may ever change. The prefixes keep the two kinds apart.

/** Needs no secret, so that a first deploy works with no set-up. */
export async function keyForName(name: string): Promise<string> {
  return `name:${toHex(await sha256(name.toLowerCase()))}`;
}

/** There are few enough phone numbers to try them all against a hash without a secret. */
export async function keyForPhone(identity: string, phoneSecret: string): Promise<string> {
  return `phone:${toHex(await hmac("SHA-256", phoneSecret, utf8(identity)))}`;
}

/** Twelve characters that stand in a record for an id of any length. */
export async function shortId(id: string): Promise<string> {
  return toBase64((await sha256(id)).subarray(0, 9));
}
