import { aiSdk, type AiSdkPart } from "./ai-sdk.js";
import { finished, generated, type Reader, RETRY } from "./reader.js";

interface MastraChunk {
  readonly type: string;
  readonly from?: string;
  readonly payload?: Omit<AiSdkPart, "type"> & {
    readonly args?: unknown;
    readonly result?: unknown;
    readonly data?: unknown;
    readonly retry?: boolean;
    readonly stepResult?: { readonly reason?: string };
  };
}

/** Mastra, whose chunks wrap the AI SDK's parts. */
export const mastra: Reader<MastraChunk> = {
  claims: (item) => typeof item.type === "string" && typeof item.from === "string" && "runId" in item,
  create() {
    const read = aiSdk.create();
    return function* ({ type, payload = {} }) {
      const { toolCallId = "", toolName = "", args: input, result: output } = payload;
      if (type === "file") yield* generated(payload.data);
      else if (type === "tripwire") yield payload.retry ? RETRY : finished(type);
      // The run pauses here, and gives no finish.
      else if (type === "tool-call-approval" || type === "tool-call-suspended")
        yield* [{ type: "approval", tool: toolName, id: toolCallId, input } as const, finished("stop")];
      else yield* read({ ...payload, type, input, output, finishReason: payload.stepResult?.reason });
    };
  },
};
