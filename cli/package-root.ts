import { fileURLToPath } from "node:url";

/** Both this file and the bundle that it ends up in are one folder below the root. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));
