import {
  BREAK,
  cited,
  failed,
  finished,
  generated,
  type Reader,
  type ReaderEvent,
  RETRY,
  START,
  STEP,
  written,
} from "./reader.js";
import { ToolCalls } from "./tool-calls.js";

/** A part of the AI SDK's full stream or UI message stream. Mastra's payloads have nearly the same fields. */
export interface AiSdkPart {
  readonly type: string;
  readonly id?: string;
  readonly text?: string;
  readonly delta?: string;
  readonly textDelta?: string;
  readonly toolCallId?: string;
  readonly toolName?: string;
  readonly toolCall?: { readonly toolCallId: string };
  readonly approvalId?: string;
  readonly isAutomatic?: boolean;
  readonly preliminary?: boolean;
  readonly input?: unknown;
  readonly output?: unknown;
  readonly file?: { readonly uint8Array?: Uint8Array; readonly base64Data?: string };
  readonly url?: string;
  readonly title?: string;
  readonly finishReason?: string;
  readonly error?: unknown;
  readonly errorText?: string;
}

const TYPES =
  /^(?:start|finish|abort|error|file|source|(?:text|reasoning|tool|source|data)-[\w-]+|(?:start|finish|reset)-step|step-(?:start|finish))$/;
/** The SDK gives a text part such an id when the provider's own was used before, as it is by a retry. */
const REPLACED_ID = /^aitxt-/;
/** A part that starts with this much of its step's text is that step again. */
const SAME_START = 16;

/** The Vercel AI SDK. */
export const aiSdk: Reader<AiSdkPart> = {
  claims: ({ type }) => TYPES.test(type) && type !== "tool-start" && type !== "tool-end",
  create() {
    const tools = new ToolCalls();
    let steps = 0;
    let last = "";
    let stepText = "";
    let isTextOpen = false;
    /** The start of a part that may be a retry, which the SDK does not mark. It is held until that is clear. */
    let held: string | undefined;

    function* release(): Iterable<ReaderEvent> {
      if (held === undefined) return;
      const isRetry = held.startsWith(stepText.slice(0, SAME_START));
      yield* isRetry ? [RETRY] : [{ type: "doubt" } as const, BREAK];
      yield* written(held);
      if (isRetry) stepText = held;
      held = undefined;
    }

    function* startText(id = "", follows: string): Iterable<ReaderEvent> {
      isTextOpen = true;
      if (stepText === "") return;
      if (!REPLACED_ID.test(id)) yield BREAK;
      // In a first step nothing else can have used the id, unless the provider reopens it after reasoning.
      else if (steps > 1 || follows !== "text-end") held = "";
      else {
        stepText = "";
        yield* [{ type: "doubt" } as const, RETRY];
      }
    }

    return function* (part) {
      const { type, toolCallId, toolName } = part;
      const follows = last;
      last = type;
      if (type !== "text-delta") yield* release();
      switch (type) {
        case "start":
          return yield START;
        case "start-step":
        case "step-start":
          return void steps++;
        case "text-start":
          return yield* startText(part.id, follows);
        case "text-end":
          return void (isTextOpen = false);
        case "text-delta": {
          const text = part.text ?? part.delta ?? part.textDelta ?? "";
          if (held !== undefined) return (held += text).length >= SAME_START ? yield* release() : undefined;
          if (stepText.length < SAME_START) stepText += text;
          return yield* written(text);
        }
        case "reasoning-delta":
          return yield* written(part.text ?? part.delta, "reasoning");
        case "finish-step":
        case "step-finish":
        case "reset-step":
          stepText = "";
          return yield type === "reset-step" ? RETRY : STEP;
        case "tool-call":
        case "tool-input-available":
          return yield* tools.start(toolCallId, toolName, part.input);
        case "tool-result":
        case "tool-output-available":
          return part.preliminary ? undefined : yield* tools.end(toolCallId, part.output, toolName);
        case "tool-error":
        case "tool-output-error":
        case "tool-output-denied":
          return yield* tools.end(toolCallId, { error: part.error ?? part.errorText ?? "denied" }, toolName);
        case "tool-approval-request":
          return part.isAutomatic
            ? undefined
            : yield tools.approval(part.approvalId!, part.toolCall?.toolCallId ?? toolCallId);
        case "file":
          return yield* generated(part.file?.uint8Array ?? part.file?.base64Data ?? part.url);
        case "source":
        case "source-url":
          return yield* cited(part);
        case "error":
          return yield failed(part.error ?? part.errorText ?? part);
        case "abort":
          return yield failed("the model call was aborted");
        case "finish":
          // The SDK makes up a finish for a provider's stream that broke off.
          if (!isTextOpen || /^(?!other|unknown)./.test(part.finishReason ?? ""))
            yield finished(part.finishReason);
      }
    };
  },
};
