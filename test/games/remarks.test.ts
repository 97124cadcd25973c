// In the three games, a move may come with a remark beside it.
import { describe, expect, test } from "vitest";
import { newSession } from "../support/session";
import { guessing } from "./hangman/support";
import { dealt } from "./lucky21/support";

function reply(opening, line) {
  const session = newSession();
  session.send(...opening.split(" | "));
  return session.send(line);
}

test.each([
  ["lucky normal", "ugh 15. hit me", "hit"],
  ["lucky normal", "stand, i know my luck", "stand"],
  ["music easy", "uh i dont know music. 2?", "2"],
  ["music easy | give up", "yeah keep going", "yes"],
  ["music easy | give up", "that was hard! one more", "yes"],
  ["lucky normal", "nah im good", "stand"],
  ["music easy", "uh 2 i think", "2"],
  ["music easy", "thats just 1 lol", "1"],
  ["music easy", "I'm no musician but I think it's 5?", "5"],
  ["music easy | give up", "bruh. yaaa run it back", "yes"],
  ["menu", "adventure i guess", "adventure"],
  ["hangman easy", "hmm 🤔 how bout a", "guess a"],
  ["menu", "I think I'll try the adventure please.", "adventure"],
  ["menu", "Oh sorry. Number 2 please.", "hangman"],
  ["hangman easy", "sorry clem 😬 i", "guess i"],
  ["lucky normal", "nice i'll stay", "stand"],
  ["lucky normal", "i think ill stand on this one", "stand"],
  ["hangman easy", "nice! is there a t?", "guess t"],
  ["hangman easy", "e. always start with e", "guess e"],
  ["hangman easy", "I always start with an E", "guess e"],
  ["hangman easy", "Let us begin with the letter E.", "guess e"],
  ["hangman easy", "Has it got a C in it?", "guess c"],
  ["hangman easy", "Give us an E", "guess e"],
  ["hangman easy", "Hmm, would there be a Y on the end?", "guess y"],
  ["lucky normal", "Definitely keeping these", "stand"],
  ["music easy | give up", "Oh bother. Ask me another", "yes"],
  ["lucky normal", "Another ace, would you believe it. Keep them coming.", "hit"],
  ["lucky normal", "i dont want a card", "stand"],
  ["music easy", "That one's 5 as well", "5"],
  ["music easy", "Three of them", "3"],
  ["hangman easy", "U mate", "guess u"],
  ["hangman easy", "The letter U, your honour.", "guess u"],
  ["hangman easy", "oh no poor clem what about s", "guess s"],
  ["lucky normal", "I think I'll stay where I am", "stand"],
  ["lucky normal", "Sorry, I meant stand", "stand"],
  ["lucky normal", "I'm happy with what I've got", "stand"],
  ["lucky normal", "stand im not risking that", "stand"],
  ["lucky normal", "Fifteen, how awkward. Oh, go on, one more.", "hit"],
  ["lucky normal", "hmm I don't know, what would you do?", "tip"],
  ["music easy", "4 easy", "4"],
  ["music easy", "I don't know music but I counted 9", "9"],
  ["music easy", "It's still 4, dear.", "4"],
  ["music easy | give up", "no way she got 20 too. deal again", "yes"],
  ["music easy | give up", "LETS GOOO one more", "yes"],
  ["music easy | give up", "no thanks that's enough", "no"],
  ["menu", "i wanna do the advencher one!!", "adventure"],
  ["menu", "I would like to try the adventure, please, if it is not too difficult.", "adventure"],
  ["menu", "Oh, I do beg your pardon. I will have number 1, please.", "adventure"],
  ["lucky normal", "thats enuf am gud", "stand"],
  ["lucky normal", "stixk", "stand"],
  ["lucky normal", "I will take your advice. One more card, please.", "hit"],
  ["lucky normal", "standdd", "stand"],
  ["lucky normal", "19 is gud, no more cards 4 me", "stand"],
  ["lucky normal", "Okay, I'll trust you and stay put.", "stand"],
  ["lucky normal", "ok split em ig", "split"],
  ["hangman easy", "is E there?", "guess e"],
  ["hangman easy", "wat abowt a", "guess a"],
  ["music easy | give up", "call me mozart. next one", "yes"],
  ["hangman easy", "my mate says t", "guess t"],
  ["music easy | give up", "Let's keep going while I'm lucky.", "yes"],
  ["lucky normal", "hit obvi", "hit"],
  ["lucky normal", "a littel card plees", "hit"],
  ["lucky normal", "uh oh wat shud i do", "tip"],
  ["lucky normal", "idk wat shud i do", "tip"],
  ["music easy", "eh i dnt knw music. i thnk 7", "7"],
  ["music easy", "7 agen", "7"],
  ["music easy", "2 wait no 10", "10"],
  ["music easy", "That is one short of an octave, so it must be eleven.", "11"],
  ["music easy", "Yes, dear, and my answer is eleven.", "11"],
  ["music easy", "wat is a semitone im only 9", "hint"],
  ["music easy | give up", "I WON yesss agen agen", "yes"],
  ["music easy | give up", "yessir", "yes"],
  ["hangman easy", "sry clem how bout a", "guess a"],
  ["music easy | give up", "LETS GOOO yeah again", "yes"],
  ["music easy | give up", "i said yeah lol", "yes"],
  ["music easy | give up", "Are you kidding me 🙄 deal again lady", "yes"],
  ["lucky normal", "I think I'll keep what I've got", "stand"],
  ["lucky normal", "Phew. Stopping there, fingers crossed", "stand"],
  ["lucky normal", "Well I'd be daft to twist on 20 wouldn't I. Sticking", "stand"],
  ["lucky normal", "Not falling for that again, I'll stay as I am", "stand"],
  ["lucky normal", "chuck us another card love", "hit"],
  ["lucky normal", "16 are u kidding me. what would u do", "tip"],
  ["lucky normal", "do you think i should take another card or no", "tip"],
  ["music easy | give up", "Once more then, I'm not leaving yet", "yes"],
  ["music easy | give up", "nah yeah im keen", "yes"],
  ["music easy | give up", "Yeah nah that'll do me", "no"],
  ["music easy | give up", "Y, I'm not letting her win", "yes"],
  ["music easy", "My daughter says 7 and she does violin", "7"],
  ["music easy", "just 1 isnt it", "1"],
  ["hangman easy", "how bout A for Australia", "guess a"],
  ["hangman easy", "Well that only leaves U doesnt it", "guess u"],
  ["hangman easy", "any Rs?", "guess r"],
  ["hangman easy", "I'll have an L please your honour", "guess l"],
  ["hangman easy", "gotta be an i then surely", "guess i"],
  ["hangman easy", "the letter i babe", "guess i"],
  ["hangman easy", "Gotta start with E right", "guess e"],
  ["music easy | give up", "no way 😂 ok next one", "yes"],
  ["music easy", "counting on my fingers... 8, no 9", "9"],
])("after %s, %s is %s", (opening, line, command) => {
  expect(reply(opening, line).command).toBe(command);
});

test.each([
  ["Wait what does soft 17 mean?", "aces 1 or 11"],
  ["what does double do?", "Double: one last card"],
])("in Lucky 21, %j is answered from the rules", (line, answer) => {
  expect(reply("lucky normal", line).terminal).toContain(answer);
});

test("a clue may be asked for after a remark", () => {
  const asked = reply("hangman easy", "omg this is hard can i get a hint");
  expect(asked.terminal).toBe(reply("hangman easy", "hint").terminal);
});

test.each(["tricky one. maybe", "I reckon its"])("a word may be guessed after %j", (doubt) => {
  const session = newSession();
  session.send("hangman easy");
  const { word } = session.save.games.hangman.state.round;
  expect(session.send(`${doubt} ${word}`).view.phase).toBe("won");
});

test.each([
  ["lucky normal", "hit? no"],
  ["lucky normal", "hit? not a chance"],
  ["lucky normal", "hit. stand"],
  ["menu", "anything but hangman, i do not like it"],
  ["lucky normal", "i cant stand this game"],
  ["lucky normal", "what does stand mean"],
  ["lucky normal", "It would be greedy to ask for more"],
  ["hangman easy", "thank u"],
  ["hangman easy", "i like birds"],
  ["hangman easy", "try r and t"],
  ["music easy | give up", "nooo thats not fare agen"],
  ["lucky normal", "dnt hit"],
  ["lucky normal", "double the first one, stay on the 18"],
  ["lucky normal", "Hit sounds a bit violent! What does it mean?"],
  ["hangman easy", "give me a mo"],
  ["hangman easy", "this is hard can i hav a cloo"],
  ["menu", "Your ticket is number 1"],
  ["lucky normal", "she has a good card"],
  ["lucky normal", "hit the road jack"],
  ["music easy", "i dont think its 4"],
  ["music easy", "back in 5"],
  ["music easy", "3, 4, 5"],
  ["music easy", "anything but 5"],
  ["hangman easy", "i, er, have to think about this"],
  ["hangman easy", "e? or maybe. t"],
  ["hangman easy", "good. tough game this is"],
])("after %s, %s is not played", (opening, line) => {
  expect(reply(opening, line).understood).toBe(false);
});

describe("a word in a sentence, in Hangman", () => {
  test.each([
    "mayb dove?",
    "I do believe the word is dove.",
    "Given your line of work, I wonder if the word might be dove.",
    "It could be dove or cove, I suppose. I will say dove.",
    "My final answer is dove.",
    "i no its dove",
    "dove or cove... going with dove",
    "Ooh is it dove? Can you tell I like birds",
    "Dove or cove or love... I'll go with dove",
    "its cove! i min dove",
  ])("%s is a guess", (line) => {
    expect(guessing("dove").send(line).command).toBe("guess dove");
  });

  test("is no guess if it is short and fits by chance", () => {
    expect(guessing("kite").send("i", "e", "give us a clue").view.lives).toBe(7);
  });

  test("needs no lead-in once it is the only one to fit a board with two letters showing", () => {
    const line = "cake! could murder a bit now";
    expect(guessing("cake").send("a", line).understood).toBe(false);
    expect(guessing("cake").send("a", "e", line).command).toBe("guess cake");
    expect(guessing("cake").send("a", "e", "well it is not cake then").understood).toBe(false);
  });
});

test("AGAIN takes another card only after a hit", () => {
  expect(dealt("2 3", "K 7", "2 2").send("agen").understood).toBe(false);
  expect(dealt("2 3", "K 7", "2 2").send("hit", "bruh agian").command).toBe("hit");
});

test("trusting the dealer plays her tip", () => {
  expect(dealt("2 3", "K 7", "2").send("tip", "OK I will trust you").command).toBe("hit");
  expect(dealt("K 9", "K 7").send("tip", "k ill trust u").command).toBe("stand");
  expect(dealt("K 9", "K 7").send("tip", "i don't trust you").understood).toBe(false);
});
