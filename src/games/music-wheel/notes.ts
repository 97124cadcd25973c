export const NATURALS = ["C", "D", "E", "F", "G", "A", "B"] as const;
export const SHARPS = ["C#", "D#", "F#", "G#", "A#"] as const;
export const FLATS = ["Db", "Eb", "Gb", "Ab", "Bb"] as const;
/** Naturals under another name: Cb is B. */
const RARE = ["Cb", "Fb", "E#", "B#"] as const;

export const NOTES = [...NATURALS, ...SHARPS, ...FLATS, ...RARE];
export type Note = (typeof NOTES)[number];
