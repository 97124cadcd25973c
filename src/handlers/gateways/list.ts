import type { Courier } from "../../player/outbox";
import type { Settings } from "../../settings";
import type { Gateway } from "../gateway";
import { africasTalkingUssd } from "./africastalking";
import { androidSms } from "./android";
import { telnyxSms } from "./telnyx";
import { twilioSms } from "./twilio-sms";
import { twilioVoice } from "./twilio-voice";
import { webhook } from "./webhook";

export const GATEWAYS: Gateway[] = [
  webhook,
  twilioSms,
  twilioVoice,
  telnyxSms,
  androidSms,
  africasTalkingUssd,
];

/** Sends each letter through the gateway that its text came in by. */
export function courierFor(settings: Settings): Courier {
  return async (letter, signal) => {
    const gateway = GATEWAYS.find(({ name }) => name === letter.gateway);
    return gateway?.send?.(letter, settings, signal) ?? { result: "refused" };
  };
}
