import type { Notes } from "../screen";

const WHEEL = [
  "            C",
  "      B          C#/Db",
  " A#/Bb              D",
  " A          +        D#/Eb",
  " G#/Ab              E",
  "      G          F",
  "          F#/Gb",
];

export function spokenNote(note: string): string {
  return note.replace("#", " sharp").replace(/b$/, " flat");
}

export function drawnWheel({ from, to, direction }: Notes): string[] {
  return [...WHEEL, `${from} ${direction} to ${to}`];
}
