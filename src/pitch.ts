export const OCTAVE = 12;

/** Each natural at its distance above C. */
const KEYBOARD = "C.D.EF.G.A.B";

/** A note's place on the wheel: semitones above C, from 0 to 11. */
export function placeOf(note: string): number {
  const shift = Number(note.endsWith("#")) - Number(note.endsWith("b"));
  return aroundWheel(KEYBOARD.indexOf(note.charAt(0)) + shift);
}

export function aroundWheel(semitones: number): number {
  return ((semitones % OCTAVE) + OCTAVE) % OCTAVE;
}
