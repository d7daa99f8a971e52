import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";

/** A server on a loopback port, which plays a part of the network for one check. */
export interface Loopback {
  /** Such as `127.0.0.1:41234`. */
  readonly host: string;
  /** How many bytes its clients have sent it. */
  received(): number;
  close(): Promise<void>;
}

/** Answers each request with this status and a page that is no platform's, as a gateway does. */
export function gateway(status: number): Promise<Loopback> {
  return listen(
    createHttpServer((request, response) =>
      request.resume().on("end", () => response.writeHead(status).end(`<h1>${status}</h1>`)),
    ),
  );
}

/** Closes each connection at its first bytes. To an https client, that is in the TLS handshake. */
export function hangingUp(): Promise<Loopback> {
  return listen(createServer((socket) => socket.once("data", () => socket.destroy())));
}

/** An HTTP proxy, by tunnel or by whole URL. It connects to nothing but this machine. */
export function forwardProxy(): Promise<Loopback> {
  return listen(
    createServer((client) =>
      client.once("data", (head: Buffer) => {
        const [, method, host, port] =
          /^(\w+) (?:http:\/\/)?(127\.0\.0\.1|localhost):(\d+)/.exec(head.toString("latin1")) ?? [];
        if (!host) return void client.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
        const platform = connect(Number(port), host).on("error", () => client.destroy());
        if (method === "CONNECT") client.write("HTTP/1.1 200 OK\r\n\r\n");
        else platform.write(head);
        client.on("close", () => platform.destroy());
        client.pipe(platform).pipe(client);
      }),
    ),
  );
}

async function listen(server: Server): Promise<Loopback> {
  const sockets: Socket[] = [];
  // A client that resets its connection is part of what is staged.
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    received: () => sockets.reduce((sum, { bytesRead }) => sum + bytesRead, 0),
    async close() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
