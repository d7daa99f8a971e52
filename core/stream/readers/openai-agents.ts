import { type ChatChunk, openAiChat } from "./openai-chat.js";
import { openAiResponses, type ResponseEvent } from "./openai-responses.js";
import { type Reader, type ReaderEvent, STEP, written } from "./reader.js";
import { parseInput, ToolCalls } from "./tool-calls.js";

interface RawItem {
  readonly callId?: string;
  readonly call_id?: string;
  readonly id?: string;
  readonly name?: string;
  readonly arguments?: string;
}

interface RunEvent {
  readonly type: string;
  readonly name?: string;
  readonly data?: ResponseEvent & { readonly event?: ResponseEvent & ChatChunk };
  readonly item?: { readonly rawItem?: RawItem; readonly raw_item?: RawItem; readonly output?: unknown };
}

const TYPES = /^(?:raw_model_stream|raw_response|run_item_stream|agent_updated_stream)_event$/;

/** A run of the OpenAI Agents SDK. It passes on the model's own events, and says some things again in its own. */
export const openAiAgents: Reader<RunEvent> = {
  claims: ({ type }) => TYPES.test(type),
  create() {
    const tools = new ToolCalls();
    const [readResponse, readChat] = [openAiResponses.create(), openAiChat.create()];
    /** The text is taken from whichever of the two gives it first. A model of the host's own has no events. */
    let textFrom: "model" | "run" | undefined;

    function* fromModel(event: ResponseEvent & ChatChunk): Iterable<ReaderEvent> {
      const events = openAiChat.claims(event)
        ? readChat(event)
        : openAiResponses.claims(event)
          ? readResponse(event)
          : [];
      for (const read of events) {
        if (
          read.type === "text"
            ? (textFrom ??= "model") === "model"
            : read.type !== "tool-start" && read.type !== "tool-end"
        )
          yield read;
      }
    }

    return function* ({ type, name, data, item }) {
      if (type === "raw_response_event") return yield* fromModel(data!);
      if (data?.type === "model") return yield* fromModel(data.event!);
      if (data?.type === "output_text_delta" && (textFrom ??= "run") === "run")
        return yield* written(data.delta);
      if (data?.type === "response_started") textFrom = undefined;
      if (data?.type === "response_done") return yield STEP;

      const raw = item?.rawItem ?? item?.raw_item ?? {};
      const id = raw.callId ?? raw.call_id ?? raw.id ?? "";
      const input = parseInput(raw.arguments);
      if (name === "tool_called") yield* tools.start(id, raw.name, input);
      else if (name === "tool_output") yield* tools.end(id, item?.output, raw.name);
      else if (name === "tool_approval_requested") yield tools.approval(id, id, { tool: raw.name, input });
    };
  },
};
