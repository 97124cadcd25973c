import { concatBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";

import { parseJson } from "../json";
import { type AppContext, Refusal } from "./http";

const MAX_BODY_BYTES = 64 * 1024;

/** A body left unread makes the runtime drop the connection, often before the refusal is seen. */
const MAX_DISCARDED_BYTES = 16 * 1024 * 1024;

const decoder = new TextDecoder();

/** Reads a whole body. Bytes past the limit are counted and thrown away, never held. */
export async function readBody(request: Request): Promise<Uint8Array> {
  if (!request.body) return new Uint8Array();
  const declared = Number(request.headers.get("Content-Length") ?? Number.NaN);
  if (declared <= MAX_BODY_BYTES) return new Uint8Array(await request.arrayBuffer());

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    if (size > MAX_DISCARDED_BYTES) break;
  }
  if (size > MAX_BODY_BYTES) throw new Refusal(413, "The request's body is over 64 KB.");
  return concatBytes(...chunks);
}

export function bodyText(c: AppContext): string {
  return decoder.decode(c.var.body);
}

export function hasContentType(c: AppContext, mediaType: string): boolean {
  return c.req.header("Content-Type")?.toLowerCase().includes(mediaType) ?? false;
}

export function formBody(c: AppContext): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(bodyText(c)));
}

export function jsonBody(c: AppContext): unknown {
  const json = parseJson(bodyText(c));
  if (json === undefined) throw new Refusal(400, "The body is not valid JSON.");
  return json;
}

/** Checks a request's fields. A refusal names the field and never quotes it. */
export function readFields<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  given: unknown,
): Fields {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  const cause = field ? `The field "${field}" is missing or wrong.` : "The body is not an object.";
  throw new Refusal(400, cause);
}

/** A sender, an id or the like: never empty, and short enough to keep. */
export const NameFieldSchema = v.pipe(v.string(), v.regex(/\S/), v.maxLength(256));
