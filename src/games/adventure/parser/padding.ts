import { politeWords, spellingsOf } from "../../../lang/politeness";
import { ENGLISH_WORDING } from "../../../lang/wording";
import { idiomOf } from "./idioms";
import { isNameWord, isSayable, isStoryWord, type Scope } from "./scope";
import { anyOf, DIRECTION_OF, SEPARATORS, SHORTHAND, wordSet } from "./words";

// What people put around a command: shorthand, manners, adverbs and lead-ins.

/** These are answers or commands when alone, and shorthand only between other words. */
const BETWEEN_WORDS = new Map(
  Object.entries({ 2: "to", 4: "for", u: "you", w: "with", n: "and", y: "why", m: "am", b: "be" }),
);
const BEFORE_A_DIRECTION = wordSet("go walk run head move then and , . n s e w u d");

const FILLERS = wordSet(`${politeWords(ENGLISH_WORDING).join(" ")} just maybe perhaps very quick
  closer though also stupid damn darn bloody freaking fucking silly sir madam maam
  instead already else lowkey kinda asap aswell only loud hard even much super tf fast prob gosh`);
const ADVERB = /...[^fp]ly$/;

/** These stand between two thoughts, as a comma would. */
const INTERJECTION =
  /^((lo)+l+|looo+l|we{3,}|lmf?ao+|(h[ae])+h?(?<!^he)|omg+|btw|anyways?|tbh|ngl|o+h*|oi|mm+|a+[hw]+|aha|ugh+|xd|xx+|imo|fyi|bruh|bro|dude|mate|bud|buddy|pal|hun|babe|mama|yolo)$/;

/** Roundabout phrases, each with the plain words for it. */
const PLAIN_WORDS: [RegExp, string][] = [
  [/\b(north|south) (east|west)\b/g, "$1$2"],
  [/\b(after that|afterwards?)\b/g, "then"],
  [/\b(the|to|at|with)( ,)+/g, "$1"],
  [/\b(in|on|out|up|down|off|over|back) (i|we) go\b/g, "go $1"],
  [/\bleave ((\w+ ){1,2})(alone|be|for now)\b|\b(?<!not )forget(?= the)/g, "not $1"],
  [
    /(?<=do not )(you dare|ever)|(?<=\b(it|them) )back(?= up\b)|\b(all the way|(right|straight) away|at once|on earth)\b/g,
    "",
  ],
  [/\b(my|old) (dear|friend|love|chap|boy|girl)\b|\bdear\b/g, ""],
  [/\b(can not (i|we)|why (not|do not (i|we|you))) (?=\w)/g, "let us "],
  [/\bto where (?:i (?:saw|left|met) (.+)|(.+) (?:was|is|were))\b/, "to $1$2"],
  [/\b(move|get|step) (out of (the|my) way|a?side)\b/, "move"],
  [/\b(it would be (a )?\w+|rude) not to\b/g, "let us"],
  [/\blook up and down\b/g, "look around"],
  [/\bwere(?= (is|i can|can)\b)/g, "where"],
  [/\b(tell|show|read) us\b/g, "$1 me"],
  [/(?<!are )\byou (ok|all right|(up|down|in|out) there)\b/g, "are you ok"],
  [/, you see(?= [,.]|$)|\bsay no more\b/g, ""],
  [/\bi no\b/g, "i know"],
  [/\binto his hand\b/g, "to him"],
  [/\binto her hand\b/g, "to her"],
  [/\bleg it\b/g, "run"],
  [/\b(give|giz) a (?=\w+( then)?( [,.]|$))/g, "give it a "],
  [/\bam headed\b/g, "am heading"],
  [/\bsorry (, )?(i am )?back(?= [,.])/g, "sorry"],
  [/\. (?=and th\w+ \w+( [,.]|$))|(?<=ask (her|him))self/g, ""],
  [/\bwho (its|it is|is it|the \w+ is|is the \w+) from\b/g, "who sent"],
  [/\bbut never mind\b/g, ""],
  [/\byou (daft|old|big|poor|little) \w+/g, ","],
  [/\bany sign of\b/g, "seen"],
  [/\bme and (my|the) (\w+ ){1,2}?(?=are|will)/g, "we "],
  [/\b(see|let|show) (myself|ourselves) out\b/g, "go out"],
  [/\b(having|give (us|me))(?= an? )/g, "have"],
  [/\b(stick|poke|pop) (my|me|our) heads? (?=in)/g, "go "],
  [/\bby(?= \w+ing the)|(?<!\b(in|about|of|for|true|is)) love(?= [,.]|$)/g, " ,"],
  [/\b(sod|screw|damn|stuff|feck|suck) it\b(?! \w+ the)|(?<=\w\w (?:[,.] )*)x$/g, ","],
  [/\b(now then|whatever you do)\b/g, "so"],
];

/** Spells out shorthand and drops manners and adverbs, unless a word names something. */
export function tidy(scope: Scope, line: string[]): string[] {
  // A name such as "salt and pepper" must not be read as grammar.
  let text = ` ${line.join(" ")} `;
  const awkward = [...scope.here, ...scope.rooms].flatMap((names) => names.awkward);
  for (const [typed, safe] of awkward) text = text.replaceAll(` ${typed} `, ` ${safe} `);
  const words = text
    .replace(/ o+h* no+ /g, " oh ")
    .trim()
    .split(" ");
  const plain = words
    .flatMap((_, at) => spelledOut(scope, words, at))
    .join(" ")
    .split(" ");
  text = plain.map((word, at) => (isAsideAt(scope, plain, at) ? "," : word)).join(" ");
  for (const [pattern, plain] of PLAIN_WORDS) text = text.replace(pattern, plain);
  return text.split(" ").filter(Boolean);
}

function spelledOut(scope: Scope, words: string[], at: number): string | [] {
  const word = corrected(scope, unstretched(scope, words[at] ?? ""));
  const full = INTERJECTION.test(word)
    ? ","
    : (SHORTHAND.get(word) ?? betweenWords(scope, words, at));
  if (full && !isNameWord(scope, word)) return full;
  if (/^(mr|mister)$/.test(word) && isNameWord(scope, words[at + 1] ?? "")) return [];
  const isAdverb = ADVERB.test(word) && words[at - 1] !== "how";
  return (FILLERS.has(word) || isAdverb) && !isStoryWord(scope.lexicon, word) ? [] : word;
}

/** Slang is passed over after a whole command or before one, though "take zog" names a thing. */
function isAsideAt(scope: Scope, words: string[], at: number): boolean {
  const [before = ",", word = "", after = ","] = [words[at - 1], words[at], words[at + 1]];
  const isEnd = isNameWord(scope, before) || DIRECTION_OF.has(before) || before === "it";
  const isStart = /^(i|you|u|to|wh\w+|how)$/.test(after) || scope.lexicon.verbWords.has(after);
  const isAtEdge = SEPARATORS.has(before)
    ? isStart || (at > 0 && SEPARATORS.has(after))
    : isEnd && SEPARATORS.has(after);
  return isAtEdge && scope.lexicon.speller.isSlang(word) && !isPadding(word);
}

function isPadding(word: string): boolean {
  const isKnown = FILLERS.has(word) || SHORTHAND.has(word) || DIRECTION_OF.has(word);
  return isKnown || INTERJECTION.test(word) || !!idiomOf(word) || LEAD_IN.test(`${word} `);
}

/** What the player has not met is never taken to be meant. */
export function corrected(scope: Scope, word: string): string {
  const meant = scope.lexicon.speller.correct(word, (it) => isSayable(scope, it));
  return meant === word || isPadding(word) ? word : meant;
}

/** "Yesss" is "yes", though "off" is not "of". */
function unstretched(scope: Scope, word: string): string {
  const spellings = /^(..|too|off|bee|see|inn)$/.test(word) ? [] : spellingsOf(word);
  const isKnown = (it: string): boolean =>
    FILLERS.has(it) ||
    SHORTHAND.has(it) ||
    LEAD_IN.test(`${it} `) ||
    it.endsWith("ing") ||
    isNameWord(scope, it) ||
    scope.lexicon.verbWords.has(it);
  return (spellings.length > 1 && spellings.find(isKnown)) || word;
}

function betweenWords(scope: Scope, words: string[], index: number): string | undefined {
  const [before, word = "", after] = [words[index - 1], words[index], words[index + 1]];
  if (word === "d") return after && isNameWord(scope, after) ? "the" : undefined;
  const isMove = (it: string | undefined): boolean => !it || BEFORE_A_DIRECTION.has(it);
  if (word === "u") return isMove(before) && isMove(after) ? undefined : "you";
  if (!before || !after || /^(then|and|,|\.)$/.test(after)) return undefined;
  return /\d/.test(word) || !isMove(before) ? BETWEEN_WORDS.get(word) : undefined;
}

/** One step of the run-up to a command, as in "ok | so | i | think | i | would | like to". */
const LEAD_IN = new RegExp(
  `^${anyOf(`(would like|be \\w+|like|love|want\\w*|wish\\w*|need|have|ought|got|(its )?time|going|trying|try|back|off|now)( you)? to(?! the )
    ok|all right|right|well|so|now|(next|first)( stop)?|straight(?= to)|and|but|or|then|fine|cool|great|nice|good|yay|yes|yeah|yep
    sure|no(?! need| way)|nah|wait(?! (for|here|a (bit|sec|min|mom|while)|and see))
    (hang|hold) on|sorry|excuse me|hey|hi|hello|yo|thanks|thank you|oops
    ((do|would) \\w+ )?mind if|never mind|brb|like(?! mine)|bet|(of )?course|fair( enough)?|can|could|may|might|shall|should|will|would|must
    i (said|meant?)|i|we|you|let (us|me)|ready to|(its )?time (i|we) (was|were)|come on(?! up| down)|go on(?= wh| tell)
    think|guess|suppose|reckon|believe|expect|wonder( if| whether)?|(had )?better|best
    as well|rather|quite|(am|are|were)(?= \\w+ing\\b| off| back to| outta)|do(?= (i|we|you|tell|want)\\b)|help me
    have a \\w+ at(?= \\w+ing\\b)
    (how|what) about|what (happens )?if|how( to)?|see if|(remind|tell|show) me(?= wh| how)|know(?= wh)
    (go( ahead)?|come|try|stop|turn around|stand \\w+|\\w+ over) and
    (the kids|my \\w+) (wants? to|says?( to)?)|any chance( of)?
    (try|start|keep|go|want)(?= \\w+ing\\b)|have(?= got to)|go(?= have a| let| give)`)} `,
);

const TAIL = new RegExp(
  ` ${anyOf(`(right |for )?now|thanks|thank you|ok|then|so|too|as well|first|next|again|(some |once )?more
    (for )?(a (little )?)?(bit|little|sec|moment|while)|up close|i (guess|think|suppose|reckon)|it is|(i|we) (go|get)|for sure
    sounds (good|fun)|on (my|the) way( \\w+)?|real( \\w+)?|brb|along|(right )?where (you are|s?he is)|an inch|a muscle|time|for me|with (me|you|us|it)
    (over |right |in |from |around )?t?here
    here (i|we) come|or (something|what|not?|nah)|(do|can|will|should|is|was|would|have) not (i|we|it|s?he|they)`)}$`,
);

const MAX_LAYERS = 10;

/** The clause, then each shorter form of it. */
export function layersOf(words: string[]): string[] {
  const layers: string[] = [];
  let layer = words.join(" ");
  while (layer !== layers.at(-1) && layers.length < MAX_LAYERS) {
    layers.push(layer);
    layer = layer.replace(LEAD_IN.test(layer) ? LEAD_IN : TAIL, "");
  }
  return layers;
}

/** The clause without any lead-in or tail. */
export function coreOf(words: string[]): string[] {
  return (layersOf(words).at(-1) ?? "").split(" ");
}

export function leadInLength(words: string[]): number {
  const text = words.join(" ");
  const rest = layersOf(words).findLast((layer) => text.endsWith(layer)) ?? text;
  return words.length - rest.split(" ").length;
}

export function isLike(words: string[], pattern: RegExp): boolean {
  return layersOf(words).some((layer) => pattern.test(layer));
}
