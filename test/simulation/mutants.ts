import * as broken from "./invariants";

const KEEPER = "src/storage/keeper.ts";
const RECORD = "src/storage/record.ts";
const SNAPSHOT = "src/storage/snapshot.ts";
const PLAYER = "src/player/player.ts";
const WISHES = "src/player/wishes.ts";

const COPIED = "this.kv.put(key, JSON.stringify(snapshot))";
const DECODED = "return text === null ? { snapshot: EMPTY_SNAPSHOT } : decodeSnapshot(text);";
const ANSWERED = "const { snapshot, outcome } = answer(before, occasion);";
const COMMITTED = "this.commit(occasion.message.key, snapshot)";

const copiedWith = (change) => [KEEPER, COPIED, COPIED.replace("snapshot", change)];
const takenForNew = (fault) => [
  KEEPER,
  DECODED,
  `const found = decodeSnapshot(text);
   return text === null || found.fault === "${fault}" ? { snapshot: EMPTY_SNAPSHOT } : found;`,
];

/** Each is a way to get saves wrong, the invariant that must notice, and the edits that make it. */
export const MUTANTS = [
  [
    "plain get-then-put",
    broken.PLAYED_ONCE,
    [KEEPER, "this.loading ??=", "return"],
    [
      KEEPER,
      "const record = this.record();\n    if (!record) {",
      `${COPIED}.catch(() => {});
     return; const record = this.record(); if (!record) {`,
    ],
  ],

  ["rule 1: ids stay out of KV", broken.PLAYED_ONCE, copiedWith("{ ...snapshot, recentIds: [] }")],
  [
    "rule 1: an opt-out stays out of KV",
    broken.ENDS_NEWEST,
    copiedWith("{ ...snapshot, optedOut: false }"),
  ],
  [
    "rule 1: erasing keeps old replies",
    broken.STAYS_ERASED,
    [SNAPSHOT, "loop: null, exchanges: [] }", "loop: null }"],
  ],
  [
    "rule 1: erasing drops the ids",
    broken.PLAYED_ONCE,
    [SNAPSHOT, "loop: null, exchanges: [] }", "loop: null, exchanges: [], recentIds: [] }"],
  ],
  [
    "rule 1: erasing is no new revision",
    broken.COPIED_IN_TIME,
    [KEEPER, "changed.revision + 1", "changed.revision + (changed.save ? 1 : 0)"],
  ],

  [
    "rule 2: no second look after loading",
    broken.PLAYED_ONCE,
    [
      PLAYER,
      "opened = this.orErased(this.keeper.held() ?? loaded)",
      "opened = this.orErased(loaded)",
    ],
  ],
  [
    "rule 2: an error is a new player",
    broken.PLAYED_ONCE,
    [KEEPER, '{ fault: "unreachable", optedOut: false }', "{ snapshot: EMPTY_SNAPSHOT }"],
  ],
  ["rule 2: a damaged save is a new player", broken.LEFT_ALONE, takenForNew("damaged")],
  ["rule 2: a newer save is a new player", broken.LEFT_ALONE, takenForNew("newer")],
  [
    "rule 2: STOP needs the save",
    broken.OPT_OUT_HOLDS,
    [WISHES, "wish({ optedOut: true })", "heard"],
  ],
  [
    "rule 2: FORGET ME needs the save",
    broken.STAYS_ERASED,
    [WISHES, "wishes.erase ? erased(stored) : stored", "stored"],
  ],

  [
    "rule 3: no duplicate check",
    broken.PLAYED_ONCE,
    ["src/player/answer.ts", "snapshot.recentIds.includes(message.id)", "false"],
  ],
  [
    "rule 3: a wait before the write",
    broken.PLAYED_ONCE,
    [
      PLAYER,
      COMMITTED,
      `setTimeout(() => { try { ${COMMITTED}; this.moveAlarm(); } catch {} }, 1)`,
    ],
  ],
  [
    "rule 3: a wait before the alarm",
    broken.COPIED_IN_TIME,
    [
      PLAYER,
      "this.moveAlarm(alarmBefore)",
      "setTimeout(() => { try { this.moveAlarm(alarmBefore); } catch {} }, 200)",
    ],
  ],
  [
    "rule 3: a throw commits the id",
    broken.PLAYED_ONCE,
    [
      PLAYER,
      ANSWERED,
      `let snapshot = { ...before, recentIds: [...before.recentIds, occasion.message.id] };
     let outcome;
     try { ({ snapshot, outcome } = answer(before, occasion)); }
     catch (error) { ${COMMITTED}; throw error; }`,
    ],
  ],

  [
    "rule 4: a new save waits",
    broken.COPIED_IN_TIME,
    [KEEPER, "notBefore: now,", "notBefore: now + this.syncInterval,"],
  ],
  [
    "rule 4: no interval",
    broken.COPIED_SELDOM,
    [KEEPER, "Date.now() + this.syncInterval", "Date.now()"],
  ],
  [
    "rule 4: the latest revision counts as copied",
    broken.COPIED_IN_TIME,
    [KEEPER, "copiedRevision: snapshot.revision", "copiedRevision: latest.snapshot.revision"],
  ],
  [
    "rule 4: errors are left to the alarm's retries",
    broken.ENDS_NEWEST,
    [KEEPER, 'logError("kv-sync", error);', "throw error;"],
  ],
  [
    "rule 4: the daily limit is like any error",
    broken.WAITS_FOR_MIDNIGHT,
    [RECORD, "isDailyLimit ?", "false ?"],
  ],
  [
    "rule 4: a turn waits for the copy",
    broken.NEVER_WAITS,
    [
      PLAYER,
      "this.moveAlarm(alarmBefore);",
      "this.moveAlarm(alarmBefore); await this.keeper.attend();",
    ],
  ],
  [
    "rule 4: the alarm is not set again",
    broken.LETS_GO,
    [PLAYER, "this.attendToSave()]);\n    this.moveAlarm(undefined);", "this.attendToSave()]);"],
  ],

  ["rule 5: lets go after seconds", broken.PLAYED_ONCE, [RECORD, "3 * DAY", "SECOND"]],
  [
    "rule 5: lets go without reading back",
    broken.ENDS_NEWEST,
    [KEEPER, "text !== null && isCopyOf(snapshot, decodeSnapshot(text))", "true"],
  ],
  [
    "rule 5: lets go without a last check",
    broken.PLAYED_ONCE,
    [KEEPER, "this.record()?.snapshot.revision !== snapshot.revision", "false"],
  ],
  ["rule 5: never lets go", broken.LETS_GO, [RECORD, "3 * DAY", "3000 * DAY"]],

  [
    "rule 6: a turn without its save writes KV directly",
    broken.COPIES_ONLY,
    [
      PLAYER,
      "const before = this.wishes.get() ?? noWishes(key);",
      `const { snapshot } = answer(EMPTY_SNAPSHOT, occasion);
     this.surroundings.saves.put(key, JSON.stringify(snapshot)).catch(() => {});
     const before = this.wishes.get() ?? noWishes(key);`,
    ],
  ],
];
