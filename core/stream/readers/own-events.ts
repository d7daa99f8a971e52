import * as v from "valibot";
import { attachmentSchema } from "../../contract/payload.js";
import type { ModelEvent } from "../model-event.js";
import type { Reader } from "./reader.js";

const call = { tool: v.string(), id: v.optional(v.string(), "") };
const schema = v.variant("type", [
  v.object({ type: v.picklist(["text", "reasoning"]), text: v.string() }),
  v.object({ type: v.picklist(["step", "retry"]) }),
  v.object({ type: v.picklist(["tool-start", "approval"]), ...call, input: v.optional(v.unknown()) }),
  v.object({ type: v.literal("tool-end"), ...call, output: v.optional(v.unknown()) }),
  v.object({ type: v.literal("file"), file: attachmentSchema }),
  v.object({ type: v.literal("finish"), reason: v.picklist(["stop", "length", "filter"]) }),
]);

/** The events that `onEvent` gets, for a host that writes its own agent loop. A `source` is read as the AI SDK's. */
export const ownEvents: Reader<object> = {
  claims: (item, mayBeText) => !mayBeText && v.is(schema, item),
  create: () => (item) => [v.parse(schema, item) as ModelEvent],
};
