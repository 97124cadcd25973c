# yaml-language-server: $schema=./story.schema.json
#
# Spoilers throughout. To write a story of your own, begin with museum.yaml and docs/rooms.md.
#
#                         Teapot Rock
#                              |
#                         Windy Flats -up- Top of the Pole
#                              |
#                          Dry Gorge
#                              |
#         Cell - Jail -   Town Square - Boot Hill - Mine Gate - Mine
#                              |
#               Saloon -  Main Street - Back Yard
#                              |
#                       Telegraph Office -down- Cellar
#
#   sugar + lantern -> light --+             +-> crank -> music wheel -> bridge --+
#   tell the mule to stay -----+-> magnet ---+-> wire ----------------------------+-> line mended
#   ring the bell -> pliers;  Hangman -> ladder ----------------------------------+
#   Lucky 21 -> lemonade -> battery;  battery + line -> message -> Amos -> ring

title: Tumblewire
start: office
intro: >-
  40 years ago a telegram came: "MABEL WILL YOU". Then the line went dead. She is still waiting
  for the rest.

theme:
  style: desert
  tagline: A text adventure, one line at a time.

wording:
  page.reply-label: Telegram
  page.lost: The line is down. Your game is safe.
  menu.story: Adventure
  command.no-score: No score yet. A clean record!
  erase.done: Erased. The town has never heard of you.

  hangman.welcome: Clem the scarecrow is on trial for loitering in a field.
  hangman.goal: Guess the judge's word, or he hangs, piece by piece.
  hangman.dealt: "{level} level. The judge's word has {letters} letters."
  hangman.ask-trade: Hail Mary! Trade 1 life for a letter?
  hangman.traded: Up goes a leg, and you get {letter}. The next miss hangs.
  hangman.trade-declined: No deal. Clem admires your nerve.
  hangman.won: You win! Clem walks free.
  hangman.lost: You lose. Clem hangs; crows move in.
  hangman.again-won: Save him again?
  hangman.again-lost: Want a retrial?
  hangman.farewell: See you at the next hanging.
  hangman.say-yes-or-no: The court accepts {y} or {n}.
  hangman.say-level: The judge knows only easy, medium and hard.
  hangman.round-over: That trial is over. Answer {y} or {n}.
  hangman.sentence: The judge takes one letter or one word.
  hangman.no-clue-left: The judge has no more clues to give.
  hangman.after-miss:
    - Up goes Clem's head.
    - Up goes Clem's neck.
    - Up goes Clem's body.
    - Up goes Clem's left arm.
    - Up goes Clem's right arm.
    - Up goes Clem's left leg.
  hangman.jokes.welcome: The jury is twelve crows.
  hangman.jokes.right:
    - The judge frowns.
    - Clem rustles with hope.
    - A crow asks for a recount.
    - The clerk wakes up and writes it down.
    - Someone at the back claps once.
    - The hangman checks his watch.
    - The news is wired to the next town.
    - The judge hides the word with his hat.
  hangman.jokes.miss-1: [It is mostly turnip., He admires the view., Hat and all.]
  hangman.jokes.miss-2: [It used to be a broom., He never knew he had one.]
  hangman.jokes.miss-3: [A mouse moves out., That is his good shirt.]
  hangman.jokes.miss-4: [He waves to the jury., It points at you.]
  hangman.jokes.miss-5: [Now he can shrug., A crow tries it for size.]
  hangman.jokes.miss-6: [The next miss hangs him., One more miss and he hangs.]
  hangman.jokes.won:
    - He goes straight back to loitering.
    - He thanks you from the bottom of his straw.
    - The crows demand a retrial.
  hangman.jokes.lost:
    - He says it is much like his old job.
    - He will be let down in time for harvest.
    - Being straw, he is mainly bored.
  hangman.pictures:
    - |2
         +=========+       __
         |/        |      <o )
         |                 (_\>
         |                 _||_
         |                |    |
         |                |SOON|
         |                |____|
         |                  ||
    - |2
         +=========+       __
         |/        |      <o )
         |       _/^\_     (_\>
         |       (^_^)     _||_
         |                |    |
         |                |OOH |
         |                |____|
         |                  ||
    - |2
         +=========+       __
         |/        |      <o )
         |       _/^\_     (_\>
         |       (o_o)     _||_
         |         H      |    |
         |                |HMM |
         |                |____|
         |                  ||
    - |2
         +=========+       __
         |/        |      <o )
         |       _/^\_     (_\>
         |       (o.O)     _||_
         |         H      |    |
         |        [#]     |TSK |
         |                |____|
         |                  ||
    - |2
         +=========+       __
         |/        |      <o )
         |       _/^\_     (_\>
         |       (-_-)     _||_
         |         H      |    |
         |     >--[#]     |OOPS|
         |                |____|
         |                  ||
    - |2
         +=========+       __
         |/        |      <o )
         |       _/^\_     (_\>
         |       (O_O)     _||_
         |         H      |    |
         |     >--[#]--<  |UHOH|
         |                |____|
         |                  ||
    - |2
         +=========+       __
         |/        |      <o )
         |       _/^\_     (_\>
         |       (>_<)     _||_
         |         H      |    |
         |     >--[#]--<  |EEK!|
         |        /       |____|
         |      _/          ||
  hangman.picture-won: |2
       +=========+    *  _/^\_  *
       |/  |   |       \ (^o^) /
       |  .-----.    *  \  H  /
       |  | FOR |        -[#]-   *
       |  | RENT|         / \__
       |  '-----'       _/
  hangman.picture-lost: |2
       +=========+        z
       |/        |      z
       |   __  _/^\_  z  __
       |  ( o> (u_u)    <o )
       | </_)    H       (_\>
       |  >-"---[#]-----"--<
       |        / \
       |      _/   \_   NO VACANCY

  lucky21.welcome: Get nearer 21 than the Duchess, who deals, but not over. Faces are 10, aces 1 or 11.
  lucky21.shuffled: The Duchess shuffles.
  lucky21.farewell: The Duchess squares the deck. Come back soon.
  lucky21.jokes.welcome: She used to deal to chairs.
  lucky21.jokes.won:
    - The Duchess blames the wind.
    - The piano plays one note.
    - The cat looks impressed.
    - She counts it again.
    - It may make the paper.
    - Her hat droops.
  lucky21.jokes.lost:
    - The Duchess hums.
    - She stamps the result.
    - The cat looks away.
    - She is sorry. Slightly.
    - A moth applauds.
    - She wires her sister.
  lucky21.jokes.tied: [The clock coughs., Nobody tells the cat., You both nod., Dust settles.]

  music-wheel.welcome: The town organ has 12 notes on a wheel, one semitone apart.
  music-wheel.ask-begin: Tune the organ?
  music-wheel.say-begin: "The organ has two levers: begin and leave."
  music-wheel.farewell: Thanks for playing. The organ sighs, nearly in tune.
  music-wheel.jokes.welcome: The organist left in a hurry, by balloon.
  music-wheel.jokes.right:
    - A pipe clears its throat.
    - A pigeon leaves the low C.
    - The mule hums along.
    - Dust falls in harmony.
    - The wires sing it to the next town.
    - One less wrong note on Sunday.
    - The bellows look proud.

  rooms.self: You look like someone who will get to the bottom of this.
  rooms.thanks: Glad to have you. {advice}
  rooms.verb.attack: Force will get you nowhere.
  rooms.verb.cut: It is better in one piece.
  rooms.verb.dance: You dance. It passes.
  rooms.verb.drink: You are not that thirsty.
  rooms.verb.eat: You are not that hungry.
  rooms.verb.feed: It is not mealtime.
  rooms.verb.hug: A kind thought. It changes nothing.
  rooms.verb.jump: You land where you began.
  rooms.verb.ride: It is going nowhere.
  rooms.verb.shout: Only the echo replies.
  rooms.verb.sing: You have sounded better.
  rooms.verb.sleep: There is too much to do.
  rooms.verb.swim: Better to stay dry.
  rooms.verb.wait: Time passes. Nothing else does.
  rooms.verb.wake: That is as awake as it gets.
  rooms.verb.wave: It is a fine wave.
  rooms.verb.wear: It would not suit you.
rooms:
  office:
    name: Telegraph Office
    aliases: [office]
    description:
      - if: { flag: rescued }
        say: Dust, a desk, and a telegraph with nothing to add.
      - if: { flag: [mended, charged], not: { flag: heard } }
        say: &clicking The telegraph is clicking! Mabel has covered her ears. Listen!
      - say: Dust, a desk, a telegraph. Main Street is north.
    brief:
      - if: { flag: [mended, charged], not: { flag: heard } }
        say: *clicking
    exits:
      north: main-street
      down: cellar
    scenery:
      dust: Forty years deep. Someone has written "will you WHAT" in it.
      desk, table, chair: It holds the telegram, and two hollows worn by Mabel's elbows.
      main street, door, window: Main Street is north. It is also the only street.
      stairs, steps, trapdoor, cellar: The cellar is down the stairs.
      line:
        - if: { flag: mended }
          say: It leaves by the window, humming.
        - say: It leaves by the window. The break is far to the north, past the gorge.
      pencil: Sharpened every morning for forty years. It is very short.
      ears: Forty years she has waited, and now she is not ready.

  cellar:
    aliases: [basement, battery]
    description:
      - if: { flag: charged }
        say: Cobwebs, and a huge glass battery with a label. It fizzes.
      - say: Cobwebs, and a huge glass battery with a label. It is bone dry.
    brief: Cobwebs and the battery.
    exits:
      up: office
    scenery:
      cobwebs, cobweb, web, webs, spider, spiders: The only network in town that still works.
      label, instructions: It says "THIRSTY? I RUN ON ACID. ANYTHING SOUR WILL DO."
      stairs, steps: They go up to the office.

  main-street:
    aliases: [street]
    description:
      - if: { flag: caught }
        say: Empty shops. Saloon west, yard east, square north, office south.
      - say: A tumblewire bounces by, a wild ball of iron wire. Saloon west, yard east, square north.
    brief:
      - if: { not: { flag: caught } }
        say: The tumblewire bounces by.
    exits:
      north: square
      south: office
      west: saloon
      east: yard
    scenery:
      shops, shop, buildings, town: Every door says BACK IN 5 MINUTES. The paint is very old.
      saloon: It is west. One of its doors still swings.
      back yard: It is east, through the weeds.
      town square: It is north. It is not very square.
      telegraph office: It is south, with Mabel in it.

  saloon:
    aliases: [bar, pub]
    description:
      - if: { in: { sugar: saloon } }
        say: The Duchess deals cards to empty chairs. On the bar is a lump of sugar.
      - say: The Duchess deals cards to empty chairs. The bar is bare.
    exits:
      east: main-street
    scenery:
      chairs, chair, table: Her regulars. The one by the door is on a winning streak.
      bar, counter: Polished daily, for nobody.
      piano: It has one note left, and is saving it.

  yard:
    name: Back Yard
    aliases: [yard]
    description:
      - if: { flag: fished }
        say: Weeds, and a wishing well with a rope but no bucket.
      - say: Weeds, and a wishing well with a rope but no bucket. Far down, something iron glints.
    brief: Weeds and a well.
    exits:
      west: main-street
      down: { else: The well is too narrow for you. Something small could go down on the rope. }
    scenery:
      weeds, weed: The only growth industry in town.
      bucket: There is no bucket. Somebody kicked it.

  square:
    name: Town Square
    aliases: [square]
    description: A gallows, a bell and a sign. Jail west, Boot Hill east, gorge north.
    brief: Gallows, bell, sign.
    exits:
      north: gorge
      south: main-street
      west: jail
      east: boot-hill
    scenery:
      sign, notice, signboard: It says "DO NOT RING. PENALTY - JAIL." Below, smaller, "Free soup."
      jail: It is west. It has window boxes.
      boot hill: It is east, and smells faintly of feet.
      dry gorge: It is north. You can't miss it, though you should try.
      scarecrow, dummy, Clem: Clem. He has been hanged 9,000 times and bears no grudge.

  jail:
    aliases: [Sheriff, gaol, jailhouse]
    description:
      - if: { flag: arrested }
        say: Sheriff Pike stirs a pot of soup. The cell, west, stands open.
      - say: Sheriff Pike guards the cell, west. Behind the bars, the prisoner is a pair of pliers.
    brief:
      - if: { not: { flag: arrested } }
        say: The pliers sit in their cell.
    exits:
      east: square
      west:
        to: cell
        if: { flag: arrested }
        else: The Sheriff shakes her head. "Lawbreakers only. You have to earn it."
    scenery:
      soup, pot: Bean. It has been ready since the last crime.

  cell:
    description: A soft bunk and a bowl of soup. The best room in town.
    exits:
      east: jail
    scenery:
      bunk, bed, mattress: Someone has scratched a tally on it. It stands at one.
      room, town, bars, door: The way out is east. You have served your time.

  boot-hill:
    called: Boot Hill
    aliases: [hill, graveyard, cemetery]
    description:
      - if: { flag: lit }
        say: Here the town buries its boots. A toffee lies licked clean among the graves.
      - say: Here the town buries its boots. Among the graves, fireflies mob an old toffee.
    brief:
      - if: { not: { flag: lit } }
        say: Fireflies mob a toffee.
    exits:
      west: square
      east: mine-gate
    scenery:
      graves, grave, headstone, stones, gravestone, tombstone, epitaph: One says "HERE LIES LEFT. RIGHT GOES ON ALONE."
      boots, boot: Their soles are at rest.
      town: It lies west, lying down.
      mine gate, path: The path east goes to the old mine.

  mine-gate:
    aliases: [gate]
    description:
      - if: { flag: mule-moved }
        say: The mine yawns to the east. The mule stands well clear, to spite you.
      - say: A mule fills the way east into the mine. His collar says CONTRARY.
    exits:
      west: boot-hill
      east:
        to: mine
        if: { flag: [mule-moved, lit] }
        else: Too dark. You need a lantern with some light in it.
    scenery:
      mine, gate, entrance, tunnel, way: The Last Resort Mine. Pitch dark inside.
      collar: It says "CONTRARY. Does the opposite of what he is told."

  mine:
    aliases: [cave]
    description: The gold ran out, then the miners. Fireflies light up one rusty cart.
    exits:
      west: mine-gate
    scenery:
      gold, walls, wall: None. They were very thorough.
      miners, miner, note: They left a note. "Not ours. Not mine either."
      cart: Empty, with a fine view of the wall.
      fireflies, firefly, flies: They have found the miners' jam, and are here for good.

  gorge:
    name: Dry Gorge
    aliases: [gorge, bridge, drawbridge]
    description:
      - if: { flag: bridge-down }
        say: The drawbridge lies flat across the gorge. Viola polishes her wheel of chimes.
      - if: { flag: cranked }
        say: The drawbridge is up. The wheel of chimes that lowers it is ready to turn.
      - say: The drawbridge is up. A wheel of chimes lowers it, but the crank is missing.
    brief: The drawbridge, and its wheel of chimes.
    exits:
      south: square
      north:
        to: flats
        if: { flag: bridge-down }
        else: The drawbridge is up. The wheel lowers it.
      down: { else: It is a long way down and there is nothing there but down. }
    scenery:
      windy flats: They lie north, over the bridge. You can see a tall pole.
      tuning fork, baton: Viola's. She is never off duty, or off key.
      gorge, river, creek: The river left years ago, for a job on the coast.

  flats:
    name: Windy Flats
    aliases: [flats]
    description:
      - if: { flag: mended }
        say: One tall pole, its line humming. North lie a thousand rocks.
      - say: One tall pole, with a gap in the line at the top. North lie a thousand rocks.
    brief: The pole, and the rocks beyond.
    exits:
      south: gorge
      up:
        to: pole-top
        if: { has: ladder }
        say: You climb, and pull the ladder up after you.
        else: The pole is tall and smooth. You need a ladder in hand.
      north:
        to: rock
        if: { flag: heard }
        else: A thousand rocks, and no reason to visit any one of them. Yet.
    scenery:
      thousand rocks: &rocks
        - if: { flag: heard }
          say: Now that you look, one to the north has a spout.
        - say: Rocks of every shape. One of them seems to be waving. Probably the heat.
      gap, line, top, break:
        - if: { flag: mended }
          say: Your own work. It hardly sags at all.
        - say: The break is at the very top. It needs wire, pliers and a ladder.

  pole-top:
    name: Top of the Pole
    called: the wind at the top of the pole
    aliases: [top]
    description:
      - if: { flag: mended }
        say: Wind, a nest, and the mended line.
      - say: Wind, a nest, and the gap in the line.
    exits:
      down:
        to: flats
        if: { has: ladder }
        else: Without the ladder it would be very quick. Take the ladder.
    scenery:
      wind, view, sky: It has come a long way and has nothing to show for it.
      pole: You are holding it very tightly.
      thousand rocks: *rocks

  rock:
    name: Teapot Rock
    called: the shade of Teapot Rock
    aliases: [teapot, Amos]
    description:
      - if: { flag: rescued }
        say: A sheer rock with nobody on it, and two dents in the ground.
      - say: A sheer rock. Two dents in the ground. A beard hangs down, and at the top of it is Amos.
    exits:
      south: flats
      up: { else: Too sheer. The idea is to get Amos down. Use the ladder. }
    scenery:
      dents, dent, ground, marks: A ladder stood here once. Beside them, a hangman's footprints.
      footprints, prints: Small, neat and helpful.

things:
  lantern:
    in: office
    aliases: [lamp, tiny door]
    description:
      - if: { visited: mine }
        say: Empty again, and slightly sticky.
      - if: { flag: lit }
        say: Full of fireflies, all blazing with sugar.
      - say: No oil, no wick. Just a glass room with a tiny door, to let.
  telegram:
    in: office
    aliases: [message, paper]
    scenery: true
    fixed: Mabel's hand comes down on it like a stamp.
    description:
      - if: { flag: heard }
        say: It now says "MABEL WILL YOU BRING A LADDER. AM ON TEAPOT ROCK. NO RUSH. AMOS."
      - say: It says "MABEL WILL YOU". It is from Amos, and soft with reading.
  telegraph:
    in: office
    aliases: [machine, telegraph key, clicking, clicks]
    scenery: true
    description:
      - if: { flag: heard }
        say: Resting. It has said its piece.
      - if: { flag: [mended, charged] }
        say: Clicking like mad. Listen to it!
      - if: { flag: mended }
        say: The line is whole, but it has no power. The battery is in the cellar.
      - if: { flag: charged }
        say: It has power, but the line is still broken, north of town.
      - say: Dead twice over. The battery downstairs is dry, and the line is broken north of town.
  battery:
    in: cellar
    aliases: [glass, jar, glass battery]
    scenery: true
    description:
      - if: { flag: charged }
        say: Fizzing, and pulling a face.
      - say: A glass jar as big as a pig. The label says it runs on acid. Anything sour will do.
  tumblewire:
    in: main-street
    aliases: [ball, wire, iron, iron wire, tumbleweed]
    scenery: true
    description: Like a tumbleweed, but iron. Just the stuff to mend a line, if anything could attract it.
  wire:
    aliases: [coil, tumblewire, ball, iron wire]
    description: A tame coil of iron wire. Now and then it purrs.
  sugar:
    in: saloon
    aliases: [lump, cube, sugar lump, sugar cube]
    description: One lump. To something small with a sweet tooth, it would be a palace.
  cards:
    in: saloon
    aliases: [card, deck, game, "21", lucky 21, blackjack]
    scenery: true
    fixed: The Duchess does the dealing. Say PLAY.
    description: Worn soft as cloth. PLAY if you would like a game.
  cat:
    in: saloon
    aliases: [kitty]
    scenery: true
    fixed: The cat has the best seat in the house, and knows it.
    description: Asleep on the piano. It has seen every hand and is saying nothing.
  lemonade:
    in: duchess
    aliases: [jug, acid, juice, lemon, drink]
    description: Ninety lemons, no sugar. It is slowly eating the jug.
  well:
    in: yard
    aliases: [wishing well, hole]
    scenery: true
    description:
      - if: { flag: fished }
        say: Nothing left down there but wishes.
      - say: Deep, dry and narrow. At the bottom lies an iron crank. The rope would reach, but cannot grip.
  sunken-crank:
    in: yard
    aliases: [glinting, shiny thing, crank, iron, glint, something]
    scenery: true
    description: An iron crank, at the bottom of the well. The rope would reach, but cannot grip.
  rope:
    in: yard
    scenery: true
    fixed: It is tied to the well. You could tie something to it.
    description: Long enough to reach the bottom. You could tie something to it.
  crank:
    aliases: [handle, iron crank]
    description: An iron crank, stamped "Property of the Drawbridge".
  ring:
    aliases: [iron ring]
    description: A small ring of telegraph wire. Inside is scratched "For M, when I dare. A."
  gallows:
    in: square
    aliases: [noose, scaffold, test, spelling test, game]
    scenery: true
    description: Used only for spelling tests. A scarecrow named Clem takes the consequences.
  bell:
    in: square
    aliases: [town bell, bell rope]
    scenery: true
    fixed: Stealing it is perfectly legal, but it weighs a ton.
    description: Big, bright and begging to be rung. The sign says that means jail.
  ladder:
    in: knott
    description: Very tall, yet oddly easy to carry. One rung is marked AMOS.
  bars:
    name: cell door
    in: jail
    aliases: [cell, bars, door, lock]
    scenery: true
    description: Strong bars, and a soft bunk behind them. Only lawbreakers get in.
  soup:
    in: cell
    aliases: [bowl]
    scenery: true
    description: Bean. Almost worth a life of crime.
  prisoner:
    name: pliers
    in: jail
    aliases: [prisoner, pair, plier]
    scenery: true
    fixed: They are locked in the cell. You would have to be locked in too.
    description: Good for joining wire. They are in the cell, keeping their jaws shut.
  pliers:
    in: cell
    aliases: [prisoner, pair, plier, tool, cellmate]
    description: Good for joining wire. Prison has not changed them.
  fireflies:
    in: boot-hill
    aliases: [firefly, flies, fly, bugs, insects]
    scenery: true
    description: Bright, greedy and homeless. They would move anywhere for something sweet.
  toffee:
    in: boot-hill
    aliases: [candy]
    scenery: true
    fixed: It is stuck to the hill for ever. Only something sweeter could compete.
    description: Nearly licked away. Fireflies adore anything sweet.
  magnet:
    in: mine
    aliases: [horseshoe]
    description: A big red horseshoe. Anything iron finds it very attractive.
  wheel:
    name: chime wheel
    in: gorge
    aliases: [wheel, chimes, chime, music wheel, socket, crank]
    scenery: true
    description:
      - if: { flag: cranked }
        say: Twelve chimes in a ring, one semitone apart. Turn it to play.
      - say: Twelve chimes in a ring, and an empty socket where the crank should be.
  bridge:
    name: drawbridge
    in: gorge
    aliases: [bridge]
    scenery: true
    description:
      - if: { flag: bridge-down }
        say: Down, and glad of the rest.
      - say: Bolt upright. It only lies down for music.
  pole:
    in: flats
    aliases: [telegraph pole, post]
    scenery: true
    description: Tall, smooth, and no use without a ladder.
  line:
    in: pole-top
    aliases: [gap, break, telegraph line, cable, ends]
    scenery: true
    description:
      - if: { flag: mended }
        say: Whole again.
      - say: A gap as wide as your arms. Wire would fill it, and pliers would make it hold.
  nest:
    in: pole-top
    aliases: [crow, bird, nest wire]
    scenery: true
    description: A crow built it from one neat length of telegraph wire. So that's who.
  boulder:
    name: rock
    in: rock
    aliases: [teapot, spout, dent, top]
    scenery: true
    description: Just like a teapot, if teapots were thirty feet high. A ladder would do it.
  beard:
    in: rock
    scenery: true
    description: Forty years long. It very nearly reaches.

people:
  mabel:
    name: Mabel
    in: office
    aliases: [woman, lady, operator]
    description: Upright, grey, pencil ready. She has never wasted a letter in her life.
    greeting:
      - if: { flag: rescued }
        say: Mabel does not look away from Amos. "Hush. He is nearly at the verb."
      - if: { flag: heard }
        say: She points north. "Teapot Rock. Past the pole. Ladder."
      - if: { flag: mended }
        say: She nods. "Line mended. Battery still dry. Cellar. Something sour."
      - if: { flag: charged }
        say: She nods. "Battery good. Line still broken. North. Bring wire, pliers, ladder."
      - if: { has: lantern, visited: main-street }
        say: She does not look up. "Battery, downstairs. Line, north. Still waiting."
      - say: >-
          "Will I WHAT? Must know. Battery dry, downstairs. Line broken, north. Mend both. Take
          lantern." She talks as if she paid by the word.
        it: lantern
    notices:
      charged: Mabel sniffs. "Lemons. Battery fizzing. Obliged."
      mended:
        - if: { not: { flag: charged } }
          say: Mabel cocks an ear. "Line humming. Now battery."
    shrug: Mabel counts the words that would take. "No." Try the telegram, line or battery.
    topics:
      telegram, rest, will you, happened, answer:
        - if: { flag: heard }
          say: She sniffs. "Had hoped for a different verb."
        - say: She goes pink. "Could be anything. Have prepared an answer, in case."
      amos, A, sender, love, sent, who sent, sent you, lineman, boyfriend, sweetheart:
        - if: { flag: rescued }
          say: She looks him over. "Needs a shave. Otherwise as ordered."
        - say: She straightens her pencil. "Amos. Lineman. Shy. Went north with a ladder. Late."
      mabel, herself, yourself, waiting: She shrugs. "Operator. Sixty-three. Busy."
      telegraph, job, work:
        - if: { flag: [mended, charged] }
          say: She pats it. "Alive. Had forgotten how loud."
        - if: { flag: charged }
          say: She pats it. "Has power. Needs a whole line. Don't we all."
        - say: She pats it. "Needs a live battery and a whole line. Don't we all."
      line, pole, gap, north:
        - if: { flag: mended }
          say: She nods. "Know. Heard it hum. Neat work."
        - say: She points. "Broken at pole, over gorge. Needs wire, pliers, ladder."
      battery, cellar, power, acid, sour, lemons, vinegar:
        - if: { flag: charged }
          say: She almost smiles. "Know. Floor is fizzing. Well done."
        - if: { has: lemonade }
          say: She eyes your jug. "That will do. Downstairs. Pour."
        - say: She points down. "Wants acid. Saloon serves something close."
      lantern, light, oil, matches, fireflies, glow:
        - if: { flag: lit }
          say: She peers at it. "Tenants. Good."
        - say: She waves it away. "Yours. No oil in town. Try Boot Hill. Things glow."
      wire, tumblewire:
        - if: { flag: caught }
          say: She nods. "Caught at last. Street very quiet."
        - say: She frowns. "Runs wild in street. Iron. Can't be caught. Can be attracted."
      magnet, mine:
        - if: { visited: mine }
          say: She moves her hairpins away. "Good for iron. Street. Well."
        - say: She thinks. "Magnet in mine. Mule in way."
      mule, contrary: She sighs. "Does the opposite. Like my brother."
      pliers, jail, sheriff, arrested:
        - if: { flag: arrested }
          say: She sniffs. "Heard bell. Will not mention it."
        - say: She sniffs. "In jail. Only one way into a jail."
      ladder, knott, gallows:
        - if: { flag: spelled }
          say: She narrows her eyes. "Looks familiar. Good for poles."
        - say: She narrows her eyes. "Knott has one. Never said where from."
      lemonade, duchess, saloon: She winces. "Do not drink. Give to battery."
      crank, wheel, bridge, viola, well:
        - if: { flag: bridge-down }
          say: She nods. "Bridge down. Heard the music. Sorry for you."
        - if: { flag: fished }
          say: She points north. "Crank goes in wheel. Gorge."
        - say: She rolls her eyes. "Bridge needs crank. Crank down well."
      town, people: She looks out. "Line died. Town followed. Five left, plus mule."
      ring: You think better of showing her. That is someone else's job.
      news, fixed, mended, done, finished:
        - if: { flag: heard }
          say: She nods. "Know. Was here."
        - if: { flag: [mended, charged] }
          say: She holds up a finger. "Know. Telegraph talking. Listen."
          offer: listen
        - if: { flag: charged }
          say: She nods. "Battery good. Now line. North."
        - say: She taps the key. Nothing. "Not yet. Needs live battery and whole line."

  duchess:
    name: Duchess
    in: saloon
    aliases: [dealer, bartender, woman, lady]
    description: Feathers, pearls, and the fastest shuffle in the territory.
    greeting:
      - if: { flag: served }
        say: She beams. "Come again, darling. You were the rush hour."
      - say: She fans the cards. "A customer! My last lemonade, if you can beat me at 21. Just say PLAY."
        offer: play cards
        declined: &duchess-declined She pouts. "The chairs never say no. Come back thirsty, darling."
    shrug: She shuffles. "I only know cards, lemons and other people's business, darling."
    notices:
      arrested: The Duchess beams. "A jailbird! You'll give the place a name."
      charged: The Duchess sighs. "At last, a customer who finished the jug."
    topics:
      lemonade, sour, acid, vinegar, cards, 21, rules, play, stakes, playing, game, drink, lose:
        - if: { flag: charged }
          say: She glows. "Drank it all, did it? Such a palate."
        - if: { flag: served }
          say: She shudders. "No returns, darling."
        - say: She holds up some lemonade. "Sour enough to wake a battery. PLAY me for it."
          offer: play cards
          declined: *duchess-declined
      sugar:
        - if: { in: { sugar: saloon } }
          say: She waves a glove. "Take it, darling. It only attracts fireflies."
          offer: take sugar
        - say: She waves a glove. "Keep it, darling. It only attracts fireflies."
      telegram, mabel: She leans in. "It's WILL YOU PAY MY LEMONADE BILL. I know men."
      amos, A, ring: She sighs. "Had one glass for courage, went to the well, came back crying."
      duchess, herself, yourself, sister, name: She lowers her voice. "It's my first name. My sister is Admiral."
      town, saloon, customers, chairs, empty chairs, everyone: She nods at the chairs. "Quiet crowd. Never a fight."
      battery:
        - if: { flag: charged }
          say: She glows. "Drank it all, did it? Such a palate."
        - say: She smiles. "One sip of my lemonade would light it up like a birthday."
      mule, contrary: She laughs. "I told him never to come back. He was here all week."
      pliers, sheriff, jail, bell: She winks. "Poor Pike. Do commit something, she's made soup."
      magnet, mine: She points a card east. "In the mine, darling. Where else would it be?"
      line, wire, tumblewire:
        - if: { flag: caught }
          say: She dabs an eye. "Settled down with a magnet. They all do."
        - say: She shrugs. "That wire only chases magnets. We all have a type."
      ladder, knott: She nods north. "Knott will part with anything for a spelling test."

  knott:
    name: Mr Knott
    in: square
    aliases: [knott, knot, hangman, judge, man]
    description: The town judge and hangman. Small, gentle, and covered in chalk.
    greeting:
      - if: { flag: spelled }
        say: He bows. "Do come again. Clem so enjoys the fresh air."
      - say: He bows. "Judge and hangman. Spelling only. Take my test and the ladder is yours. Say PLAY."
        offer: play gallows
        declined: &knott-declined He bows. "Clem will be so disappointed. Another time."
    shrug: He thinks. "I can spell it, but that is all."
    notices:
      arrested: Mr Knott whispers. "F, E, L, O, N. Well done."
      heard: Mr Knott is avoiding your eye. Word travels.
    topics:
      ladder, leaning, rock:
        - if: { flag: heard }
          say: He turns white. "Leaning on a rock, it was. I did think the rock said HEY."
        - if: { flag: spelled }
          say: He smiles. "Found it leaning on a rock, forty years ago. Nobody was using it."
        - say: He pats it. "Found it leaning on a rock. Nobody was using it. PLAY and it's yours."
          offer: play gallows
          declined: *knott-declined
      gallows, test, spelling, scarecrow, clem, hang, fail:
        - if: { flag: spelled }
          say: He beams. "Clem is still talking about it."
        - say: He beams. "Miss a word and Clem hangs. He's straw. Shall we?"
          offer: play gallows
          declined: *knott-declined
      telegram, mabel: He sighs. "WILL YOU CHECK MY SPELLING. It is what I would send."
      amos, A: He frowns. "Vanished the very day I found my ladder. A day of ups and downs."
      knott, himself, yourself, job: He blushes. "Never hanged a soul. I faint, you see."
      bell, sign, jail, sheriff, pliers, law, illegal:
        - if: { flag: arrested }
          say: He whispers. "I saw. I had to sit down."
        - say: He whispers. "One ring and you'd be in that cell. Imagine."
      line, pole, wire: He points north. "Over the gorge, and very high. One would want a ladder."
      mule, contrary, mine: He sighs. "I begged him to move. Perhaps I should have begged him not to."
      magnet: He spells it. "Try the M, I, N, E. Past Boot Hill."
      battery, acid, sour, lemonade: He puckers. "The saloon. I had a sip once, and lost a vowel."
      town: He counts. "T, O, W, N. It used to be longer."

  sheriff:
    name: Sheriff Pike
    in: jail
    aliases: [sheriff, pike, woman, guard, officer]
    description: A big star, a bigger ladle, and forty years without a crime.
    greeting:
      - if: { flag: arrested }
        say: She glows. "Best day of my career. Offend again any time."
      - say: She looks up, hopeful. "Done anything? Rung anything? No? Then you can't go in the cell."
    shrug: She checks her notebook. "Not illegal. Pity."
    notices:
      mended: The Sheriff nods at the pliers. "Honest work at last. I'm so proud."
    topics:
      pliers, prisoner, bail, release:
        - if: { flag: arrested }
          say: She nods. "Released into your care. Keep them away from bad company."
        - say: She glares at them. "Held for cutting the line. Won't talk. No visitors, only cellmates."
      bell, law, laws, crime, sign, arrest, arrested, lawbreaker, illegal, locked:
        - if: { flag: arrested }
          say: She sighs happily. "A lovely clear ring. I'm having it framed."
        - say: She sighs. "One law left. Don't ring the bell. And nobody does."
      cell, jail, key, door:
        - if: { flag: arrested }
          say: She pats the bars. "Always open to you."
        - say: She pats the bars. "No key. Break the law and it opens right up."
      soup, pot, food, recipe:
        - if: { flag: fed }
          say: She blushes. "You liked it? It's the bay leaf."
        - if: { flag: arrested }
          say: She blushes. "Your bowl is in the cell. It's the bay leaf."
        - say: She stirs it sadly. "Prisoners only. The pliers won't touch it."
      telegram, mabel: She taps her nose. "WILL YOU BE MY ALIBI. Seen it before."
      amos, A: She checks a file. "Missing. I searched everywhere up to eye level."
      wire, tumblewire:
        - if: { flag: caught }
          say: She nods at your coil. "Good arrest."
        - say: She scowls. "Some is loose on Main Street. Resists arrest. Fond of magnets."
      line, cut, nest, crow:
        - if: { visited: pole-top }
          say: She drops the ladle. "A CROW did it? I owe those pliers an apology."
          set: pardoned
        - say: She nods at the cell. "Cut clean through. And who has the jaws for it?"
      sheriff, herself, yourself, town: She stands tall. "Crime is down. So is everything else."
      ladder, knott: She lowers her voice. "The judge has one. I've never asked where from."
      magnet, mine: She checks a file. "Last seen in the mine, past Boot Hill. Attracts trouble."
      battery, acid, sour, lemonade: She winces. "The Duchess's lemonade. It ought to be illegal."
      mule, contrary: She scowls. "I told him to come quietly. He left, singing."

  mule:
    in: mine-gate
    aliases: [contrary, donkey, horse, animal]
    description: Whatever you want, he is against it. He is listening closely for orders.
    greeting: &mule-talk
      - if: { flag: mule-moved }
        say: You wish him a good day. He resolves to have a bad one.
      - say: You say "Move." He stays. You say "Sit." He stands taller. What else could you say?
    shrug: He does the opposite of answering, which looks much the same. Try a one-word order.
    topics:
      stay, wait, remain, forbid you to move, stand, stand still, not move, not to move, don't move, not to budge, don't budge, block, freeze:
        - if: { flag: mule-moved }
          say: He takes one more step, to make his point.
        - say: You tell him to stay exactly where he is. Outraged, he marches clear of the mine.
          set: mule-moved
      move, go, leave, go away, shoo, come, walk, pass, past: *mule-talk
      sugar: You offer it, so he refuses. It visibly costs him.

  viola:
    name: Viola
    in: gorge
    aliases: [professor, woman, lady, keeper]
    description: Bridge keeper and professor of music. She wears a tuning fork behind each ear.
    greeting:
      - if: { flag: bridge-down }
        say: She hums. "Cross in any key you like."
      - if: { flag: cranked }
        say: She raises a baton. "Turn the wheel, and count the steps from note to note."
        offer: turn wheel
      - if: { has: crank }
        say: She gasps. "My crank! Do put it in the wheel."
        offer: put crank in wheel
      - say: She blushes. "No crank, no bridge. I was conducting with it by the well. Big finish."
    shrug: She taps a fork and listens. "No. That doesn't ring a chime."
    notices:
      mended: Viola hums along with the line. "G! At last."
    topics:
      crank, well:
        - if: { flag: cranked }
          say: She beams. "Back where it belongs. I shall conduct with a fork."
        - if: { flag: fished }
          say: She claps. "You found it! Do put it in the wheel."
          offer: put crank in wheel
        - say: She sighs. "Down the well in the Back Yard. Solid iron. Sank like a tuba."
      ring, A: She hums. "A is for Amos, the lineman. M can only be Mabel. A major, I'd say."
      wheel, music, notes, semitones: She sings. "C, C#, D, D#, E, F, F#, G, G#, A, A#, B. One step each."
      bridge, gorge, cross, across:
        - if: { flag: bridge-down }
          say: She whispers. "Resting. Do cross in time."
        - say: She strokes it. "It only lies down for music. Or for a really terrible shock."
      telegram, mabel: She closes her eyes. "WILL YOU SING ALTO. There are never enough."
      amos, rocks, north: She frowns. "Some nights the wind up north sings HELLO? in B flat."
      line, pole, wire:
        - if: { flag: mended }
          say: She listens. "G. A shade flat, but it has been ill."
        - say: She points north. "Just across. It used to hum a lovely G."
      viola, herself, yourself, town: She bows. "I led the town band. Now I am the town band."
      magnet: She claps. "That would lift a crank! If only it were on a rope."

  amos:
    name: Amos
    in: rock
    aliases: [man, lineman]
    description: Thin, polite and mostly beard. He does not like to make a fuss.
    greeting:
      - if: { flag: rescued }
        say: &ringless He whispers. "I can't, not without the ring. I dropped it down the well, wishing."
        it: ring
      - say: He waves. "Sorry to trouble you. Would that ladder reach, at all? No rush."
        offer: lean ladder
        declined: He nods. "Quite understand. Another year, perhaps."
    shrug: He thinks. "I've been rather out of touch."
    topics:
      mabel, telegram, rest, love: He reddens. "There was a second half. I was working up to it."
      ladder, down:
        - if: { not: { flag: rescued } }
          say: He brightens. "Is that my ladder? Would you put it up?"
          offer: lean ladder
        - say: He nods. "Lovely ladder. I missed it."
      knott, happened, stuck: He sighs. "I climbed up to test the line. A small man tidied my ladder away."
      amos, himself, yourself, boulder, food, beard, alive, survive, eat, live on: He smiles. "Rain, moss, the odd egg. Can't complain."
      ring, well, lost, missing:
        - if: { has: ring, flag: rescued }
          say: His eyes fill. "You found it? Might I have it?"
          offer: give ring to amos
        - say: *ringless
      line, wire, crow, nest: He nods. "Three words in, along came a crow."

verbs:
  stay:
    aliases:
      [
        stay there,
        stay put,
        stand still,
        don't move,
        do not move,
        don't go,
        do not leave,
        do not get out of the way,
        remain,
        whoa,
      ]
    default: You stay. You are good at it.
  whistle:
    aliases: [call rat, call pack rat]
    default: The town pack rat looks in, finds that you have lost nothing, and leaves hurt.
  lure:
    aliases: [tempt, coax, bait]
    default: It is not tempted.
  catch:
    aliases: [trap, chase, tempt, lure, coax, attract, lasso, tackle, snare]
    default: It is not running away.
  lower:
    aliases: [dangle, send]
    preposition: in
    default: It is as low as it needs to be.
  lean:
    aliases: [prop, set up, put up]
    preposition: on
    default: Nothing here needs that.
  fish:
    aliases: [fish out, fish for, fish up, hook]
    default: Nothing bites.
  wish:
    aliases: [make a wish, make wish]
    default: You wish. It is noted.
  rescue:
    aliases:
      [
        free the,
        free him,
        set free,
        save amos,
        rescue him,
        save him,
        help amos,
        get amos,
        get him,
        fetch him,
        fetch amos,
        rescue amos,
        help him,
        get down,
        help down,
      ]
    default: No rescue is needed.
  spell:
    default: You spell it perfectly. Nobody is marking.
  wave:
    aliases: [hold out, hold up]
  tap:
    aliases: [send]
    default: Tap, tap.
  confess:
    aliases: [surrender]
    default: You have done nothing wrong. So far.
  fill:
    aliases: [charge, recharge, power]
  play:
    aliases: [deal me in, deal cards, deal the cards, deal them]

rules:
  # Light: fireflies will live wherever there is sugar.
  - on:
      - put sugar in lantern
      - fill lantern with sugar
      - light lantern with sugar
      - use sugar on fireflies
      - give sugar to fireflies
      - show sugar to fireflies
      - throw sugar at fireflies
      - wave sugar
      - feed fireflies
      - feed sugar
      - lure fireflies
    if: { here: fireflies, has: [sugar, lantern] }
    say: You pop the sugar in the lantern. The fireflies move in at once and light up like a hotel.
    remove: [sugar, fireflies]
    set: lit
  - on:
      - catch fireflies
      - take fireflies
      - put fireflies in lantern
      - fill lantern with fireflies
      - light lantern with fireflies
      - use lantern on fireflies
    if: { has: [sugar, lantern] }
    say: They look the lantern over. No food? They eye your pocket. Put the sugar in?
    offer: put sugar in lantern
  - on: [put sugar in lantern, fill lantern with sugar]
    say: A fine home for something small and bright. Do it where they can see.
  - on:
      - give sugar to fireflies
      - use sugar on fireflies
      - feed fireflies
      - catch fireflies
      - take fireflies
    if: { has: sugar }
    say: They are very keen, but you have nothing to keep them in. A lantern, say.
  - on:
      - take fireflies
      - catch fireflies
      - feed fireflies
      - put fireflies in lantern
      - fill lantern with fireflies
      - use lantern on fireflies
      - lure fireflies
    say: They will not leave the toffee. You need something sweeter, and a lantern to put it in.
  - on: light lantern
    if: { flag: lit }
    say: The fireflies handle all that.
  - on: [light lantern, fill lantern, open lantern]
    say: No oil, no wick, no matches. It needs something that glows by itself.
  - on: eat sugar
    say: You lick one corner. The rest may be needed by someone smaller.
  - on: put sugar in lemonade
    say: The sugar would not stand a chance.
  - on: [touch cat, hug cat, feed cat, wake cat]
    say: The cat accepts this as no more than its due.
  - on: [hug knott, touch knott, wake knott]
    say: He straightens his collar. "T, H, A, N, K, S."
  - on: eat toffee
    say: Six hundred fireflies have licked it first.
  - on: dig
    if: { at: boot-hill }
    say: Let sleeping boots lie.

  # The mule does the opposite of what he is told.
  - on: [stay, stay mule, say stay]
    if: { here: mule, not: { flag: mule-moved } }
    say: You tell him to stay exactly where he is. Outraged, he marches clear of the mine.
    set: mule-moved
  - on: [go east, push mule, pull mule, take mule, attack mule]
    if: { here: mule, not: { flag: mule-moved } }
    say: The mule sees that you want him to move, so he stays. If only you wanted him to stay.
  - on: [say move, say go, say shoo, say sit, say leave, shout, sit]
    if: { here: mule, not: { flag: mule-moved } }
    say: He does the exact opposite, beautifully. Try ordering what you don't want.
  - on: wait
    if: { here: mule, not: { flag: mule-moved } }
    say: He can wait longer. Unless, of course, somebody told him to.
  - on: [feed mule, feed sugar]
    if: { here: mule }
    say: You offer, so he refuses. It visibly costs him.
  - on: [ride mule, climb mule]
    say: You want to get on, so he sits down.
  - on: [hug mule, touch mule]
    say: He enjoys it, and will never forgive you.
    set: petted
  - on: go east
    if: { at: mine-gate, flag: lit, not: { has: lantern, visited: mine } }
    say: Too dark without the lantern. Fetch it, or WHISTLE for it.

  # The magnet attracts the tumblewire, and lifts the crank out of the well.
  - on:
      - use magnet on tumblewire
      - catch tumblewire
      - take tumblewire
      - throw magnet at tumblewire
      - show magnet to tumblewire
      - give magnet to tumblewire
      - put magnet on tumblewire
      - wave magnet
    if: { here: tumblewire, has: magnet }
    say: The tumblewire sees the magnet, and it is love. Clang! You now have a tame coil of wire.
    remove: tumblewire
    give: wire
    set: caught
  - on: [take tumblewire, catch tumblewire, touch tumblewire, attack tumblewire, cut tumblewire]
    say: It skips out of reach. Chasing is no good. Iron has to be attracted.
  - on: talk tumblewire
    say: It says "boing", but not to you.
  - on:
      - tie magnet to rope
      - tie rope to magnet
      - put magnet in well
      - put magnet on rope
      - throw magnet at well
      - lower magnet
      - use magnet on sunken-crank
      - take sunken-crank
      - fish
      - fish well
      - fish magnet
      - fish sunken-crank
      - pull sunken-crank with magnet
    if: { at: yard, has: magnet, not: { flag: fished } }
    say: You lower the magnet on the rope. Clank. Tink. You haul up an iron crank, and a little ring.
    remove: sunken-crank
    give: [crank, ring]
    it: ring
    set: fished
  - on:
      [
        pull rope,
        pull sunken-crank,
        use rope on sunken-crank,
        lower rope,
        put rope in well,
        take sunken-crank,
        fish,
        fish well,
        fish sunken-crank,
      ]
    if: { at: yard, not: { flag: fished } }
    say: The rope pats the iron and comes up empty. It needs something that sticks to iron.
  - on: [lower magnet, lower rope, lower crank, pull rope, fish]
    if: { at: yard, flag: fished }
    say: That is all that the well had.
  - on: [enter well, jump well, climb well, climb rope, put ladder in well]
    say: Too narrow. You would only be one more thing down there.
  - on: [put anything in well, throw anything at well, tie anything to rope]
    say: This town has lost enough that way.
  - on: [wish, wish well]
    if: { at: yard }
    say: The well says that your wish is important to it, and you are number 4,012 in the queue.
    set: wished
  - on: wear ring
    say: It is meant for someone else. It is quite firm about it.

  # Only lawbreakers get into the cell.
  - on:
      &ringing [
        ring bell,
        ring,
        pull bell,
        push bell,
        shake bell,
        attack bell,
        play bell,
        knock bell,
      ]
    if: { at: square, not: { flag: arrested } }
    say: >-
      BONG. The Sheriff arrests you, weeping with joy. Your one-minute sentence is over before she
      has served the soup.
    remove: prisoner
    set: arrested
    goto: cell
  - on: *ringing
    if: { at: square }
    say: BONG. A happy voice from the jail calls, "That one's on the house!"
  - on: [open bars, unlock bars, enter bars, attack bars, knock bars]
    if: { not: { flag: arrested } }
    say: The Sheriff shakes her head. "Lawbreakers only. You have to earn it."
  - on: [enter bars, open bars]
    goto: cell
  - on: [eat soup, drink soup, take soup]
    say: You eat the soup. It is excellent. You begin to plan your next offence.
    set: fed
  - on: use magnet on prisoner
    say: The magnet grabs the bars instead. "Nearly a crime," says the Sheriff. "Keep trying."
  - on: [attack sheriff, rescue prisoner, hug sheriff]
    if: { not: { flag: arrested } }
    say: She checks the book. "Not illegal, I'm afraid. We only have the one law. See the square."
  - on: take pliers
    after: true
    aside: They come quietly.

  # Hangman, for the ladder.
  - on: [play, play knott, play gallows, play ladder, take gallows, climb gallows, spell, say play]
    if: { at: square, not: { flag: spelled } }
    say: Mr Knott stands Clem the scarecrow on the gallows. "One word, for the ladder."
    encounter: gallows
  - on: [take ladder, buy ladder, climb ladder]
    if: { in: { ladder: knott } }
    say: Mr Knott holds on. "It is yours for one spelling test. Just say PLAY."
    offer: play gallows
    declined: *knott-declined

  # Lucky 21, for the lemonade, which is all the acid a battery needs.
  - on: [play, play cards, play duchess, play lemonade, sit, say play]
    if: { at: saloon, not: { flag: served } }
    say: The Duchess deals. "First to two, darling, for the lemonade."
    encounter: cards
  - on: [play, play cards, play duchess, play knott, play gallows]
    if: { at: [saloon, square] }
    say: You already have the prize. For a game just for fun, send MENU.
  - on: [take lemonade, buy lemonade, drink lemonade]
    if: { in: { lemonade: duchess } }
    say: The Duchess moves the jug. "Not for sale, darling. PLAY me for it."
    offer: play cards
    declined: *duchess-declined
  - on: [drink lemonade, smell lemonade]
    say: One sniff, and your face folds up like a map. This is not a drink. This is acid.
  - on:
      - pour lemonade on battery
      - put lemonade in battery
      - give lemonade to battery
      - fill battery with lemonade
      - fix battery with lemonade
      - pour lemonade
    if: { at: cellar, has: lemonade }
    say: The battery gulps the lemonade, shudders, and begins to fizz. Power!
    remove: lemonade
    set: charged
  - on: pour lemonade
    say: It would burn a hole in the town. Save it for something that likes acid.
  - on: [fill battery, fix battery, put anything in battery]
    if: { not: { flag: charged } }
    say: It wants acid. Something to drink, and horribly sour.

  # The music wheel lowers the bridge.
  - on: arrive gorge
    if: { has: crank }
    say: Viola gasps. "Is that my crank?"
    offer: give crank to viola
  - on: [put crank in wheel, fix wheel with crank, tie crank to wheel, give crank to viola]
    if: { has: crank }
    say: The crank clicks home. Viola raises her baton. "Now turn the wheel!"
    offer: turn wheel
    remove: crank
    set: cranked
  - on:
      &turning [
        turn wheel,
        play wheel,
        play,
        play viola,
        push wheel,
        ring wheel,
        lower bridge,
        rescue bridge,
        open bridge,
        turn crank,
        turn,
      ]
    if: { at: gorge, flag: cranked, not: { flag: bridge-down } }
    say: Viola lifts her baton. "Two right answers lower the bridge. Or GIVE UP, and we improvise."
    encounter: chimes
  - on: *turning
    if: { at: gorge, has: crank }
    say: You fit the crank. "Two right answers lower the bridge," says Viola. "Or GIVE UP."
    remove: crank
    set: cranked
    encounter: chimes
  - on: *turning
    if: { at: gorge, not: { flag: cranked } }
    say: The wheel will not turn without its crank. Viola looks guilty.
  - on: enter bridge
    if: { flag: bridge-down }
    goto: flats
  - on: [enter bridge, climb bridge]
    if: { not: { flag: bridge-down } }
    say: Not while it is standing up. The wheel lowers it.
  - on: sing
    if: { at: gorge }
    say: Viola winces. "Brave. But the bridge only listens to the wheel."
  - on: [jump, lean ladder, put ladder on bridge]
    if: { at: gorge, not: { flag: bridge-down } }
    say: The gorge is three ladders wide and a great many deep.

  # The line needs the ladder, the wire and the pliers.
  - on: [climb pole, climb ladder, lean ladder, put ladder on pole]
    if: { at: flats, has: ladder }
    say: You climb, and pull the ladder up after you.
    goto: pole-top
  - on: climb pole
    say: You get up a foot and slide down two. You need a ladder.
  - on: [fix, fix pole, use wire, use pliers]
    if: { at: flats, not: { flag: mended } }
    say: The gap is at the top. Go UP.
  - on:
      &mending [
        fix line,
        fix,
        fix wire,
        tie wire,
        tie line,
        close line,
        turn wire,
        put wire in line,
        fill line,
        use pliers on wire,
        use pliers on line,
      ]
    if: { at: pole-top, has: [wire, pliers] }
    say: Twist, twist, snip. The line is whole! It points straight back to Mabel.
    remove: wire
    set: mended
  - on: *mending
    if: { at: pole-top, has: wire }
    say: The wire springs loose from your fingers. It needs pliers.
  - on: *mending
    if: { at: pole-top, not: { flag: mended } }
    say: You have no wire, and the nest is spoken for. Some was running loose in Main Street.
  - on: [take nest, use nest, use nest on line]
    say: That wire is somebody's home now. Main Street had some running loose.
  - on: [cut line, cut wire]
    say: The pliers have only just got out of jail.
  - on: go up
    if: { at: pole-top }
    say: You are at the top.
  - on: jump
    if: { at: pole-top }
    say: You think it over, and hold on tighter.

  # The rest of the telegram.
  - on:
      - listen
      - listen telegraph
      - listen telegram
      - use telegraph
      - read telegraph
      - read telegram
      - tap
      - tap telegraph
      - talk mabel
    if: { at: office, flag: [mended, charged], not: { flag: heard } }
    say: >-
      The telegraph finishes its sentence: "...BRING A LADDER. AM ON TEAPOT ROCK, NORTH OF POLE. NO
      RUSH. AMOS." Mabel is silent. "Forty years," she says. "Had hoped for a different verb. Well.
      Fetch him."
    set: heard
  - on: [use telegraph, tap telegraph, tap telegram, fix telegraph, listen telegraph]
    if: { not: { flag: heard } }
    say: Not a click. It needs a live battery, downstairs, and a whole line, north of town.
  - on: hug mabel
    say: She allows it for one second. "Received."
    set: hugged
  - on:
      - lean ladder
      - put ladder on anything
      - use ladder on anything
      - give ladder to amos
      - climb ladder
      - climb boulder
      - rescue anything
      - rescue
      - take amos with ladder
    if: { at: rock, has: ladder, here: amos }
    say: >-
      Up goes the ladder. Amos climbs down and runs to town. You follow the beard. "Mabel,"
      he gasps, "there was more. Will you..." He pats his pockets. He turns pale. Something small
      is missing.
    move: { amos: office }
    remove: [beard, ladder]
    set: rescued
    goto: office
  - on: [rescue amos, rescue, climb boulder]
    if: { at: rock, here: amos }
    say: He did ask for a ladder.
  - on: rescue
    if: { flag: heard, not: { flag: rescued, at: pole-top } }
    say: You hurry north, past the pole.
    goto: rock
  - on: [climb beard, pull beard, take beard, cut beard]
    say: From far above comes a polite "Ow."
  - on: [give ring to amos, show ring to amos, throw ring at amos]
    if: { flag: rescued }
    set: engaged
    ending: wedding
  - on: [give ring to amos, show ring to amos, throw ring at amos]
    say: His eyes go wide. "Oh! Keep it safe until I'm down. I drop things."
  - on: [give ring to mabel, show ring to mabel]
    if: { flag: rescued }
    say: Mabel raises an eyebrow. "Flattered. Wrong sender."

  # Walking back for a dropped thing costs messages, so the pack rat fetches it.
  - on: whistle
    if: &lost-lantern { not: { has: lantern, in: { lantern: office }, visited: mine } }
    say: The town pack rat trots up with your lantern.
    give: lantern
  - on: whistle
    if: &lost-sugar { not: { has: sugar, in: { sugar: saloon }, flag: lit } }
    say: The town pack rat brings back your sugar, with real regret.
    give: sugar
  - on: whistle
    if: &lost-magnet { visited: mine, not: { has: magnet, in: { magnet: mine }, flag: mended } }
    say: The town pack rat drags up your magnet, and several forks.
    give: magnet
  - on: whistle
    if: &lost-wire { flag: caught, not: { has: wire, flag: mended } }
    say: The town pack rat herds your wire back to you.
    give: wire
  - on: whistle
    if: &lost-crank { flag: fished, not: { has: crank, flag: cranked } }
    say: The town pack rat brings back your crank.
    give: crank
  - on: whistle
    if: &lost-pliers { flag: arrested, not: { has: pliers, in: { pliers: cell }, flag: mended } }
    say: The town pack rat recaptures your pliers.
    give: pliers
  - on: whistle
    if: &lost-lemonade { flag: served, not: { has: lemonade, flag: charged } }
    say: The town pack rat brings your lemonade, at arm's length.
    give: lemonade
  - on: whistle
    if: &lost-ladder { flag: spelled, not: { has: ladder, flag: rescued } }
    say: Your ladder arrives, with the town pack rat somewhere under it.
    give: ladder
  - on: whistle
    if: &lost-ring { flag: fished, not: { has: ring } }
    say: The town pack rat returns the ring. It had been trying it on.
    give: ring

encounters:
  gallows:
    game: hangman
    level: easy
    won: { say: Mr Knott weeps and gives you the ladder., give: ladder, set: spelled }
    lost: { say: Mr Knott faints. The ladder falls into your arms., give: ladder, set: spelled }
    left: Mr Knott bows. "Clem can wait. PLAY when you are ready."
    off: { say: But he is out of chalk. "Full marks! Take the ladder.", give: ladder, set: spelled }
  cards:
    game: lucky21
    wins: 2
    losses: 2
    won: { say: The Duchess hands over the lemonade. With tongs., give: lemonade, set: served }
    lost:
      say: The Duchess smiles. "Loser has to take the lemonade." You take it.
      give: lemonade
      set: served
    left: The Duchess deals your chair in. "PLAY when you like, darling."
    off:
      say: The cards fall to dust. "A draw! Do take the lemonade."
      give: lemonade
      set: served
  chimes:
    game: music-wheel
    level: easy
    wins: 2
    won: { say: The chimes ring out. The bridge sighs and lies down., set: bridge-down }
    lost: { say: You hit all twelve chimes at once. The bridge faints., set: bridge-down }
    left: Viola marks your place. "Turn the wheel when you are ready."
    off: { say: Then she plays it herself. Down comes the bridge., set: bridge-down }

score:
  lit: 10
  mule-moved: 10
  caught: 10
  fished: 10
  arrested: 10
  spelled: 5
  served: 5
  bridge-down: 5
  charged: 10
  mended: 10
  rescued: 15

goals:
  charged: wake the battery in the cellar
  mended: mend the line, north of town
  caught:
    - { if: { not: { flag: mended } }, say: get wire }
  arrested:
    - { if: { not: { flag: mended } }, say: get pliers }
  spelled: get a ladder
  lit:
    - { if: { visited: boot-hill }, say: light the lantern }
  mule-moved:
    - { if: { visited: mine-gate }, say: get past the mule }
  bridge-down:
    - { if: { visited: gorge }, say: lower the drawbridge }
  heard:
    - { if: { flag: [mended, charged] }, say: listen to the telegraph }
  rescued:
    - { if: { flag: heard }, say: get Amos off Teapot Rock }
  engaged:
    - { if: { flag: rescued }, say: give Amos what he lost }

extras:
  pardoned: telling the Sheriff who really cut the line
  fed: the prison soup
  wished: making a wish
  petted: petting the mule
  hugged: hugging Mabel

endings:
  wedding:
    next: the-only-law
    text: >-
      Amos kneels on his beard. "...marry me?" Mabel, who has never wasted a letter, taps just one:
      Y. The whole town comes to the wedding. The mule is told on no account to carry the bride,
      and does it beautifully.

# The first hint that applies is used: a lost thing, then a puzzle in this room, then where to go.
hints:
  lost-lantern:
    if: *lost-lantern
    steps: &whistle [You left something behind. The town pack rat will fetch it. Send WHISTLE]
  lost-sugar: { if: *lost-sugar, steps: *whistle }
  lost-magnet: { if: *lost-magnet, steps: *whistle }
  lost-wire: { if: *lost-wire, steps: *whistle }
  lost-crank: { if: *lost-crank, steps: *whistle }
  lost-pliers: { if: *lost-pliers, steps: *whistle }
  lost-lemonade: { if: *lost-lemonade, steps: *whistle }
  lost-ladder: { if: *lost-ladder, steps: *whistle }
  lost-ring: { if: *lost-ring, steps: *whistle }

  ring:
    if: { at: office, flag: rescued }
    steps: [Amos has a question to ask. What did you find in the well?, Send GIVE RING TO AMOS]
  rescue:
    if: { at: rock, not: { flag: rescued } }
    steps: [He asked for just one thing., Send USE LADDER]
  listen:
    if: { at: office, flag: [mended, charged], not: { flag: heard } }
    steps: [The telegraph has something to say., Send LISTEN]
  lantern:
    if: { at: office, in: { lantern: office }, not: { visited: mine } }
    steps: [Talk to Mabel. And never leave a lantern behind., Send TAKE LANTERN]
  sugar:
    if: { at: saloon, in: { sugar: saloon } }
    steps: [Something on the bar is free., Send TAKE SUGAR]
  cards:
    if: { at: saloon, not: { flag: served } }
    steps: [The Duchess has something very sour. Talk to her., Win or lose you get it. Send PLAY]
  battery:
    if: { at: cellar, has: lemonade }
    steps: [The label asks for something sour., Send POUR LEMONADE ON BATTERY]
  gallows:
    if: { at: square, not: { flag: spelled } }
    steps: [Mr Knott has a ladder. Talk to him., Win or lose you get it. Send PLAY]
  bell:
    if: { at: square, not: { flag: arrested } }
    steps:
      - There are pliers in the jail cell. How do people get into cells?
      - The sign tells you how to be arrested.
      - Send RING BELL
  pliers:
    if: { at: cell, in: { pliers: cell } }
    steps: [Your cellmate could be useful., Send TAKE PLIERS]
  release:
    if: { at: cell }
    steps: [You have served your time. Send EAST]
  fireflies:
    if: { at: boot-hill, has: [lantern, sugar] }
    steps:
      - The lantern needs a light. The fireflies need a home.
      - They would move in for something sweet.
      - Send PUT SUGAR IN LANTERN
  mule:
    if: { at: mine-gate, not: { flag: mule-moved } }
    steps: [Read his collar., Tell him to do what you do not want., Send SAY STAY]
  magnet:
    if: { at: mine, in: { magnet: mine }, not: { flag: mended } }
    steps: [The miners left one useful thing., Send TAKE MAGNET]
  tumblewire:
    if: { at: main-street, has: magnet, not: { flag: caught } }
    steps: [The tumblewire is iron. What attracts iron?, Send USE MAGNET ON TUMBLEWIRE]
  well:
    if: { at: yard, has: magnet, not: { flag: fished } }
    steps:
      [The thing in the well is iron., The rope could lower something., Send TIE MAGNET TO ROPE]
  crank:
    if: { at: gorge, has: crank }
    steps: [You have what the wheel is missing., Send PUT CRANK IN WHEEL]
  wheel:
    if: { at: gorge, flag: cranked, not: { flag: bridge-down } }
    steps: [The bridge lies down for music. Even bad music., Send TURN WHEEL]
  climb:
    if: { at: flats, has: [ladder, wire, pliers] }
    steps: [The gap is at the top of the pole., Send UP]
  mend:
    if: { at: pole-top, has: [wire, pliers] }
    steps: [You have wire and pliers. The line has a gap., Send FIX LINE]

  to-amos:
    if: { flag: rescued }
    steps: [Amos is in the middle of a sentence., Send GO TO OFFICE]
  to-rock:
    if: { flag: heard }
    steps: [Amos is north of the pole. No rush., Send GO TO TEAPOT ROCK]
  to-message:
    if: { flag: [mended, charged] }
    steps: [The line is whole and the battery full. Mabel is waiting., Send GO TO OFFICE]
  to-lantern:
    if: { in: { lantern: office }, not: { visited: mine } }
    steps: [There is a lantern back in the office., Send GO TO OFFICE]
  to-street:
    if: { not: { visited: main-street } }
    steps: [All that you need is out in the town., Send GO TO MAIN STREET]
  to-lemonade:
    if: { not: { flag: served } }
    steps: [The battery wants something sour. Where are drinks served?, Send GO TO SALOON]
  to-sugar:
    if: { in: { sugar: saloon }, not: { flag: lit } }
    steps: [You will need something sweet. The Duchess has some., Send GO TO SALOON]
  to-ladder:
    if: { not: { flag: spelled } }
    steps: [You will need a ladder. Look north of Main Street., Send GO TO TOWN SQUARE]
  to-bell:
    if: { not: { flag: arrested } }
    steps: [The pliers are in jail. Is there a law you could break?, Send GO TO TOWN SQUARE]
  to-pliers:
    if: { in: { pliers: cell }, not: { flag: mended } }
    steps: [You left your cellmate behind., Send GO TO CELL]
  to-fireflies:
    if: { not: { flag: lit } }
    steps: [The lantern needs a light. Something glows east of the square., Send GO TO BOOT HILL]
  to-mule:
    if: { not: { flag: mule-moved } }
    steps: [There is a mine east of Boot Hill., Send GO TO MINE GATE]
  to-magnet:
    if: { in: { magnet: mine }, not: { flag: mended } }
    steps: [There is something attractive in the mine., Send GO TO MINE]
  to-tumblewire:
    if: { not: { flag: caught } }
    steps: [You need wire. Some is running loose., Send GO TO MAIN STREET]
  to-well:
    if: { not: { flag: fished } }
    steps: [Something iron lies east of Main Street., Send GO TO BACK YARD]
  to-battery:
    if: { not: { flag: charged } }
    steps: [That lemonade is pure acid. What is under the office?, Send GO TO CELLAR]
  to-wheel:
    if: { not: { flag: bridge-down } }
    steps: [The crank belongs north of the square., Send GO TO DRY GORGE]
  to-pole:
    steps: [The broken line is across the bridge., Send GO TO WINDY FLATS]
