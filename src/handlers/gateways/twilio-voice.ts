import * as v from "valibot";
import type { Input } from "../../player/message";
import { CLOSED_FOR_TODAY } from "../../player/notices";
import { shortId } from "../../storage/keys";
import { MINUTE, SECOND } from "../../time";
import { NameFieldSchema, readFields } from "../body";
import { type Gateway, keyForCaller } from "../gateway";
import { type AppContext, publicBase } from "../http";
import { isAllowedCountry, readCaller } from "../phone-number";
import { relayOrApologise } from "../relay";
import { reserve, spend } from "../spending";
import { twilioFields, verifyTwilio } from "./twilio-request";
import { twiml } from "./twiml";
import { ask, sayGoodbye } from "./voice-verbs";

const FieldsSchema = v.object({
  CallSid: NameFieldSchema,
  From: v.optional(v.string(), ""),
  CallStatus: v.optional(v.string(), ""),
  Digits: v.optional(v.string(), ""),
  SpeechResult: v.optional(v.string(), ""),
});
type Fields = v.InferOutput<typeof FieldsSchema>;

const QueryNumberSchema = v.optional(
  v.pipe(v.string(), v.regex(/^\d{1,12}$/), v.transform(Number)),
);

/** No field of Twilio's tells one turn from the next, so each reply's signed address carries this. */
const ProgressSchema = v.object({
  turn: QueryNumberSchema,
  silences: QueryNumberSchema,
  /** In Unix seconds. */
  began: QueryNumberSchema,
});

const CALL_IS_OVER = ["completed", "busy", "failed", "no-answer", "canceled"];
const FAREWELL = /^(good ?bye|bye|hang up)\W*$/i;
const TIMES_TO_ASK_AGAIN = 2;

const GREETING = "Speak, or use your keys. Star is the menu.";
const NOTHING_HEARD = "I didn't hear anything.";

export const twilioVoice: Gateway = {
  name: "twilio-voice",
  path: "/voice/twilio",
  methods: ["GET", "POST"],
  secret: "TWILIO_AUTH_TOKEN",
  verify: verifyTwilio,

  async handle(c) {
    const fields = readFields(FieldsSchema, twilioFields(c));
    if (CALL_IS_OVER.includes(fields.CallStatus)) return twiml();

    const { settings } = c.var;
    const caller = readCaller(fields.From) ?? {
      identity: `call:${fields.CallSid}`,
      isNumber: false,
    };
    if (!isAllowedCountry(caller, settings)) {
      return sayGoodbye("Sorry, this line does not take calls from your number.");
    }

    const now = Math.floor(Date.now() / SECOND);
    const { turn, silences = 0, began = now } = readFields(ProgressSchema, c.req.query());
    if ((now - began) * SECOND >= settings.MAX_CALL_MINUTES * MINUTE) {
      return sayGoodbye("That is all the time for one call. Your game is saved.");
    }
    if (FAREWELL.test(fields.SpeechResult)) return sayGoodbye("Your game is saved.");
    const input = inputOf(fields);
    const isSilent = turn !== undefined && !input;
    if (isSilent && silences >= TIMES_TO_ASK_AGAIN) {
      return sayGoodbye(`${NOTHING_HEARD} Your game is saved.`);
    }
    if (!(await payForScreen(c, turn === undefined))) return sayGoodbye(CLOSED_FOR_TODAY);

    const outcome = await relayOrApologise(c.env, twilioVoice.name, {
      key: await keyForCaller(c, caller),
      channel: "call",
      format: "speech",
      id: input && turn !== undefined ? shortId(`${fields.CallSid}:${turn}`) : undefined,
      input: input ?? { kind: "words", text: "" },
    });
    if (outcome.kind === "silence") return sayGoodbye("");
    if (outcome.kind === "notice") return sayGoodbye(outcome.text);

    const base = publicBase(c);
    const query = `turn=${(turn ?? 0) + 1}&silences=${isSilent ? silences + 1 : 0}&began=${began}`;
    const opening = turn === undefined ? GREETING : "";
    return ask(isSilent ? NOTHING_HEARD : opening, outcome.reply.screen, {
      base,
      action: `${base}${twilioVoice.path}?${query}`,
    });
  },
};

function inputOf({ Digits, SpeechResult }: Fields): Input | undefined {
  if (Digits !== "") return { kind: "keys", keys: Digits };
  return SpeechResult.trim() === "" ? undefined : { kind: "words", text: SpeechResult };
}

/** A spoken screen counts as one segment of the budget. A call under way is never cut off by it. */
async function payForScreen(c: AppContext, isNewCall: boolean): Promise<boolean> {
  if (!isNewCall) {
    spend(c, 1);
    return true;
  }
  const reservation = await reserve(c, c.var.settings.SMS_SEGMENTS);
  const isOpen = reservation.state === "open";
  spend(c, Number(isOpen), reservation);
  return isOpen;
}
