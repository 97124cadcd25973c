import { describe, expect, test } from "vitest";
import { at, send, worldOf } from "./scenes";

describe("IT", () => {
  test.each([
    ["office | talk to mabel | take it", "take lantern"],
    ["street | catch it", "catch tumblewire"],
    ["gorge | put crank in wheel | turn it", "turn chime wheel"],
    ["square | read sign | x bell | ring it", "ring bell"],
  ])("%s", (lines, command) => {
    expect(send(lines).command).toBe(command);
  });
});

describe("an offer", () => {
  test.each(["yes", "ok you're on", "blackjack", "sure, why not", "yes please Duchess", "👍"])(
    "is taken up by %j, as the story's own round",
    (line) => {
      const session = at("saloon | talk to duchess");
      expect(session.send(line).terminal).toContain("First to two");
      expect(session.save.active).toBe("adventure");
    },
  );

  test.each(["no thanks", "nah", "not right now love"])("is declined by %j", (line) => {
    const session = at("saloon | talk to duchess");
    expect(session.send(line).terminal).toContain("She pouts.");
    expect(session.send("yes").command).toBe("yes");
  });

  test.each(["map", "hint", "goals"])("is not taken up by a yeah before %s", (command) => {
    expect(send(`saloon | talk to duchess | yeah ${command}`).command).toBe(command);
  });

  test("lapses when the player walks away", () => {
    expect(send("saloon | talk to duchess | e | w | yes").command).toBe("yes");
  });

  test("is taken up by an idle OK only at once", () => {
    expect(send("saloon | talk to duchess | x chairs | ok").command).toBe("yes");
  });
});

describe("a correction", () => {
  test("takes the last move back, and plays it with the other thing", () => {
    const session = at("saloon | take sugar | drop lantern");
    expect(session.send("No, the sugar").command).toBe("drop sugar");
    expect(session.send("i").terminal).toContain("You have: lantern.");
  });

  test("may be a whole command", () => {
    expect(send("street | w | sorry I meant east").view.room).toBe("Back Yard");
  });

  test("reaches back one line only", () => {
    const session = at("saloon | take sugar | drop lantern | score | hint");
    const before = worldOf(session);
    session.send("No, the sugar");
    expect(worldOf(session)).toEqual(before);
  });
});

describe("people", () => {
  test("know what has been done", () => {
    expect(send("charged | up | Mabel I fixed the battery!").terminal).toContain("Well done.");
  });

  test("remark on it once", () => {
    const session = at("square | ring bell | e");
    expect(session.send("e").terminal).toContain("F, E, L, O, N");
    expect(session.send("w", "e").terminal).not.toContain("F, E, L, O, N");
  });

  test("answer the question, not the greeting before it", () => {
    expect(send("gorge | hey viola, who's A?").terminal).toContain("A is for Amos");
  });
});

describe("finding the way", () => {
  test("MAP has the exits and the places known, and no others", () => {
    const { terminal } = send("saloon | map");
    expect(terminal).toContain(
      "Exits: east (Main Street). Been to: Telegraph Office, Main Street.",
    );
    expect(terminal).toContain("Town Square");
    expect(terminal).not.toContain("Jail");
  });

  test("a thing once seen is placed", () => {
    expect(send("saloon | e | where is the sugar").terminal).toContain("sugar in the Saloon");
  });

  test("a room is named with its article", () => {
    expect(send("saloon | hello").terminal).toContain("You are in the Saloon.");
  });

  test("GOALS drops what is done", () => {
    expect(send("office | goals").terminal).toContain("wake the battery");
    expect(send("charged | goals").terminal).not.toContain("battery");
  });
});

describe("after the ending", () => {
  test.each(["that was lovely", "go north", "hello"])("%j gets a short line", (line) => {
    const { pages } = send(`won | ${line}`);
    expect(pages.join()).not.toContain("Amos kneels");
    expect(pages.join().length).toBeLessThan(100);
  });

  test("MISSED lists what was not found", () => {
    expect(send("won | what did I miss?").terminal).toContain("the prison soup");
  });

  test("NEXT opens the next episode", () => {
    expect(at("won").send("next").game).toBe("the-only-law");
  });
});
