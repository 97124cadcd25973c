// What the parser knows of English beyond verbs and names. Patterns are matched once shorthand has
// been spelled out, and again as each lead-in, such as "can i", is peeled off.
import { anyOf, wholeClause } from "./words";

/** These answer a question or change the game, so they count only as a whole clause. */
const PHRASES = {
  again: `g|again|(do|try|repeat) (that|it|this|the same)( again)?|(try|go) again|redo( that| it)?
    same (again|thing)|once more`,
  undo: "undo( (that|it|this|(my |the )?(last )?(move|turn|one|thing)))?|take that back|rewind",
  restart: `(restart|reset)( it| (the |this )?(game|story))?|(start )?(a )?new game
    (start|begin|play)( it)? (over|again|afresh|(again )?from .*(beginning|start|scratch|top))`,
  greet: `(hello+|hi+|hey+|hiya|howdy|yo|sup|hola|(good )?(morning|afternoon|evening))( (\\w+ )?there| all| partner)?
    what is up|how do you do|(pleased )?to meet you|how are you( doing)?|((is )?someone|are you) there|test`,
  yes: `((y|yes+|ya|yuh|ye|yea|yeah|yep|yup|sure( thing)?|of course|absolutely|why not|go ahead) ?){1,3}
    (you are|your|game) on|(its a )?deal|(deal|count) me in|bring it on|go (for it|on then)|(give it|have) a (go|try|shot|whirl|bash|crack|lash)
    do not mind if i do|i am (in|game|ready|down|up for it)|bet|say less|challenge accepted|(i )?accept( \\w+){0,2}|(let us |i will )?do (it|this)`,
  ok: `((ok|all right|fine|right|(i )?will( do)?|sounds (good|great|fun)|got it|gotcha|on it) ?){1,3}
    i (get it|(can )?see( that)?)|.*(will|can|to) help( you)?|(i |i will |let us )try|fair( enough)?|no (problem|worries)`,
  no: `(no+|nah+|nope|no way|no wait|not (right|now|yet|today|really).*|later|(i will )pass|i am good)( thanks)?
    hold on|hang on|never mind|(forget|leave) it|nothing|neither|none|jk|kidding`,
  oops: "w?h?oops|(cancel|scratch) that|my (bad|mistake)|did not mean (to|that|it).*|wrong way",
  more: "more( help)?|(go|carry) on|continue|keep going|next( page)?|and|then( what)?|what happens next|(tell me|is there( any)?) more",
  repeat: "repeat|say (that|it) again|come again|pardon|what was that",
  menu: `((go )?(back )?to |return to |open |show (me )?)?(the )?(main )?menu|q|i am done
    (any )?(other|more|another) (games?|stor(y|ies))( on)?|quit|(quit|stop) playing|(quit|stop|exit|leave|end) (the |this )?game`,
  question: "why( is that)?|how come",
  self: "who am i|(x|examine|look at|describe|check|inspect) (me|myself|self)",
  thanks: `(thanks|thank you)( \\w+| a lot| so much| for .+)?|(love|like) (it|this|you)( game)?
    nice( one)?|cool|great|awesome|yay|fun|funny|good|amazing|perfect|brilliant`,
};

/** These change nothing, so in a clause that is no command they count wherever they stand. */
const KEYWORDS = {
  missed: "^missed|(did|have) i miss(ed)?|i missed|am i missing",
  goals: `goals?|remaining|(the|my) list|next (job|task)|needs doing|still to do|left to do|objectives?|mission|quests?|tasks?|to ?do list|^(to ?do|aim|win|recap)$|the point
    what is left|(i|we) still need|what (else )?do i need( to do)?$`,
  map: "map|(which|what) places|^places|where (have i|i have) been",
  score: "score|points|progress|status|stats|how (am i doing|did i do|far)|(am|did) i win(ning)?",
  inventory: `inventory|(my|me|check) (pockets?|bag|backpack|items)|check (my )?(stuff|things)|^(pockets?|bag|stuff)$
    (am i|i am) (carrying|holding)|(do i have|have i got)(?! to)|did i (get|take|pick) (the|it|them|up)|what (\\w+ )?i (have|got)(?! to)`,
  exits: "exits?|ways? out|directions?|which ways?|where (else )?(can|do) (i|we) go|where to$",
  hint: `hints?|clues?|tips?|nudge|stuck|(^|(am|so|feel|bit) )lost(?! me)|give up|solution|solve|(any|no) ideas?|advice|now what
    what (now|next|else|is next|to do)|where (now|next)|(supposed|meant) to|^(i )?do not know|not sure
    (what|where) (do|should|shall) (i|we) (do|try|go|start)|(how|where) (do|can|would|to|am(?= i going)) (?!.*play)\\w+`,
  help: `^(h|huh|what|eh|how|info|explain)$|help( me)?|commands|instructions|rules|options|confus\\w+
    (how|never) .*(play|played|this work)|what (can|do|should) i (type|send|say|text|do$)|what words
    not (understand|get it)|no sense|what do you mean|lost me`,
  about: `^(about|credits|version)$|(who|what) (is|are) (this|you)( game| about)?$|who (made|wrote|this)
    (are you|is this) (an? )?(real|bot|robot|human|person|ai|game|spam|scam|free)|(wrong|my) number`,
  look: `where (am|was|are|were) (i|we)(?! going| to)|where i am|what (do|can) (i|you) (see|take|pick up)|i am back
    (what|who) is (in )?(here|the room|going on)|(anything|someone) (in )?here|^(start|begin|resume|ready|let us go)$`,
  save: "^(save|load|pause)( game)?$|save my|brb|(good ?)?bye$|cheerio|night$|see (you|ya)|gtg|have to (go|run|dash)$",
  sympathy: "poor(?! .* (in|into|on) )|sad|bless|tragic|heartbreaking",
  amused: `funny|hilarious|love|cute|sweet$|lovely|charming|clever|genius|brilliant|amazing|awesome|adorable
    bravo|cheeky|wonderful|marvellous|beautiful|best|fun|iconic|classic|enjoy\\w*`,
  chatter:
    "dumb|sucks?|boring|bored|hate|lame|wtf|meh|xyzzy|sorry|whatever|^(come|move) on$|come back here|i should say so",
};

const IDIOMS = { ...PHRASES, ...KEYWORDS };
export type Idiom = keyof typeof IDIOMS;

export function isIdiom(id: string): id is Idiom {
  return Object.hasOwn(IDIOMS, id);
}

function finder(table: Record<string, string>, compile: (lines: string) => RegExp) {
  const patterns = Object.entries(table).map(([id, lines]) => ({ id, pattern: compile(lines) }));
  return (text: string): Idiom | undefined => {
    const id = patterns.find(({ pattern }) => pattern.test(text))?.id ?? "";
    return isIdiom(id) ? id : undefined;
  };
}

export const idiomOf = finder(IDIOMS, wholeClause);
export const keywordIn = finder(KEYWORDS, (lines) => new RegExp(`\\b${anyOf(lines)}\\b`));

const WAY = "(?:north|south|east|west|left|right)\\w*";
const PEEK = "(?:look|nose|rummage|root|check|poke)";

/** Plain commands, and the clauses that may mean them. Each one that matches is tried in turn. */
export const REPHRASINGS = Object.entries({
  "go out":
    "((get|let) (me |myself )?)?(out|outta)|run|(out|outta)( of)?( here)?|(go|walk|run|get) away",
  "go out $1": "(?:get |back |come )?out(?:ta)?(?: of)? (th\\w+ \\w+)(?: door)?",
  "go back":
    "(come )?back|b|return|turn (back|around)|(go )?(back )?(to )?(the way|where) i (came|was).*",
  "go left": "left|right",
  "go on":
    "forwards?|ahead|straight( on| ahead)?|onwards?|keep (head|walk|mov)ing|cross( over)?|get (across|over)",
  "go there": "(try )?that way|try (in |down |up |over )?there",
  "go $1$2$3": `(?:back|try|get|turn|onwards?(?: to)?(?: the)?|have a look(?! (?:up|down) )|(?:see|check) what (?:is|lies)(?: \\w+){0,2}|check(?= \\w+s[ti])) (${WAY}|(?:up|down)(?:stairs| .+)?|(?:in|out)side)
    (?:take|use|try|follow) (?:the )?(${WAY}(?: \\w+)?|(?:stairs|steps|path|road|exit)(?: \\w+)?)
    (?:make (?:my|our) way|(?:take|carry) the \\w+(?= up the)|(?:take|have|go for) a (?:stroll|walk|wander)|(?:get|break)(?= out of)|get (?:back|close)|(?:take|bring|get) me|off|on(?:wards?)?(?= to)|back) (.+)`,
  "$1 $2": `(push|move|shove|slide|drag|pull|turn) (?!to )(.+?) (?:${WAY}|out of the way)`,
  $1$2$3: `(?:have|take|try) a (?:\\w+ )?(read|drink|sip|bite|sniff|seat|rest|chat|nap|listen|lie down)(?: of)?(.*)
    (listen|wait) (?:for|around|and see|here|a (?:\\w+ )?(?:sec\\w*|min\\w*|bit|while|moment))\\b.*`,
  "$2$4 $1$3": `giv(?:e|ing) (.+) (?:a|one|another) (?:\\w+ ){0,2}?(\\w+)(?: on .+)?
    get (th\\w+ .+) (\\w+ed)`,
  "look $1$2": `(?:(?:have|take|get|want|fancy|would like) )?(?:a|another) (?:\\w+ )?${PEEK}( .+)?
    (?:${PEEK}(?: more| close| again| back| up| down)?|have a (?:\\w+ )?\\w+(?= [^a])) ((?:at|in|into|inside|under|behind|through|down) .+)`,
  "search $1":
    "(?:(?:see |check )?what is(?: that)?|(?:is there |there is )?anything|(?:is there|there is) someone) (?:\\w+ ){0,2}(?:at(?= the b)|in|inside|under|behind|down) (.+)",
  "look in $1": "(?:go )?(?:look|search|hunt) for .+ (?:in|among|behind|under) (.+)",
  "read $1$2":
    "(?:read |see |check )?what (?:does |do |is )?(.+)(?<! to) say(?:s|ing)?|(?:read )?what (?:is written|\\w+ wrote|does it say|it says) on (.+)",
  "examine $1$2": `what (?:does|do) (.+) (?:look like|do)
    (?:(?:what|who) (?:is|are|was)(?: on| with)?|tell me (?:more )?about) (.+?)(?: for| like)?`,
  "find $1":
    "(?:where (?:is|are|was|did i \\w+|(?:do|can|am) i (?:going to )?\\w+)|how do i get to|which way (?:is|to)) (.+)",
  "take $1$2$3": `(?:do not forget|took|give me|hand me|get me|help myself to|want(?! to)|would like(?! to)|(?:run|go|chase) after) (.+)
    (?:(?:put|stick|slip|pop|tuck) )?(.+?)(?: goes)? in(?:to)? (?:my|the) (?:\\w+ )?(?:\\w*bag|pocket|purse|inventory)
    (.+?)(?: give me| in hand|(?: is| are)? coming with (?:me|us))`,
  "take it": "give me( it| that)?|(all )?mine",
  "take all": "(take|get|grab) (it all|them all|the lot)",
  "drop $1": "(?:put|place|set|leave|throw) (.+?) (?:down )?on the (?:floor|ground)",
  "ask $1": "(?:see|check|find out) (?:if|whether|how) (.+)",
  "talk $1$2$3$4$5": `(?:(?:say|shout|call|holler|yell) (?:hi|hello|hey|thanks|bye)(?: up| down)?|(?:have|want|would like) a (?:word|yarn))( \\w+ .+)?
    (?:help|hi|hello|hey|morning|evening|thank(?! you)) (.+)|(?:see|hear) what (.+) (?:has to say.*|says|wants|knows)
    let (?!me|us)(.+) know.*|(?:give|wish|bid) (.+?) (?:(?:a )?(?:\\w+ )?(?:hello|shout|day|morning|afternoon|evening)|the (?:\\w+ )?news)`,
  "give $1$2": "(?:here (?:is|are)|got(?= your)) (.+)|(.+) is yours",
  "give it": "t?here you (go|are)|here it is|(its )?(all )?yours",
  "use $1$2":
    "(?:do(?= the| his| her| your)|in (?:goes|with)|have a \\w+ (?:on|at|with)) (.+)|give (.+) a (?:whirl|go|try|shot|bash)",
  "use $1": "(\\w+) it (?:together|up)",
  "lower $1 down $2": "let (?!me|us)(.+?) down(.*)",
  "eat $1": "have a (?:spoonful|taste|bowl) of (.+)",
  "ring $1": "make (.+) ring",
  "show $2 to $1": "let (?!me|us)(.+?) (?:see|look at|read) (.+)",
  "climb $1": "use (.+?) to (?:get|go|climb) up(?: there)?",
  "$2 with $1": "use (.+?) to (\\w+ .+)",
  "use $1 on $2": "(?:use|combine|mix) (.+?) and (.+?)(?: together)?",
  play: "play (a |the |some )?(game|round|hand|you|for)( .+)?|(have|love|like|fancy|give \\w+) a (game|round)|(have|love|like|fancy) a go",
}).map(([plain, lines]) => ({ plain, pattern: wholeClause(lines) }));

/** How remarks begin. Their words are never respelled into a command. */
export const REMARK = new RegExp(
  `^${anyOf(`(\\w+ ){1,4}(is|was|were|are|am|feel|had|has|looks|seems|sounds|needs|might|would)
    (you )?said|i (have (never|not)|remember|hope|wish|bet|miss|thought|love|like|need|could|used to|did not|can not)
    looks|sounds|seems|feels|what an?|how \\w+$|come on|its|do not|never|hope
    poor(?!.* (in|into|on) )|so \\w+$|\\d+ years|a+h+|e+w+|yikes|yee+haw|yay|woo+|wh?oah?|oo+h|oof|worth|good|nice
    before|because|since|while|rip|you never|wish me|need|knew|found|told|thought|figured|forgot|left the|done m[ey]`)}\\b`,
);

export const QUESTION =
  /^(wh(at|atever|o|ose|ere|y|en|ich)|how|is|are|was|were|does|did|has|any\w*|tell me|seen|got a|(do|have|can|could|will|would|should|got) (you|i|we|any\w*))\b/;

export const ASKING_LEAVE =
  /^((can|could|may|might|shall|should|will|would) (i|we|you)|(do|would) \w+ mind)\b/;

/** Telling of what has been done. */
export const STATEMENT =
  /^(i|we|you) (have )?((?!need|feed)\w+ed(?! to)|got(?! to)|found|took|won|lost|rang|caught|brought|lit|did|saw|met|beat)\b|^(i|we) have (?!to |got to |(an?|another) (\w+ )?(look|chat|word|go|game))/;

/** What could be done: "might use that later". */
export const MUSING =
  /^(could|might|((i|we) )?would) (?!i |we |you |s?he |as well|like|love|be|rather|quite)/;

/** Asking about a command, which is not yet giving it. */
export const WONDERING =
  /\b((?<!where )(should|do) (i|we)|what (happens )?if|wonder(?! if i (might|may|could))|how (to|can|do))\b/;
