// What a line is taken to mean in the shipped stories, through the real engine.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newSession } from "../support/session";
import { at, send, worldOf } from "./scenes";

describe("a line whose words are not accounted for changes nothing", () => {
  test.each([
    ["office", "Out of office until Monday."],
    ["office", "north korea"],
    ["saloon", "Might I trouble you for something sour? It is for Mabel, you see."],
    ["yard | use magnet", "should i show mabel the ring or would that spoil it"],
    ["square | e", "catch the fireflies"],
    ["office", "take lantern, frobnicate"],
    ["office", "take a photo of the lantern"],
    ["office", "down with this sort of thing"],
    ["office | take lantern", "scratch it"],
    ["office | take lantern", "unod"],
    ["office | take lantern", "scratch that"],
    ["square", "leave the jail"],
    ["street | w | e", "heading out"],
    ["square", "don't ring the bell"],
    ["square", "ring the bell? no way"],
    ["square", "should I ring the bell"],
    ["square", "never ring the bell"],
    ["square", "avoid going east"],
    ["square", "I'm not going east"],
    ["square", "I don't think I should ring the bell"],
    ["square", "no way I'm ringing the bell"],
    ["square", "if I ring the bell I will go to jail"],
    ["square", "he said to ring the bell"],
    ["square", "try not to ring the bell"],
    ["square", "I'll come back with a magnet"],
    ["office", "oh come ON"],
    ["charged | up | listen | go to flats", "Amos! Where are you?"],
    ["square", "ring the bell tomorrow"],
    ["square | e", "pop the sugar in my mouth"],
    ["office | d", "up to you"],
    ["saloon", "I think you dropped this lantern"],
    ["square", "no need to ring the bell"],
    ["square", "I've been to the saloon"],
    ["office", "leave the lantern alone"],
    ["office", "that'll do for the battery"],
    ["square | e | e", "Works every time!"],
    ["square | ring bell", "reach through the bars"],
    ["street | w", "Poor thing, playing all alone"],
    ["street", "oi come back here!"],
    ["yard", "Worth a shot, rope's free. Drop it down"],
  ])("%s: %s", (scene, line) => {
    const session = at(scene);
    const before = worldOf(session);
    session.send(line);
    expect(worldOf(session)).toEqual(before);
  });

  test("and its likeliest readings are offered by number", () => {
    const session = at("office");
    expect(session.send("balance the lantern").pages).toEqual([
      'I do not know "balance".\nDid you mean:\n1 Examine lantern\n2 Take lantern',
    ]);
    expect(session.send("2").command).toBe("take lantern");
  });

  test("a reading holds the clear commands on either side", () => {
    const session = at("office");
    const { choices } = session.send("read the telegram, balance the lantern, north");
    expect(choices).toHaveLength(3);
    expect(session.send("2").command).toBe("read telegram; take lantern; go north");
  });

  test("a no leaves the readings unplayed", () => {
    expect(send("office | balance the lantern | no").command).toBe("no");
  });
});

test.each([
  ["office | move desk north", "push desk"],
  ["office | keep going, all the way to main street", "goto main street"],
  ["office | balance the lantern | erm the last one i guess", "take lantern"],
  ["square | ok i wanna go talk to the sheriff", "goto jail; talk sheriff pike"],
  ["office | ok im heading outside brb", "go out"],
  [
    "square | Im taking this lemonade back to the cellar to pour in that battery",
    "goto cellar; pour lemonade on battery",
  ],
  ["square | There there Mr Knott. Whats on that sign?", "examine sign"],
  ["square | ask knott about sign | Sorry I meant could I read the sign", "read sign"],
  [
    "office | d | so like lemons or smth? ok back up to ask mabel if she has any",
    "go up; ask mabel about lemons",
  ],
  ["square | How do you do, Mr Knott? I am running a few errands for Mabel.", "talk mr knott"],
  ["square | go to cellar | ok pour it in, drink up buddy", "pour lemonade"],
  ["square | reed the sine", "read sign"],
  ["square | e | cuuute. any funny gravestones?", "examine gravestone"],
  [
    "square | e | catch fireflies | Yes good idea, knew that would come in handy",
    "put sugar in lantern",
  ],
  ["square | e | catch fireflies | yes hang on", "put sugar in lantern"],
  [
    "square | ring bell | Right let me out, I want a word with the sheriff",
    "go out; talk sheriff pike",
  ],
  ["saloon | I only know bridge and whist, but I would be delighted to play you for it.", "play"],
  ["saloon | i wanna play agen", "play"],
  ["street | grab the lantern before it gets away, byeee", "take lantern"],
  [
    "square | ring bell | haha best jail. i wil hav d soup n take d pliers",
    "take soup; take pliers",
  ],
  ["square | ring bell | hows d soup? let me taste", "eat soup"],
  ["square | ring bell | soup any good?", "examine soup"],
  ["square | free soup! den i m ringing d bell", "ring bell"],
  ["square | talk to knott | cant spell at 3am but sure ill have a crack", "play gallows"],
  ["square | e | catch fireflies | haan ya put it", "put sugar"],
  ["square | e | Let's see what's further east.", "go east"],
  ["saloon | Do you mind if I take that sugar lump too?", "take sugar"],
  ["gorge | put crank in wheel | All right, I'll give it a whirl.", "turn chime wheel"],
  ["charged | go to pole | down | whack the ladder on the pole n climb", "put ladder in pole"],
  ["office | ok lemme tek de lantern", "take lantern"],
  ["office | can i c the telegram", "examine telegram"],
  ["office | k lets go dwn n c", "go down"],
  ["office | i sed go downstares", "go down"],
  ["office | aww 40 years hi mabel, you ok hun?", "talk mabel"],
  ["office | haha wat is ur answer mabel", "ask mabel about answer"],
  ["office | ok ill help u!! grab the lanturn", "take lantern"],
  ["office | d | wat dose the labul say", "read label"],
  ["office | d | lmao same. ok back up", "go up"],
  ["office | ask mabel about acid | right off to the saloon then", "goto saloon"],
  [
    "office | I will tell her goodbye for now and step out onto Main Street.",
    "talk mabel; goto main street",
  ],
  ["saloon | can i hav the shuger", "take sugar"],
  ["saloon | Would you mind terribly if I took that lump of sugar as well?", "take sugar"],
  ["saloon | I will tuck the sugar into my cardigan pocket", "take sugar"],
  ["saloon | ok tel me abt mabel n her man", "ask duchess about mabel"],
  ["square | go to cellar | por the lemonaid insyd", "pour lemonade on battery"],
  ["square | ring the bell to celebrate", "ring bell"],
  ["square | omw to the gorge", "goto dry gorge"],
  ["square | talk to knott | I accept your challenge.", "play gallows"],
  ["square | talk to knott | my speling is bad lol but ok i try", "play gallows"],
  ["square | balance the bell | the first 1", "examine bell"],
  [
    "square | ring bell | free soup and a bed, im never leaving. eat the soup and pocket the pliers",
    "eat soup; take pliers",
  ],
  ["square | ring bell | did i get the pliers or not", "inventory"],
  ["square | ring bell | go out n thank de sherif", "go out; talk sheriff pike"],
  ["square | ring bell | e | afande wer can i get a magnet", "ask sheriff pike about magnet"],
  ["square | e | read the graves rq", "read graves"],
  ["square | e | lol rip. kip goin east", "go east"],
  ["square | e | e | I am telling the mule to stay where he is.", "stay mule"],
  ["square | e | e | I will give him a nice pat on the nose.", "touch mule"],
  ["yard | ooh whats that down the well", "search well"],
  ["yard | tie magnet on de rop and drop it dwon", "tie magnet to rope"],
  ["yard | use magnet | omgg i gotta show mabel this", "goto telegraph office; show ring to mabel"],
  ["yard | I must go back and see Mabel straight away.", "goto telegraph office; examine mabel"],
  ["gorge | put crank in wheel | spin it sooper fast", "turn chime wheel"],
  ["office | shove the desk aside", "push desk"],
  ["office | enter trapdoor", "go down"],
  ["office | x floor", "examine floor"],
  ["office | take lantern -Jo", "take lantern"],
  ["street | e ~Jo~", "go east"],
  ["office | Bummer. North.", "go north"],
  ["square | go to cellar | dump the lemonaid in", "put lemonade in battery"],
  [
    "square | go to cellar | up | go pour the lemonade in the battery",
    "goto cellar; pour lemonade on battery",
  ],
  ["square | e | cute. on to the mine", "goto mine gate"],
  ["yard | use magnet | WAIT a ring?? look at it", "examine ring"],
  ["square | could i borrow your ladder mr knott?", "take ladder"],
  ["square | e | oh i have sugar! put the sugar in the lantern", "put sugar in lantern"],
  ["square | drop sugar | nooo pick it back up", "take sugar"],
  ["square | free soup?? im ringing that bell", "ring bell"],
  ["square | I'm going east now, wish me luck.", "go east"],
  ["square | Off to Boot Hill to find that mine.", "goto boot hill"],
  ["street | I haven't been to the square yet, let's try there.", "goto town square"],
  ["square | e | e | Excuse me Mr Mule, would you kindly move out of the way?", "say move"],
  ["square | e | e | talk to mule | w | Take me back to him.", "goto mine gate"],
  ["yard | I've lost track, what am I carrying now?", "inventory"],
  ["office | Well how can I help you, dear?", "talk mabel"],
  ["office | exmaine desk then north", "examine desk; go north"],
  ["office | balance the lantern | ya the second one", "take lantern"],
  ["street | balance the lantern | no go to the saloon", "goto saloon"],
  ["street | sheesh gooo north", "go north"],
  ["office | hi mabel u ok", "talk mabel"],
  ["square | sup mr knott", "talk mr knott"],
  ["square | talk to knott | aight im down", "play gallows"],
  ["square | talk to knott | yes ofc bring it here", "play gallows"],
  ["square | x boot hill | ew ok go there", "goto boot hill"],
  ["square | e | now go back to where the tumblewire was", "goto main street"],
  ["square | e | e | can u move pls", "say move"],
  ["square | e | e | mule dont u dare move", "stay mule"],
  ["square | e | give the fireflies my sugar", "give sugar to fireflies"],
  ["square | ring bell | grabbing the pliers on my way out", "take pliers"],
  ["charged | go to pole | get down", "go down"],
  ["saloon | take sugar | e | cute. keep going east", "go east"],
  ["street | what? just go east", "go east"],
  ["street | ha knew it. into the saloon", "goto saloon"],
  ["street | pop into the saloon", "goto saloon"],
  ["street | ok lets go tell mabel its fixed", "goto telegraph office; ask mabel about fixed"],
  ["gorge | yep found it in the well, here you go", "give crank to viola"],
  ["charged | back upstairs to tell mabel", "go up; talk mabel"],
  ["charged | up | what is it saying??", "read telegraph"],
  ["office | ooh a lantern. is there anything written on it?", "examine lantern"],
  ["office | acquire the lantern", "take lantern"],
  ["square | make the bell ring", "ring bell"],
  ["yard | magnet on rope", "use magnet on rope"],
  ["yard | drop the magnet down the well on the rope", "put magnet in well"],
  ["office | north, no wait, down", "go down"],
  ["office | lets have a look downstairs", "go down"],
  ["office | take the telegram, no the lantern", "take lantern"],
  ["office | north, no down", "go down"],
  ["square | ring bell | worth it. take pliers", "take pliers"],
  ["saloon | got anything sour?", "ask duchess about sour"],
  ["saloon | ask her about amos | and mabel?", "ask duchess about mabel"],
  ["office | ok I'll help. taking the lamp", "take lantern"],
  ["office | right so I need lemons. down", "go down"],
  ["office | read telegram | mabel, who is it from", "ask mabel about who sent"],
  ["street | saloon sounds good", "goto saloon"],
  ["saloon | evening duchess", "talk duchess"],
  ["office | that'll need a light. take the lantern", "take lantern"],
  ["square | ring bell | take em", "take pliers"],
  ["office | how do I play", "help"],
  ["office | what am I supposed to do here", "hint"],
  ["street | which way is the saloon", "find saloon"],
  ["street | e | how deep is the well", "examine well"],
  ["square | w | please arrest me", "ask sheriff pike about arrest"],
  ["square | i need a ladder", "ask mr knott about ladder"],
  ["yard | guess i need a bucket, lets try the square", "goto town square"],
  ["yard | go to square | e | walk back to the well then", "goto back yard"],
  ["yard | go to square | e | run back and tell Mabel", "goto telegraph office; talk mabel"],
  ["yard | go to square | take the magnet back to the well", "goto back yard"],
  ["square | lets see who's in the jail", "goto jail"],
  ["square | ring bell | have some soup", "take soup"],
  ["charged | go to flats | use the ladder to get up there", "climb ladder"],
  ["charged | up | tell her its fixed | ok", "listen"],
  ["yard | use magnet | omg a ring is it mabels?? look at it", "examine ring"],
  ["square | ring bell | dont forget the pliers, pick them up", "take pliers"],
  [
    "yard | go to square | x magnet | back to the well and tie it on the rope",
    "goto back yard; tie magnet to rope",
  ],
  [
    "square | x sugar | take the lemonade back to the cellar and pour it in the battery",
    "goto cellar; pour lemonade on battery",
  ],
  ["square | Well now I have to ring the bell don't I", "ring bell"],
  ["gorge | Yep, found it down the well. Here you go Viola", "give crank to viola"],
  ["street | lets check the saloon they prob have smth sour", "goto saloon"],
  ["square | e | e | mule dont u dare move, stay right there", "stay mule"],
  ["square | Hang on Knott, I'm ringing the bell", "ring bell"],
  ["square | Oh wait, that sign looks odd! go east", "go east"],
  ["square | Sorry Mr Knott! What's written on the sign?", "read sign"],
  ["square | I give the bell a great big ring", "ring bell"],
  ["square | w | sherif have u got a magnit", "ask sheriff pike about magnet"],
  ["square | ring bell | It would be rude not to taste the soup", "eat soup"],
  ["square | ring bell | Forget the soup, just Boot Hill", "goto boot hill"],
  ["square | e | Stick my sugar in the lantern so the fireflies go in", "put sugar in lantern"],
  ["saloon | yeh i wanna play cards", "play cards"],
  ["office | I shall be glad to help. Let me pick up the lantern", "take lantern"],
  ["office | balance the lantern | Number 2 mate", "take lantern"],
  ["office | should I take the lantern | Yes, that is just what I meant.", "take lantern"],
  ["yard | i wish for a million pounds", "wish"],
  ["charged | go to gorge | Thank you Viola! Over the bridge I go", "enter drawbridge"],
  [
    "charged | up | listen | get amos | use ladder | amos i got ur ring, here take it",
    "give ring to amos",
  ],
  ["square | who r u mr knott", "talk mr knott"],
  ["square | talk to knott | ugh fine ill do ur test", "use gallows"],
  ["street | saloon prob has lemons, lets check there", "goto saloon"],
  ["street | x saloon | ya go in there", "goto saloon"],
  ["yard | go to mine | i bet the magnet works on the well. go back there", "goto back yard"],
  ["charged | go to flats | use the ladder to get up the pole", "climb pole"],
  ["charged | up | I'll listen for you. Let me turn my hearing aid up", "listen"],
  [
    "charged | up | listen | get amos | use ladder | Amos, I think this ring is yours",
    "give ring to amos",
  ],
  [
    "charged | up | listen | get amos | use ladder | psst amos i got ur ring, here",
    "give ring to amos",
  ],
  ["square | w | hehe brb gonna go ring that bell", "goto town square; ring bell"],
  ["square | lets gooo im so smart", "chatter"],
  ["square | w | Let's have a look at Boot Hill first", "goto boot hill"],
  ["street | lets go see whats in the yard", "goto back yard"],
  ["street | s | I saw a yard off the street, I'll have a nose round there", "goto back yard"],
  ["office | ooh a lantern, yoink", "take lantern"],
  [
    "charged | up | listen | get amos | I'm putting the ladder up. Come down carefully now",
    "lean ladder",
  ],
  ["saloon | Might I have that sugar lump as well?", "take sugar"],
  ["saloon | can i have the suger", "take sugar"],
  ["square | awsome keep goin east", "go east"],
  ["office | I'll bring the lamp with me", "take lantern"],
  ["square | talk to mr not", "talk mr knott"],
  ["saloon | this lady is creepy lol", "chatter"],
  ["square | talk to knott | oh no im rubish at speling but ok ill try", "play gallows"],
  ["square | no wait i do wanna play", "play"],
  ["square | How do you do, Mr Knott", "talk mr knott"],
  ["square | Let me read that sign before I go", "read sign"],
  ["square | well now I've got to ring the bell haven't I", "ring bell"],
  ["square | I would be delighted to play.", "play"],
  ["square | talk to knott | my spelling's rubbish but I'll give it a go", "play gallows"],
  ["square | talk to knott | nah not rn", "no"],
  ["square | Tempting, but no. Onward to the gorge!", "goto dry gorge"],
  ["square | We haven't been up Boot Hill yet, let's look there", "goto boot hill"],
  ["square | w | im gonna go ring that bell", "goto town square; ring bell"],
  [
    "square | w | Thanks for the soup Sheriff. Where can I get a magnet?",
    "ask sheriff pike about magnet",
  ],
  ["square | ring bell | Time I was leaving this cell", "go out"],
  ["square | ring bell | I'll go east and let myself out", "go east"],
  [
    "square | ring bell | I'd better go and have a word with the Sheriff",
    "goto jail; talk sheriff pike",
  ],
  [
    "square | e | Can I catch a few of those fireflies and put them in my lantern?",
    "catch fireflies",
  ],
  ["square | Now let's take this lemonade back down to the cellar", "goto cellar"],
  ["office | kinda useless but ill bring the lamp like she said", "take lantern"],
  ["office | n | s | I think I'll have a nose round that yard next", "goto back yard"],
  [
    "office | d | Sounds like we need a lemon. Go back up and out to the street",
    "go up; goto main street",
  ],
  ["office | d | Let me put my glasses on and read what that label says.", "read label"],
  ["office | Mabel, my dear, are you all right? Talk to me.", "talk mabel"],
  ["office | balance the lantern | Number 2 please, that's the one", "take lantern"],
  ["street | A saloon might have lemons! I'll pop in there.", "goto saloon"],
  ["saloon | Hello Duchess, do you have any lemons or vinegar?", "ask duchess about vinegar"],
  ["yard | chuck the magnet in", "throw magnet at well"],
  ["yard | tie the magnet on the rope and fish the crank out", "tie magnet to rope"],
  [
    "yard | use magnet | x ring | I should show this to Mabel",
    "goto telegraph office; show ring to mabel",
  ],
  ["gorge | It certainly is, here you are my dear", "give crank to viola"],
  ["charged | go to square | now back up the pole to look at the view", "goto top of the pole"],
  ["charged | go to top | Quick peek in the nest while I'm up here", "search nest"],
  [
    "charged | go to top | Right, down I get, and let's hurry back to Mabel",
    "go down; goto telegraph office",
  ],
  ["charged | up | I'm listening, what's it saying?", "listen"],
  ["charged | up | listen | dont worry ill go get amos from teapot rock", "rescue"],
  [
    "charged | up | listen | go to rock | Hang on Amos, I'll stand the ladder in those two dents",
    "put ladder in dents",
  ],
  ["saloon | grab the sugar. do you know amos?", "take sugar; ask duchess about amos"],
  [
    "square | w | you havent seen amos have you? or a magnet",
    "ask sheriff pike about amos; ask sheriff pike about magnet",
  ],
  ["square | read the sign and see what mr knott has to say", "read sign; talk mr knott"],
  ["square | ring bell | eat the soup and have a quick lie down", "eat soup; sit"],
  ["square | ring bell | ok lets leave, back to reality", "go out"],
  ["square | x jail | yeah i wanna go in", "goto jail"],
  ["square | ring bell | wanna chat to the sheriff", "goto jail; talk sheriff pike"],
  ["square | w | whats the pliers in for sheriff?", "ask sheriff pike about pliers"],
  ["square | w | banging soup sheriff. u know where amos went?", "ask sheriff pike about amos"],
  [
    "square | w | ringing bells is my job. off to the square and give that bell a good clang",
    "goto town square; ring bell",
  ],
  ["square | the kids want to ring the bell", "ring bell"],
  ["square | Sign me up. We're ringing that bell", "ring bell"],
  ["square | e | catch the fireflies | ye bung it in", "put sugar in lantern"],
  [
    "street | s | wasnt there a yard off main street? i wanna check that out first",
    "goto back yard",
  ],
  ["office | balance the lantern | first one, before i forget", "examine lantern"],
  ["office | balance the lantern | take yeah", "take lantern"],
  [
    "office | im nicking the lantern and having a nose through the desk",
    "take lantern; search desk",
  ],
  [
    "charged | up | listen | go to rock | use ladder | slip him the ring on the quiet",
    "give ring to amos",
  ],
  ["office | give us a gander at that desk", "examine desk"],
  ["office | state of that lantern. take it", "take lantern"],
  ["office | take lantern | d | Up we go again, getting my steps in", "go up"],
  ["street | pub first obviously, they'll have lemons", "goto saloon"],
  ["street | w | ill have that sugar. evening duchess, hows it going", "take sugar; talk duchess"],
  ["street | w | Well I'm popping the sugar in my pocket anyway", "take sugar"],
  ["street | w | Would she mind if I took that sugar lump too?", "take sugar"],
  ["street | w | could I get something sour? It's for a battery", "ask duchess about sour"],
  ["street | w | dealing to empty chairs is so sad. anyway swiping that sugar", "take sugar"],
  ["square | w | oi sheriff, any sign of amos?", "ask sheriff pike about amos"],
  ["square | read sign | jail and a hot dinner? ringing that bell", "ring bell"],
  ["square | ask knott about jail | i wanna walk over there and see for myself", "goto jail"],
  ["square | ring bell | Right, out of the cell", "go out"],
  ["square | Any hints? x", "hint"],
  ["square | talk to knott | I promised the wife. I'll pass for now", "no"],
  ["yard | w | could i tie the magnet to the well rope", "goto back yard; tie magnet to rope"],
  ["gorge | give crank to viola | righto give her a spin", "turn chime wheel"],
  [
    "charged | up | listen | go to rock | Somebody order a ladder? I'll set it up for you",
    "lean ladder",
  ],
  ["office | Ask mabel who sent the telegram. I watch a lot of Vera", "ask mabel about who sent"],
  [
    "office | take lantern | d | What does the label say? I always read the fine print",
    "read label",
  ],
  ["street | can i catch it? could use that for the line", "catch tumblewire"],
  ["street | let's try the saloon, bars have lemons", "goto saloon"],
  ["street | LOL I lost and still got it. Ok let's go north", "go north"],
  ["square | free food?? id go to jail for less. ring the bell", "ring bell"],
  ["square | e | there we go. onwards to the mine", "goto mine gate"],
  ["square | e | catch fireflies | yes chef thats what i said, sugar in", "put sugar in lantern"],
  ["square | talk to knott | im in my overdraft as it is lol. not right now", "no"],
  ["street | try to catch it. I played shortstop, back when I had knees", "catch tumblewire"],
  [
    "charged | up | listen | go to rock | use ladder | Hand him the ring, no charge for that one",
    "give ring to amos",
  ],
  ["office | x lantern | ooh anything in the desk? nosy me", "search desk"],
  ["street | Saloon obviously. Could use a beer", "goto saloon"],
  ["square | ring bell | Sorry back, kid needed his cleats tied. I'll have the soup", "take soup"],
  ["square | ring bell | having those pliers. and the soup", "take pliers; take soup"],
  [
    "square | talk to knott | I'm more of a numbers man but sure I'll give it a lash",
    "play gallows",
  ],
  ["square | Let's go give Mabel the good news", "goto telegraph office; talk mabel"],
  ["charged | up | listen | lets go get this man off teapot rock", "goto teapot rock"],
  ["square | talk to knott | does everybody in this town gamble? fine lets play", "play"],
  ["square | talk to knott | you have picked the wrong woman. bring it on", "play gallows"],
  [
    "square | ring bell | eat soup | did i get the pliers? grab em if not",
    "inventory; take pliers",
  ],
  ["gorge | give crank to viola | give er a spin", "turn chime wheel"],
  ["charged | go to flats | climb the pole. Amos?? you up there?", "climb pole"],
  ["office | lets get that lantern grabbed", "take lantern"],
  [
    "charged | up | listen | the judge took his ladder! lets go get the poor guy off teapot rock",
    "goto teapot rock",
  ],
  ["office | balance the lantern | what a word! but yes the second one", "take lantern"],
])("%s is %s", (lines, command) => {
  expect(send(lines).command).toBe(command);
});

test("GO TO finds its way on from a room that the story carried the player past", () => {
  expect(send("square | ring bell | go to saloon").view.room).toBe("Saloon");
});

test("a known room that a line only crosses is not described", () => {
  const { terminal } = send("office | d | go up and then north");
  expect(terminal).toContain("tumblewire bounces");
  expect(terminal).not.toContain("Mabel");
});

test("an order given twice in a line is told once, in full", () => {
  const { terminal } = send("charged | up | listen | go to amos, head to teapot rock");
  expect(terminal).toContain("A beard hangs down");
});

test.each([
  ["aww thats so sad", "It is a shame."],
  ["haha thats hilarious", "Glad you like it."],
])("the reaction %j gets a reply in kind", (line, reply) => {
  expect(send(`street | ${line}`).terminal).toContain(reply);
});

test("asking for what is so already does not stop the rest of the line", () => {
  const session = at("office | take lantern | take the lantern and go north");
  expect(worldOf(session).room).toBe("main-street");
});

test("a joining verb finds the rule for its two things", () => {
  expect(send("yard | fish the crank out with the magnet").terminal).toContain("You haul up");
});

test("a question that nobody can answer is not taken for a remark", () => {
  expect(send("street | why is the sky so blue").terminal).toContain("I cannot answer that.");
});

test("of two ways, OUT takes the one towards where the story began", () => {
  expect(send("square | ring bell | out | out").view.room).toBe("Town Square");
});

test("the museum's own hint is a command", () => {
  const session = newSession({ story: readFileSync("stories/museum.yaml", "utf8") });
  const { command } = session.send("adventure", "go to fossils", "count the horns");
  expect(command).toBe("examine triceratops");
});

describe("by call", () => {
  test.each([
    ["office | Go to the seller.", "goto cellar"],
    ["square | Wring the bell.", "ring bell"],
    ["office | Um, take the, uh, lantern.", "take lantern"],
    ["office | Go. North.", "go north"],
  ])("%s", (lines, command) => {
    expect(send(lines).command).toBe(command);
  });

  test("a reading and points are put in words", () => {
    expect(send("street | Go to the salon.").speech).toContain("I took that as go to saloon.");
    const { speech } = send("square | Ring the bell.");
    expect(speech).toContain("10 points.");
    expect(speech).not.toMatch(/[(+]/);
  });
});

describe("outside the story", () => {
  test.each(["the adventure one please", "story", "begin", "lets do the first one"])(
    "%j at the menu opens it",
    (line) => expect(newSession().send("hi", line).game).toBe("adventure"),
  );

  test("the menu says what this is", () => {
    expect(newSession().send("hi", "what is this?").terminal).toMatch(/^This is Tumblewire: games/);
  });

  test("any script's digits are digits", () => {
    expect(newSession().send("hi", "٢").game).toBe("hangman");
    expect(newSession().send("music hard", "1️⃣1️⃣").command).toMatch(/\b11$/);
    expect(newSession().send("music hard", "no idea, 4?").command).toMatch(/\b4$/);
  });

  test.each([
    ["yesss", "take lantern"],
    ["👍", "take lantern"],
    ["👎", "no"],
  ])("%s answers a question", (line, command) => {
    expect(send(`office | should I take the lantern | ${line}`).command).toBe(command);
  });

  test.each([
    ["call me a taxi", null],
    ["call me later", null],
    ["my name is not important", null],
    ["call me Al", "Al"],
    ["call me will", "will"],
    ["name The Kid", "The Kid"],
    ["name the kid", "the kid"],
  ])("%j names the player %j", (line, name) => {
    const session = at("office");
    session.send(line);
    expect(session.save.name).toBe(name);
  });
});

describe("a story's own words", () => {
  const story = {
    title: "Cave",
    start: "LOBBY",
    rooms: { lobby: { description: "Rock." } },
    things: { coin: { in: "Lobby" } },
    people: { troll: { in: "lobby" } },
    verbs: { hint: { aliases: ["pista"] }, give: { preposition: "unto" } },
    rules: [
      { on: "say seven", say: "Right." },
      { on: "say open sesame", say: "It opens." },
      { on: "give coin to troll", say: "He bites it." },
    ],
    hints: { first: { steps: ["Pay him."] } },
  };

  test.each([
    ["say 7", "Right."],
    ["the answer is seven", "Right."],
    ["say open sesame", "It opens."],
    ["Open sesame!", "It opens."],
    ["pista", "Pay him."],
    ["give coin unto troll", "He bites it."],
  ])("%s", (line, reply) => {
    expect(newSession({ story }).send("adventure", line).terminal).toContain(reply);
  });

  test.each(["say not seven", "say 6 or 7", "say 7 8 9"])("%j is no right answer", (line) => {
    expect(newSession({ story }).send("adventure", line).terminal).not.toContain("Right.");
  });
});

test("a place is known once the story has named it, and not before", () => {
  expect(worldOf(at("office | go to saloon")).room).toBe("office");
  expect(worldOf(at("office | ask mabel about acid | go to saloon")).room).toBe("saloon");
});

test("GO TO walks as far as what bars the way, and describes the new rooms", () => {
  const session = at("square | go to office | ask mabel about magnet | go to square");
  expect(session.send("go to the mine").terminal).toMatch(
    /Boot Hill.*Mine Gate.*wanted him to stay/s,
  );
  expect(worldOf(session).room).toBe("mine-gate");
});

test("someone who is told the news does not remark on it as well", () => {
  expect(send("charged | up").terminal).toContain("Mabel sniffs");
  expect(send("charged | go tell mabel about the battery").terminal).not.toContain("Mabel sniffs");
});
