import type { Adapter, Channel, Part } from "replywire";

/** Cuts a channel off from the network. Its parts are planned and rendered for real, and then counted. */
export class Recorder {
  calls = 0;
  /** The last ten parts. */
  latest: Part<unknown>[] = [];

  /** The web channel has no network to cut off, so its own methods still run. */
  around(channel: Channel): Channel {
    const record = (part: Part<unknown>) => {
      this.latest = [...this.latest.slice(-9), part];
      return { messageIds: [String(++this.calls)] };
    };
    const create: Channel["create"] = (context) => {
      const real = channel.create(context);
      const local = channel.plugin === "web" ? real : undefined;
      const adapter: Adapter<unknown> = {
        capabilities: real.capabilities,
        render: real.render?.bind(real),
        async send(part, call) {
          const result = record(part);
          return local?.send(part, call) ?? result;
        },
        delete: async (id, call) => local?.delete!(id, call),
      };
      if (real.edit) {
        adapter.edit = async (target, part, call) => {
          record(part);
          await local?.edit!(target, part, call);
        };
      }
      if (local) {
        adapter.draft = (part, call) => {
          record(part);
          return local.draft!(part, call);
        };
      }
      return adapter;
    };
    return { plugin: channel.plugin, options: channel.options, redact: (text) => text, create };
  }
}
