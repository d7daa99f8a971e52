export { linkedFile, type ReceivedFile, receivedFile, type ReceivedMessage } from "./chat-log.js";
export * from "./conformance/index.js";
export { type FakeClock, fakeClock, type FakeClockOptions } from "./fake-clock.js";
export * from "./fake-platform.js";
export {
  type MockAttempt,
  type MockChannel,
  mockChannel,
  type MockChannelOptions,
  type MockFailure,
} from "./mock-channel.js";
export type { FakeRate } from "./rate-limiter.js";
export { samples } from "./samples.js";
export type { Cue, Failure } from "./script.js";
export { testEngine, type TestEngineOptions } from "./test-engine.js";

export { type FakeDiscord, fakeDiscord, type FakeDiscordOptions } from "./discord/fake-discord.js";
export type { DiscordMessage } from "./discord/message.js";
export { type FakeEmail, fakeEmail, type FakeEmailOptions } from "./email/fake-email.js";
export type { EmailMessage } from "./email/read-mail.js";
export { type FakeGoogleChat, fakeGoogleChat } from "./google-chat/fake-google-chat.js";
export type { GoogleChatMessage } from "./google-chat/message.js";
export { type FakeLine, fakeLine, type FakeLineOptions, type LineEvent } from "./line/fake-line.js";
export { type FakeMatrix, fakeMatrix, type FakeMatrixOptions } from "./matrix/fake-matrix.js";
export type { MatrixMessage } from "./matrix/message.js";
export { type FakeSlack, fakeSlack, type FakeSlackOptions, type SlackMessage } from "./slack/fake-slack.js";
export type { TeamsMessage } from "./teams/activity.js";
export { type FakeTeams, fakeTeams } from "./teams/fake-teams.js";
export {
  type FakeTelegram,
  fakeTelegram,
  type FakeTelegramOptions,
  type TelegramMessage,
} from "./telegram/fake-telegram.js";
export { type FakeTwilio, fakeTwilio, type SmsMessage } from "./twilio/fake-twilio.js";
export { type FakeWebhook, fakeWebhook } from "./webhook/fake-webhook.js";
export { type FakeWhatsApp, fakeWhatsApp, type WhatsAppMessage } from "./whatsapp/fake-whatsapp.js";
