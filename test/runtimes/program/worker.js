import { handle } from "./handle.js";

export default { fetch: handle };

export class Replies {
  fetch(request) {
    return handle(request);
  }
}

export const throughObject = { fetch: (request, env) => env.REPLIES.getByName("all").fetch(request) };
