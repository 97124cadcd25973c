// Tells a request for no more texts from a move. A request is understood in English, Spanish, French
// and Swahili, whatever the story's language. The patterns have no accents or apostrophes.

import { foldAccents, type Line } from "../text/line";
import { PACKS } from "./packs";
import { withoutPoliteness } from "./politeness";
import { Wording } from "./wording";

const STOP_WORD = "s+t+o+p+ ?(?:all)?|unsubscribe|cancel|end|quit|revoke|opt ?out|arret(?:ez?)?";
const TEXTS = "(?:texts?|messages?|msgs?|sms|texting|txting|messaging|spam|spamming)";
const TO_TEXT = "(?:text|txt|messag|contact|spam|sms|bother)(?:e|ing|ming)?";
const EMPHASIS = "(?: (?:me|us|now|again|any ?more|this number|immediately|already|please|pls))*";

const ENGLISH_STOPS = [
  `(?:${STOP_WORD})(?: (?:${STOP_WORD})){0,9}`,
  `(?:stop|cancel|end|quit|no more)(?: sending)?(?: me)?(?: (?:the|these|this|all|your|my))* (?:${TEXTS}|subscription)`,
  `(?:stop|quit|do not|dont|never) ${TO_TEXT}|stop sending`,
  `i (?:do not|dont) want(?: (?:any|more|these|your))* ${TEXTS}`,
  "(?:unsubscribe|remove|take) me (?:from|off)(?: of)? (?:this|the|your)(?: \\w+)?(?: list)?",
  "remove me|opt me out|leave me alone",
];

const SPANISH_TEXTS = "(?:(?:mas|estos|esos|los|sus|tus) ){0,2}(?:mensajes?|sms|textos?)";
const SPANISH_STOPS = [
  "(?:dar|darme|darse|dame|deme|denme|me doy|me quiero dar) de baja",
  "desuscribir(?:me|se)?|cancelar (?:la |mi )?suscripcion",
  `(?:no|basta de|(?:ya )?no quiero(?: recibir)?|parar|detener|cancelar) ${SPANISH_TEXTS}`,
  `(?:ya )?no me (?:envie|mande)[sn]? (?:${SPANISH_TEXTS}|nada(?: mas)?|mas)`,
  "(?:ya )?no me (?:escriba|moleste|contacte)[sn]?(?: mas)?",
  `(?:dej|par)(?:a|e|en) de (?:escribirme|molestarme|(?:enviar|mandar)(?:me)? ${SPANISH_TEXTS})`,
];

const FRENCH_TEXTS = "(?:(?:de|des|les|ces|vos|tes) ){0,2}(?:messages?|sms|textos?)";
const FRENCH_STOPS = [
  "(?:me |se )?(?:desabonner|desinscrire)|desabonnement|desinscription",
  "(?:desabonnez?|desinscris|desinscrivez) moi",
  `(?:arret|cess)e[zr]? (?:de mecrire|de me contacter|(?:de menvoyer )?${FRENCH_TEXTS})`,
  `(?:ne )?(?:mecris|mecrivez|me contactez?|menvoie|menvoyez) plus(?: ${FRENCH_TEXTS}| rien)?`,
  `je (?:ne )?veux plus (?:recevoir )?${FRENCH_TEXTS}`,
];

const SWAHILI_TEXTS = "(?:ujumbe|jumbe|meseji|sms)(?: (?:hizi|huu|zenu|zako|wenu|tena|zaidi)){0,2}";
const SWAHILI_STOPS = [
  "jiondoe|kujiondoa|najiondoa|(?:niondoe|nitoe|niondoeni) kwenye orodha(?: hii| yenu)?",
  `(?:acha|acheni|sitisha|simamisha) (?:kunitumia|(?:kunitumia |kutuma )?${SWAHILI_TEXTS})`,
  `[um]sinitumie(?: tena)?(?: ${SWAHILI_TEXTS})?|sitaki(?: tena)? ${SWAHILI_TEXTS}`,
];

const STOPS = [...ENGLISH_STOPS, ...SPANISH_STOPS, ...FRENCH_STOPS, ...SWAHILI_STOPS];

/** Lines that can only mean "send me no more texts". */
const PLAIN_STOP = new RegExp(`^(?:i said |i want you to )?(?:${STOPS.join("|")})${EMPHASIS}$`);

/** A closing sentence that adds nothing: "-Jo", "Thanks", "Sent from my phone". */
const SIGN_OFF =
  /(?: [-~]+ ?[\p{L}. ]{1,20}~?|[.,!]+ (?:thanks?|thank you|thx|cheers|gracias|merci|asante|sent from)\b.*)$/u;

/** No request to stop is this long, and longer lines are not worth matching against. */
const LONGEST_PLAIN_STOP = 120;

export function isPlainStop({ text }: Line): boolean {
  if (text.length > LONGEST_PLAIN_STOP) return false;
  const sentences = text
    .replace(SIGN_OFF, "")
    .split(/[.!?]+ /)
    .map(bareWords);
  // In "Stop. Go north" the first sentence alone is not enough; in "Who is this? Stop texting me" the last is.
  const isWhole = PLAIN_STOP.test(bareWords(sentences.join(" ")));
  return isWhole || sentences.some((words) => words.includes(" ") && PLAIN_STOP.test(words));
}

const DOUBTFUL_STOP = new RegExp(
  [
    "\\b(?:stop|stopall|uns?ubscribe|unsuscribe|opt ?out|arret(?:ez?)?|leave me alone|wrong number)\\b",
    "^quit\\b",
    `\\b(?:cancel|end|quit|revoke|no more)\\b.{0,20}\\b${TEXTS}\\b`,
    "\\b(?:(?:darme|dame|denme) de baja|no mas mensajes|dej(?:a|en)me en paz|numero equivocado)\\b",
    "\\b(?:desabonn|desinscri|laissez? moi tranquille|mauvais numero|plus de (?:messages|sms))",
    "\\b(?:(?:ku|na)?jiondo[ae]|[um]sinitumie|acha kunitumia|achana na ?mi(?:mi)?)\\b",
  ].join("|"),
);

/** In a song's title or a team's name. */
const OTHER_STOP = /^dont stop\b|\b(?:non|bus|pit|next|first|last|my|at (?:the|a) \w+) stop\b/g;

/**
 * A line that may be a request to stop. It is never played, unless the game claims it. Words such
 * as "alto", "baja" and "para" count only alone, and only from a player of their language.
 */
export function isDoubtfulStop({ text }: Line, wording: Wording): boolean {
  const words = bareWords(text);
  return (
    DOUBTFUL_STOP.test(words.replace(OTHER_STOP, "")) || wording.means(words, "words.doubtful-stop")
  );
}

const POLITE_IN_ANY_LANGUAGE = new Wording(
  "en",
  Object.fromEntries(
    ["words.please", "words.opener", "words.closer"].map((id) => [
      id,
      [...PACKS.values()].flatMap((lines) => lines[id] ?? []),
    ]),
  ),
);

function bareWords(text: string): string {
  const words = foldAccents(text)
    .replaceAll("'", "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  return withoutPoliteness(words.trim(), POLITE_IN_ANY_LANGUAGE);
}
