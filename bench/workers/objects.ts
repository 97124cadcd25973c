import { DurableObject } from "cloudflare:workers";

/** Every Worker here is given Tumblewire's bindings, so each exports these two classes. */
export class Player extends DurableObject {
  echo(line: string): string {
    this.ctx.storage.kv.put("turn", Number(this.ctx.storage.kv.get("turn") ?? 0) + 1);
    return line;
  }
}

export class Budget extends DurableObject {}
