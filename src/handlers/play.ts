import * as v from "valibot";
import { parseJson } from "../json";
import type { Reply } from "../player/exchange";
import type { Format } from "../render/format";
import { terminalBlocks } from "../render/terminal";
import { keyForName, shortId } from "../storage/keys";
import { limitByAddress } from "./address-limit";
import { bodyText, formBody, hasContentType } from "./body";
import { type AppContext, accepts, PRIVATE, plainText, Refusal } from "./http";
import { relayOrApologise } from "./relay";

const NAME = /^[\w.+@-]{1,64}$/;
const OPEN_FORMATS: Format[] = ["terminal", "sms", "speech"];
const JsonLineSchema = v.object({ text: v.string() });

export async function play(c: AppContext): Promise<Response> {
  if (!c.var.settings.OPEN_PLAY) {
    throw new Refusal(404, "Playing by curl or browser is switched off here (OPEN_PLAY).");
  }
  limitByAddress(c);
  const name = readName(c);
  const format = readFormat(c);
  const isMove = c.req.method === "POST";
  const text = isMove ? readLine(c) : "";
  const idempotencyKey = isMove && c.req.header("Idempotency-Key");

  const outcome = await relayOrApologise(c.env, "play", {
    key: keyForName(name),
    channel: "open",
    format,
    id: idempotencyKey ? shortId(idempotencyKey) : undefined,
    input: { kind: "words", text },
  });

  if (outcome.kind === "silence") return plainText("\n");
  if (outcome.kind === "notice") {
    const { text, status, retryAfter } = outcome;
    return plainText(`${text}\n`, status, retryAfter ? { "Retry-After": `${retryAfter}` } : {});
  }
  if (!accepts(c, "application/json")) return plainText(`${outcome.reply.text}\n`);
  return Response.json(jsonView(outcome.reply), { headers: PRIVATE });
}

function readName(c: AppContext): string {
  const name = c.req.param("name") ?? "";
  if (NAME.test(name)) return name;
  throw new Refusal(400, "A name is 1 to 64 letters, digits or -_.+@ characters.");
}

function readFormat(c: AppContext): Format {
  const asked = c.req.query("format")?.toLowerCase() || "terminal";
  const format = OPEN_FORMATS.find((candidate) => candidate === asked);
  if (format) return format;
  throw new Refusal(400, "The format must be terminal, sms or speech.");
}

/** The body is the line as it stands, because curl -d calls everything a form. */
function readLine(c: AppContext): string {
  const body = bodyText(c);
  if (body.startsWith("text=") && hasContentType(c, "x-www-form-urlencoded")) {
    return formBody(c).text ?? "";
  }
  if (!body.trimStart().startsWith("{")) return body;

  const json = parseJson(body);
  if (v.is(JsonLineSchema, json)) return json.text;
  if (!hasContentType(c, "json")) return body;
  throw new Refusal(400, 'A JSON body must be valid and look like {"text": "hit"}.');
}

function jsonView({ text, game, turn, command, view, screen, format }: Reply): object {
  const blocks = format === "terminal" ? terminalBlocks(screen) : undefined;
  return { text, game, turn, command, choices: screen.prompt.choices, view, blocks };
}
