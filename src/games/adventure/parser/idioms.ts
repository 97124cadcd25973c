import type { Meta } from "./reading";
import { whole } from "./words";

// Whole clauses that mean something other than their first word suggests. They are matched after
// shorthand is spelled out, and again each time a run-up such as "can i" has been peeled off.

const KIT =
  "(?:inventory|inv|pockets?|bag|backpack|pack|items|stuff|things|belongings|possessions|gear)";
const SEE =
  "(?:check|show(?: me)?|see|view|list|open|look (?:at|in|inside)|search|examine|x|tell me|display|empty|go through)";
const PLACE = "(?:(?:the|this|my) )?(?:room|place|area|surroundings|location|scene|building)";
const GAME = "(?:this|it|(?:the|this) (?:game|thing|story|adventure))";
const LOOK = "(?:look|peek|glance|gander)";

/** Talk about the game rather than in it. */
export const META_IDIOMS: [Meta, RegExp][] = [
  [
    "again",
    whole(
      "g|again|(?:do|try|repeat) (?:that|it|this|the same)(?: again)?|try again",
      "same(?: again| thing)?|once more|one more time|redo|repeat last(?: \\w+)?",
    ),
  ],
  [
    "undo",
    whole(
      "undo(?: .+)?|take (?:that|it) back|rewind|revert|(?:cancel|scratch|reverse) (?:that|it)",
      "i (?:did not|didnt) mean (?:to|that|it).*|go back (?:a|one) (?:move|turn)|oops|whoops|my (?:bad|mistake)|i changed my mind",
    ),
  ],
  [
    "restart",
    whole(
      `(?:restart|reset)(?: ${GAME}| game)?|(?:start|begin|play) (?:over|again|afresh|from .*(?:beginning|start|scratch))`,
      "(?:start )?(?:a )?new game",
    ),
  ],
  [
    "hint",
    whole(
      "(?:(?:give me|get|have|need|want|got|show me|is there|are there) )?(?:(?:a|an|any|another|some|one more|more|next|the) )?(?:\\w+ )??(?:hints?|clues?|tips?|nudge)",
      "(?:i am |am )?(?:so |still |kinda |a bit )?(?:stuck|lost|stumped)|give up|walkthrough|solution|spoiler|think",
      "what (?:now|next|else|to do|then)|now what|any (?:ideas?|suggestions?|advice)|what is next",
      "what (?:do|should|shall|must|am|are) (?:i|we) (?:supposed to |meant to |need to |have to )?(?:do|doing|try)",
      "(?:i )?(?:do not know|have no idea|am not sure|not sure)(?: (?:what|where|how) .+)?|no idea|tell me what to do",
      "what is (?:the|my) (?:goal|point|objective|aim|mission|quest|task|answer)(?: .+)?|goal|objective|win|where (?:do|should) i (?:start|begin)",
    ),
  ],
  [
    "help",
    whole(
      "h|help(?: me)?(?: out)?|(?:need|want|get|have) (?:some )?(?:help|a hand)|(?:i am )?(?:so )?confused|huh|what|eh|info",
      `(?:(?:${SEE}|what are|give me|list of|read) )?(?:(?:the|my|some|all) )?(?:commands|instructions|rules|options|controls|verbs|choices|manual|tutorial)`,
      `how (?:does|do) ${GAME} work|how (?:do (?:i|you|we)|to|can i) (?:play|use|do)(?: ${GAME})?|how`,
      "what (?:can|could) i (?:do|say|type|send|text)|what (?:do|should) i (?:say|type|send|text|write)|what (?:words|commands) .+",
      "(?:i )?do not (?:understand|get)(?: it| this)?|what do you mean|explain|i am new.*",
    ),
  ],
  [
    "about",
    whole(
      "about|credits|version|(?:who|what) (?:is|are) (?:this|you)(?: game| number| about| all about| thing)?|who this",
      "(?:are you|is this|am i (?:talking|texting|speaking) (?:to|with)) (?:a |an )?(?:real|bot|robot|human|person|ai|computer|game|spam|scam|alive|free|chatgpt).*",
      `who (?:made|wrote|built|created) .+|what is your name|what game .+|who is (?:texting|messaging).*|who am i (?:talking|texting|speaking).*|what is ${GAME} about|wrong number`,
    ),
  ],
  [
    "score",
    whole(
      `(?:(?:${SEE}|what is) )?(?:(?:my|the) )?(?:score|points|progress|status|stats)`,
      "how (?:am i doing|did i do|many points.*|far (?:am i|along|have i).*|(?:well|close) am i.*|much (?:is left|longer|more).*)|(?:am i|did i|have i) (?:winning|win|won|done|close|doing .+)",
    ),
  ],
  [
    "greet",
    whole(
      "(?:hello+|hi+|hey+|hiya|heya|howdy|yo|sup|hola|bonjour|greetings|good (?:morning|afternoon|evening|day)|morning)(?: there| game| everyone| all| world)?",
      "what is up|wassup|how are you(?: doing)?|(?:is )?someone there|are you there|test|testing",
    ),
  ],
  [
    "yes",
    whole(
      "(?:(?:y|yes|you|ye|yea|yeah|yep|yup|sure|ok|okay|k|kk|alright|all right|fine|of course|absolutely|why not|do it|go ahead|sounds good|got it|right|correct) ?){1,3}",
    ),
  ],
  [
    "no",
    whole(
      "(?:(?:no|nah|nope|not now|no way|never mind|forget it|nothing|neither|none) ?){1,2}(?:thanks|thank you)?",
    ),
  ],
  [
    "more",
    whole(
      "more|go on|continue|carry on|keep going|next(?: page)?|and|then|then what|tell me more|what happens next|keep reading|the rest",
    ),
  ],
  [
    "repeat",
    whole(
      "repeat|say (?:that|it) again|come again|pardon|what did you say|what was that|start|begin|resume|ready|i am ready|let us (?:go|play|start|begin)|(?:start|begin|play) (?:the )?(?:game|adventure|story)",
    ),
  ],
  [
    "save",
    whole(
      "(?:save|load|restore|pause)(?: (?:my |the |this )?(?:game|progress|place))?|brb|bye|bye bye|goodbye|good ?night|see you(?: later)?|gtg|g2g|cya|later",
    ),
  ],
  [
    "menu",
    whole(
      "(?:(?:go )?(?:back )?to |return to |open |show (?:me )?)?(?:the )?(?:main )?menu|q|i am done",
      `(?:quit|stop)(?: playing)?|(?:quit|stop|exit|leave|end) (?:the |this )?game|play (?:something else|(?:another|a different) game)`,
    ),
  ],
  [
    "self",
    whole(
      "who am i|(?:x|examine|look at|describe|check|inspect) (?:me|myself|self)|what do i look like",
    ),
  ],
  [
    "thanks",
    whole(
      "thanks(?: a lot| so much)?|thank you(?: so much| much)?|(?:(?:that is|this is|its|so) )?(?:nice|cool|great|awesome|wow|yay|neat|fun|funny|good|amazing|sweet|lovely|interesting)(?: one| game| job)?|(?:love|like) (?:it|this|you)(?: game)?",
    ),
  ],
];

/** A clause, and the plainer command that it may mean. Each one that matches is tried in turn. */
export const REPHRASINGS: [RegExp, string][] = [
  [
    whole(
      `(?:${SEE} |what is in |what do i have in )?(?:my |the )?${KIT}`,
      "(?:.+ )?what (?:\\w+ )?(?:am i|i am) (?:carrying|holding|wearing)",
      "(?:.+ )?what (?:\\w+ )?(?:do i have|have i got|i have(?: got)?|i got|do i own|did i (?:take|pick up))(?: on me| so far)?",
      "(?:do i have|am i (?:carrying|holding)) anything|take (?:stock|inventory)",
    ),
    "inventory",
  ],
  [
    whole(
      "where (?:am i|are we|is this|i am)(?: at)?|what (?:do|can) (?:i|you|we) see|what i (?:can )?see",
      "what is (?:here|there|around|nearby|going on|happening)(?: me| here)?|what is in here|(?:what|who) else is (?:in )?here",
      "(?:who is|is someone|is there (?:someone|anything)(?: else)?|anything|someone)(?: (?:in )?here| around| interesting| useful)|who is there|am i alone",
      `(?:${SEE}|describe|explore|inspect|look|look around|what is(?: in)?|scan|survey|investigate|observe|tell me about) (?:${PLACE}|around|everything|all|here)`,
      `what (?:room|place) (?:is this|am i in)|what does (?:${PLACE}|it) look like|${PLACE}|(?:have|take) a (?:\\w+ )?${LOOK}(?: around| about)?`,
      "what can i (?:take|pick up|get|use|examine|look at)|search|(?:look|search|check) for (?:clues|anything|something|stuff|items).*|walk around|describe|see",
    ),
    "look",
  ],
  [
    whole(
      "(?:which|what) (?:ways?|directions?|exits?|paths?|doors)(?: .+)?|where (?:else )?(?:can|could|do|should|shall) (?:i|we) (?:go|walk|head).*|where (?:to(?: go)?|now|next)",
      `(?:(?:${SEE}|what are|where are|where is|are there|is there|find|look for|give me|do you have) )?(?:(?:the|a|an|any|my|all) )?(?:other |possible |available )?(?:exits|doors|map|directions|ways? out|ways to go)`,
      "(?:where is|is there|find|look for) (?:the|an) exit|how (?:do|can) i (?:move|get around)|where have i been",
      "(?:look|what is) (?:to )?(?:the )?(?:north|south|east|west|[nsew]|left|right|up|down|upstairs|downstairs|outside)",
    ),
    "exits",
  ],
  [
    whole(
      "get (?:me )?(?:out|outta)(?: of)?(?: here)?|let me out|(?:want|take me) out(?:side)?|(?:go|walk|run|get) away",
    ),
    "go out",
  ],
  [
    whole(
      "back|b|return|retreat|backtrack|turn (?:back|around)|take me back|retrace .+|(?:go )?(?:back )?(?:to )?(?:the )?(?:previous|last) (?:room|place)",
      "(?:go )?(?:back )?(?:to )?(?:the way|where) i (?:came|was).*",
    ),
    "go back",
  ],
  [/^(?:get|go|move|step|come) (?:close|near|nearer|next)?(?: ?to) (.+)$/, "go to $1"],
  [/^go back (?:a|one) \w+$/, "go back"],
  [/^wait (?:here|there|around|and see|(?:for )?a .+)$/, "wait"],
  [/^(?:do i have|have i got|am i (?:carrying|holding)) .+$/, "inventory"],
  [/^check (?:out (.+)|(.+) out)$/, "examine $1$2"],
  [/^(?:see|hear|find out) what (.+) (?:has to say|says|wants|knows)$|^help (.+)$/, "talk $1$2"],
  [/^play (?:a |the |some )?(?:game|round|hand|hangman|blackjack|lucky|21|music)(?: .+)?$/, "play"],
  [/^(?:take|bring|lead|send|get|walk|guide) me (?:back )?(to .+)$/, "go $1"],
  [
    /^(?:make|find) (?:my|our) way (.+)$|^back (to .+)$|^(?:get|set) (?:back|off) (.+)$/,
    "go $1$2$3",
  ],
  [
    /^(?:take|use|try|follow) (?:the )?((?:north|south|east|west|left|right)\w*(?: \w+)?|\w+ (?:to the |going |leading )?(?:north|south|east|west)|(?:stairs|steps|ladder) (?:up|down))$/,
    "go $1",
  ],
  [/^(?:take|use|follow) (?:the )?(stairs|steps|staircase|path|road|exit)$/, "go $1"],
  [/^(?:turn|keep going|bear) (left|right|north|south|east|west)$/, "go $1"],
  [whole("left|right|forwards?|ahead|straight(?: on| ahead)?|onwards?"), "go forward"],
  [/^(?:get|jump|hop|slide) (up|down|in|inside|outside|upstairs|downstairs)$/, "go $1"],
  [new RegExp(`^(?:take|have|get) (?:a|another) (?:\\w+ )?${LOOK} (.+)$`), "look $1"],
  [
    /^(?:peek|peer|peep|glance|check|see|search|poke) ((?:in|inside|into|under|underneath|beneath|behind|through|out|around) .+)$/,
    "look $1",
  ],
  [/^look (?:more|close|hard|harder|again|back|over|up|down) (at .+)$/, "look $1"],
  [
    /^(?:(?:see|check|tell me) )?(?:what is|what|is there (?:anything|something)|anything) (?:hidden )?(in|inside|under|behind)(?: of)?( .+)?$/,
    "search$2",
  ],
  [
    /^(?:(?:see|check|tell me) )?(?:what (?:does|do) (.+) (?:say|read)|what (.+) says|what is (?:written|printed) (?:on|in) (.+)|what does it say on (.+))$/,
    "read $1$2$3$4",
  ],
  [
    /^what (?:does|do) (.+) (?:look like|do)$|^what (?:can|do|should) i do with (.+)$/,
    "examine $1$2",
  ],
  [
    /^(?:(?:what|who) (?:is|are)(?: on| with| up with)?|(?:tell me|know|learn|find out) (?:more )?about|(?:more )?(?:info|information|details) (?:on|about)) (.+?)(?: for| like| doing)?$/,
    "examine $1",
  ],
  [/^where (?:is|are|was|did i (?:leave|put|drop)) (.+)$/, "find $1"],
  [
    /^(?:give me|hand me|pass me|get me|want|need|would like|help myself to|take hold of|get hold of) (.+)$/,
    "take $1",
  ],
  [
    new RegExp(`^(?:put|add|stick|stash|place) (.+) (?:in|into|to) (?:my |the )?${KIT}$`),
    "take $1",
  ],
  [
    /^(?:put|place|set|lay|leave|throw|drop) (.+?) (?:down )?(?:on|onto|to) the (?:floor|ground)$/,
    "drop $1",
  ],
  [/^do not (?:want|need) (.+?)(?: any ?more)?$/, "drop $1"],
  [
    /^(?:say|wave) (?:hi|hello|hey|howdy|good \w+|something|thanks|goodbye|bye)(?: to (.+))?$/,
    "talk $1",
  ],
  [
    /^(?:(?:have|start|strike up) a (?:chat|word|talk|conversation)|introduce myself|make conversation)(?: (?:with|to) (.+))?$/,
    "talk $1",
  ],
  [
    /^(?:see |hear |ask )?what (?:does )?(.+?) (?:knows?|thinks?) (?:about|of) (.+)$/,
    "ask $1 about $2",
  ],
  [/^let (.+?) (?:see|look at|read|examine) (.+)$/, "show $2 to $1"],
  [/^let (.+?) (?:have|take|keep) (.+)$/, "give $2 to $1"],
  [/^use (.+?) to (\w+ .+)$/, "$2 with $1"],
  [/^use (.+?) (?:to|for|as) .+$/, "use $1"],
  [/^(?:use|combine|mix) (.+?) and (.+?)(?: together)?$/, "use $1 on $2"],
  [/^(?:make use of|do something with) (.+)$/, "use $1"],
  [/^set (?:fire to (.+)|(.+) (?:on fire|alight))$/, "light $1$2"],
  [/^(?:have|take) a (drink|sip|bite|sniff|seat|rest)(?: (?:of|from))?(.*)$/, "$1$2"],
];

/** Last resorts, for a clause that made no other sense: a telling word anywhere in it. */
export const LOOSE_IDIOMS: [Meta, RegExp][] = [
  ["hint", /\b(hints?|clues?|stuck|supposed to|what (to|do i|should i) do|solve)\b/],
  ["help", /\b(help|instructions|commands|confus\w+|how (do|to) .*play|understand)\b/],
  ["score", /\b(score|points)\b/],
  [
    "chatter",
    /\b(dumb|sucks?|boring|bored|hate|lame|annoying|wtf|ugh+|argh*|meh|shut up|idiot|rubbish|crap|shit|fuck|weird|creepy|scary|xyzzy|sorry|joke|whatever|(ha){2,}|lo+l)\b/,
  ],
  [
    "chatter",
    /^(this|that|it|you|i) (game |place )?(is|was|are|am|feel)\b|^(its|youre|this game|do not|never|why)\b/,
  ],
];
