import type { Screen } from "../screen";
import { smsPages, ussdPages } from "./sms";
import { speechText } from "./speech";
import { terminalText } from "./terminal";

export const FORMATS = ["terminal", "sms", "speech", "ussd"] as const;
export type Format = (typeof FORMATS)[number];

/** A screen as the pages of one format. Only SMS and USSD ever have more than one. */
export function renderPages(screen: Screen, format: Format, maxSegments: number): string[] {
  switch (format) {
    case "terminal":
      return [terminalText(screen)];
    case "speech":
      return [speechText(screen)];
    case "sms":
      return smsPages(screen, maxSegments);
    case "ussd":
      return ussdPages(screen);
  }
}
