import type { Operation } from "./operation.js";
import { CALLBACKS } from "./operations/callbacks.js";
import { CHANGING } from "./operations/changing.js";
import { DELIVERING } from "./operations/delivering.js";
import { OPERATING } from "./operations/operating.js";
import { WATCHING } from "./operations/watching.js";
import { WEB } from "./operations/web.js";

/** Every route of the API, in the order of the OpenAPI document. */
export const OPERATIONS: readonly Operation[] = [
  ...DELIVERING,
  ...CHANGING,
  ...WEB,
  ...CALLBACKS,
  ...OPERATING,
  ...WATCHING,
];
