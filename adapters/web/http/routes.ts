import { SEAL } from "../signer.js";
import { Refusal } from "./refusal.js";

/** What a request asks for. */
export type Route =
  | { readonly name: "messages" | "events"; readonly conversation: string }
  | {
      readonly name: "file";
      readonly conversation: string;
      readonly messageId: string;
      readonly digest: string;
    }
  | {
      readonly name: "canvas";
      readonly seal: string;
      readonly ref: string;
      readonly names: readonly string[];
    }
  | { readonly name: "script"; readonly file: string };

const SIGNED_CANVAS = new RegExp(`/(${SEAL})/(([^/]*).*)$`);
const CONVERSATION = /\/conversations\/([^/]+)\/(?:(messages|events)|files\/(\w+)\/(\w+))$/;
const SCRIPT = /\/((?:client|highlight|math)\.js)$/;

/** Reads a path from its end, so that the handler works under any prefix. */
export function routeOf(path: string, canvasBase: string): Route | undefined {
  const canvas = SIGNED_CANVAS.exec(path);
  if (canvas && path.endsWith(canvasBase, canvas.index + 1))
    return {
      name: "canvas",
      seal: canvas[1]!,
      ref: canvas[3]!,
      names: canvas[2]!.split("/").map(decode),
    };

  const [, conversation, name, messageId = "", digest = ""] = CONVERSATION.exec(path) ?? [];
  if (name === "messages" || name === "events") return { name, conversation: decode(conversation!) };
  if (conversation) return { name: "file", conversation: decode(conversation), messageId, digest };

  const file = SCRIPT.exec(path)?.[1];
  if (file) return { name: "script", file };
  return path.includes(canvasBase) ? { name: "canvas", seal: "", ref: "", names: [] } : undefined;
}

function decode(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    throw new Refusal(400, "The path is not valid percent-encoding.");
  }
}
