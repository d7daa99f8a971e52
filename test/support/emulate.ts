import { once } from "node:events";
import { createServer } from "node:net";
import { createEmulator } from "emulate";
import { onTestFinished } from "vitest";

/** Starts an independent emulator of a service, which ends with the test, and gives its URL. */
export async function startEmulator(service: "slack" | "twilio"): Promise<string> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as { port: number };
  await once(probe.close(), "close");
  const baseUrl = `http://127.0.0.1:${port}`;
  const emulator = await createEmulator({ service, port, baseUrl });
  onTestFinished(() => emulator.close());
  return baseUrl;
}
