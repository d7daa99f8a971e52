import type { WebAdapter } from "replywire/web";
import { ApiError, rethrowAsStoreFailure } from "../api-error.js";
import { type Call, type Operation, withJson } from "../operation.js";
import * as requests from "../requests.js";
import { mountPath, webChannelOf } from "../web-channels.js";

export const WEB: readonly Operation[] = [
  {
    id: "createToken",
    method: "POST",
    path: "/v1/web/tokens",
    summary: "Makes a token with which a browser can read one conversation of a web channel.",
    scopes: ["send"],
    answers: { 200: "Token" },
    ...withJson(requests.TokenRequest, async (call, { channel, conversation, ttlMs }) => {
      const made = await webChannel(call, channel)
        .createToken(conversation, { ttlMs })
        .catch(rethrowAsStoreFailure);
      return Response.json({ ...made, path: mountPath(channel) });
    }),
  },
  {
    id: "addUserMessage",
    method: "POST",
    path: "/v1/web/user-messages",
    summary: "Shows the user's own message in a conversation of a web channel.",
    scopes: ["send"],
    answers: { 200: "Stored" },
    ...withJson(requests.UserMessageRequest, async (call, { channel, conversation, ...message }) =>
      Response.json(
        await webChannel(call, channel).addUserMessage(conversation, message).catch(rethrowAsStoreFailure),
      ),
    ),
  },
  {
    id: "markChosen",
    method: "POST",
    path: "/v1/web/choices",
    summary: "Records a press or a vote on a web message, which every page then shows.",
    scopes: ["send"],
    answers: { 200: "Done" },
    ...withJson(
      requests.ChoiceRequest,
      async (call, { channel, conversation, messageId, value, options }) => {
        const choice = options ? { options } : { value: value! };
        await webChannel(call, channel)
          .markChosen(conversation, messageId, choice)
          .catch(rethrowAsStoreFailure);
        return Response.json({ status: "ok" });
      },
    ),
  },
];

function webChannel({ engine, caller }: Call, name: string): WebAdapter {
  const adapter = webChannelOf(engine, name);
  if (adapter) return adapter;
  const others = engine.channels.filter((other) => caller.reaches(other) && webChannelOf(engine, other));
  const cure = others.length > 0 ? `Use one of: ${others.join(", ")}.` : "Add one to the config.";
  throw new ApiError("unknown-channel", `There is no web channel "${name}". ${cure}`);
}
