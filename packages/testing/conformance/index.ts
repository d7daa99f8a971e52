export type { Arrived, ArrivedFile, ChannelHarness } from "./harness.js";
export { ConformanceError, type ConformanceReport } from "./report.js";
export { type CheckName, testChannel, type TestChannelOptions } from "./test-channel.js";
