import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import * as v from "valibot";
import { Failure, messageOf } from "./failure";
import { PACKAGE_ROOT } from "./package-root";

const ConfigSchema = v.object({
  compatibility_date: v.string(),
  vars: v.optional(v.record(v.string(), v.pipe(v.unknown(), v.transform(String))), {}),
  kv_namespaces: v.array(v.object({ binding: v.string() })),
  durable_objects: v.object({
    bindings: v.array(v.object({ name: v.string(), class_name: v.string() })),
  }),
});

export function readWranglerConfig(): v.InferOutput<typeof ConfigSchema> {
  try {
    return v.parse(ConfigSchema, parse(readFileSync(join(PACKAGE_ROOT, "wrangler.toml"), "utf8")));
  } catch (error) {
    throw new Failure(`wrangler.toml cannot be read: ${messageOf(error).split("\n")[0]}`);
  }
}
