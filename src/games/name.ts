const MAX_NAME_LENGTH = 12;

/** The part of a typed name that is kept. Keyboards add the closing full stop. */
export function keptName(typed: string): string {
  const characters = [...typed.normalize("NFC").replace(/[.!]$/, "")];
  return characters.slice(0, MAX_NAME_LENGTH).join("").trim();
}
