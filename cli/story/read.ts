import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { errorOnLine, type LineRemark } from "./problem";

export const MAX_STORY_BYTES = 512 * 1024;

export interface Reading {
  text: string | null;
  remarks: LineRemark[];
}

const DOCUMENT_MARKS = ["PK\x03\x04", "{\\rtf", "%PDF-"];
const SAVE_AS_TEXT = "Save it as plain text in UTF-8.";

/** The text of a file, however it was saved: in composed form, with `\n` between lines. */
export function readText(path: string): Reading {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return refuse("This is not a file", "Name the story's .yaml file.");
    if (stats.size > MAX_STORY_BYTES) {
      const size = Math.ceil(stats.size / 1024);
      const limit = MAX_STORY_BYTES / 1024;
      return refuse(`The file is ${size} KB, and the limit is ${limit} KB`, "Shorten the story.");
    }
    return decode(readFileSync(path));
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : error;
    if (code === "ENOENT") return refuse("There is no such file", "Check its name and folder.");
    return refuse(`The file cannot be read (${code})`, "Check its name and permissions.");
  }
}

function refuse(message: string, suggestion: string, line: number | null = null): Reading {
  return { text: null, remarks: [errorOnLine(line, message, suggestion)] };
}

function decode(bytes: Buffer): Reading {
  const opening = bytes.toString("latin1", 0, 5);
  if (DOCUMENT_MARKS.some((mark) => opening.startsWith(mark))) {
    return refuse("This is a word processor's document, not plain text", SAVE_AS_TEXT);
  }
  const encoding = encodingOf(bytes);
  const text = (encoding === "windows-1252" ? fromWindows1252(bytes) : decodeAs(encoding, bytes))
    .replace(/\r+\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[\uFEFF\u200B\u2060\u00AD]/g, "")
    .normalize("NFC");

  const damage = text.search(/[^\P{Cc}\n\t]|\uFFFD/u);
  if (damage !== -1) {
    const message = "This line has a damaged or invisible control character";
    return refuse(message, `Retype the line. ${SAVE_AS_TEXT}`, lineAt(text, damage));
  }
  return { text, remarks: encodingDoubts(text, encoding) };
}

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

function encodingOf(bytes: Buffer): Encoding {
  const mark = bytes.toString("hex", 0, 3);
  if (mark.startsWith("fffe")) return "utf-16le";
  if (mark.startsWith("feff")) return "utf-16be";
  // Keys are ASCII, so UTF-16 without a mark has a zero in one half of many pairs of bytes.
  const zeros = (half: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zeros(1) > bytes.length / 10) return "utf-16le";
  if (zeros(0) > bytes.length / 10) return "utf-16be";
  return mark === "efbbbf" || isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function decodeAs(encoding: Encoding, bytes: Buffer): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** Some releases of Node decode this as Latin-1 unless it is streamed, losing curly quotes. */
function fromWindows1252(bytes: Buffer): string {
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** UTF-8 read as Windows-1252 turns é into Ã© and ’ into â€™. */
const GARBLED = /[ÂÃ][\u00A1-\u00BF]|â€/;

function encodingDoubts(text: string, encoding: Encoding): LineRemark[] {
  const garbled = text.search(GARBLED);
  if (garbled !== -1) {
    const message = "Accents or quotes here look garbled, as when two encodings are mixed";
    return [errorOnLine(lineAt(text, garbled), message, `Retype them. ${SAVE_AS_TEXT}`)];
  }
  // Western text has a few accents among plain letters. A run of them is another alphabet.
  const foreign = encoding === "windows-1252" ? text.search(/[À-ÿ]{4}/) : -1;
  if (foreign === -1) return [];
  const message = "The file is in an old encoding that cannot be told for certain";
  return [errorOnLine(lineAt(text, foreign), message, SAVE_AS_TEXT)];
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
