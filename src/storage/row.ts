import * as v from "valibot";
import { parseJson } from "../json";

/** The synchronous storage of a Durable Object. */
export interface Rows {
  get(name: string): unknown;
  put(name: string, text: string): void;
  delete(name: string): void;
}

/** One JSON value in an object's storage, read once and then kept in memory. */
export class Row<Value> {
  private cached: { value: Value | undefined } | undefined;

  constructor(
    private readonly rows: Rows,
    private readonly name: string,
    private readonly decode: (stored: unknown) => Value | undefined,
  ) {}

  /** A row whose contents are worth nothing once they cannot be read. */
  static ofSchema<Value>(
    rows: Rows,
    name: string,
    schema: v.GenericSchema<unknown, Value>,
  ): Row<Value> {
    return new Row(rows, name, (stored) => {
      const result = v.safeParse(schema, stored);
      return result.success ? result.output : undefined;
    });
  }

  get(): Value | undefined {
    if (!this.cached) {
      const text = this.rows.get(this.name);
      const value = text === undefined ? undefined : this.decode(parseJson(String(text)));
      this.cached = { value };
    }
    return this.cached.value;
  }

  set(value: Value | undefined): void {
    if (value === this.get()) return;
    if (value === undefined) this.rows.delete(this.name);
    else this.rows.put(this.name, JSON.stringify(value));
    this.cached = { value };
  }
}
