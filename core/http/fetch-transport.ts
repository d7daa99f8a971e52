import { type Transport, unread } from "./transport.js";

/** A standard `fetch`. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** The transport through a `fetch`, which is given only what every standard one takes. */
export function fetchTransport(fetch: Fetch): Transport {
  return {
    async send({ method, url, headers, body, signal, maxAnswerBytes }) {
      const isStreamed = typeof body === "object" && !(body instanceof Uint8Array);
      const response = await fetch(url, {
        method,
        headers,
        body: isStreamed ? streamOf(body) : body,
        ...(isStreamed && { duplex: "half" }),
        redirect: "manual",
        signal,
      });
      const head = { status: response.status, headers: Object.fromEntries(response.headers) };
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        if ((size += chunk.length) > maxAnswerBytes) return unread(head);
        chunks.push(chunk);
      }
      return { ...head, text: await new Blob(chunks).text() };
    },
  };
}

/** It reads no further ahead than the request does, so a body that never finished is known not to have. */
function streamOf(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await iterator.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: async () => void (await iterator.return?.()),
    },
    { highWaterMark: 0 },
  );
}
