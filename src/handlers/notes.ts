import { notesAsWav } from "../render/tones";
import type { Notes } from "../screen";
import { type AppContext, Refusal } from "./http";

/** A sharp is written "s", as "#" would end the path: /notes/As-up-Eb.wav. */
const FILE_NAME = /^([A-G][sb]?)-(up|down)-([A-G][sb]?)\.wav$/;

export function notesPath({ from, direction, to }: Notes): string {
  return `/notes/${from}-${direction}-${to}.wav`.replaceAll("#", "s");
}

export function notesFile(c: AppContext): Response {
  const [, from, direction, to] = FILE_NAME.exec(c.req.param("file") ?? "") ?? [];
  if (!from || !to) throw new Refusal(404, "Two notes are named like this: As-up-Eb.wav.");

  const wav = notesAsWav({
    from: from.replace("s", "#"),
    to: to.replace("s", "#"),
    direction: direction === "up" ? "up" : "down",
  });
  const headers = { "Content-Type": "audio/wav", "Cache-Control": "public, max-age=86400" };
  return new Response(wav, { headers });
}
