import type { Board } from "../screen";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function livesLeft(lives: number): string {
  return lives === 1 ? "1 life" : `${lives} lives`;
}

export function drawnBoard({ board, misses, lives }: Board): string[] {
  const used = ALPHABET.filter((letter) => board.includes(letter) || misses.includes(letter));
  const available = ALPHABET.filter((letter) => !used.includes(letter));
  return [
    [...board].join(" "),
    `Used: ${used.join(" ") || "none"}`,
    `Free: ${available.join("")}`,
    livesLeft(lives),
  ];
}

export function compactBoard({ board, misses, lives }: Board): string {
  const missed = misses.length > 0 ? `Missed: ${misses.join(" ")}. ` : "";
  return `${[...board].join(" ")}\n${missed}${livesLeft(lives)}.`;
}

export function spokenBoard({ board, misses, lives }: Board): string {
  const places = [...board].map((place) => (place === "_" ? "blank" : place));
  const missed = misses.length > 0 ? ` Missed: ${misses.join(", ")}.` : "";
  return `The word is: ${places.join(", ")}.${missed} ${livesLeft(lives)} left.`;
}
