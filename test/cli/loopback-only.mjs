// Loaded before the command. A connection to anything but a fake ends the process, and so fails the test.
import { Socket } from "node:net";

const { connect } = Socket.prototype;

Socket.prototype.connect = function (...parameters) {
  const [portOrOptions, hostAfterPort] = parameters.flat();
  const host = portOrOptions.host ?? hostAfterPort;
  if (host === "127.0.0.1") return connect.apply(this, parameters);
  console.error(`Tried to connect to ${host}`);
  process.exit(99);
};
