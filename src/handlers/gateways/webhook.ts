import * as v from "valibot";
import { isSameSecret } from "../../crypto";
import { textOf } from "../../player/message";
import { bodyText, formBody, hasContentType, jsonBody, NameFieldSchema, readFields } from "../body";
import type { Gateway } from "../gateway";
import { plainText, Refusal } from "../http";
import { readCaller } from "../phone-number";
import { receiveText } from "../texting";

const TextOrNumberSchema = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

const FieldsSchema = v.object({
  from: v.pipe(TextOrNumberSchema, NameFieldSchema),
  text: TextOrNumberSchema,
  id: v.nullish(TextOrNumberSchema),
});

/** For any gateway that can post a sender and a text, and send on what comes back. */
export const webhook: Gateway = {
  name: "webhook",
  path: "/webhook",
  methods: ["POST"],
  secret: "WEBHOOK_TOKEN",

  async verify(c, token) {
    const given = /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";
    if (isSameSecret(given, token)) return;
    const challenge = { "WWW-Authenticate": "Bearer" };
    throw new Refusal(401, "The bearer token is missing or is not WEBHOOK_TOKEN.", challenge);
  },

  async handle(c) {
    const isJson = hasContentType(c, "json") || bodyText(c).trimStart().startsWith("{");
    const { from, text, id } = readFields(FieldsSchema, isJson ? jsonBody(c) : formBody(c));
    const caller = readCaller(from);
    const outcome = await receiveText(c, webhook, { caller, text, id: id || undefined });
    // A limit's one notice is a text for the player, so it is not an error to the gateway.
    const isError = outcome.kind === "notice" && outcome.status !== 429;
    return plainText(textOf(outcome), isError ? outcome.status : 200);
  },
};
