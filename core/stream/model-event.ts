import type { AttachmentInput } from "../contract/payload.js";

/** What a model or an agent did, the same from every SDK. */
export type ModelEvent =
  | { readonly type: "text" | "reasoning"; readonly text: string }
  /** `step` ends a stretch of the answer. `retry` takes back the text since the last `step`. */
  | { readonly type: "step" | "retry" }
  /** The `id` of an `approval` is the one by which the SDK takes the answer. */
  | {
      readonly type: "tool-start" | "approval";
      readonly tool: string;
      readonly id: string;
      readonly input: unknown;
    }
  | { readonly type: "tool-end"; readonly tool: string; readonly id: string; readonly output: unknown }
  | { readonly type: "file"; readonly file: AttachmentInput }
  | { readonly type: "source"; readonly url: string; readonly title?: string }
  | { readonly type: "finish"; readonly reason: "stop" | "length" | "filter" };
