const MAX_LINES = 50;

let lines: string[] = [];
let place = 0;
let draft = "";

export function remember(line: string): void {
  if (line !== lines.at(-1)) lines = [...lines, line].slice(-MAX_LINES);
  place = lines.length;
}

/** One step back (-1) or on (1). Past the newest line is whatever was being typed. */
export function recall(step: number, current: string): string {
  if (place === lines.length) draft = current;
  place = Math.max(0, Math.min(place + step, lines.length));
  return lines[place] ?? draft;
}
