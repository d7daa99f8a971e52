import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { type AddressInfo, connect, createServer as createTcpServer, type Server } from "node:net";
import { pipeline } from "node:stream";

async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export async function freePort() {
  const server = createTcpServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A private service, which no download may reach. */
export async function startPrivateService() {
  const server = createTcpServer((socket) => {
    service.connections++;
    socket.destroy();
  });
  const service = { port: await listen(server), connections: 0, close: () => server.close() };
  return service;
}

/** A proxy for one loopback server, which takes both tunnels and plain requests. */
export async function startProxy(upstream: string) {
  const { hostname: host, port } = new URL(upstream);
  const server = createServer((request, response) => {
    proxy.uses++;
    const { method, headers, url } = request;
    const onward = forward({ host, port, method, headers, path: new URL(url!).pathname }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward);
  }).on("connect", (_, socket) => {
    proxy.uses++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(Number(port), host), socket, () => {});
  });
  const proxy = { url: `http://127.0.0.1:${await listen(server)}`, uses: 0, close: () => server.close() };
  return proxy;
}
