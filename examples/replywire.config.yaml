# yaml-language-server: $schema=./node_modules/replywire/packages/config/schema.json
# Copy this beside your package.json, and check it with `npx replywire doctor`.

channels:
  support:
    use: telegram
    token: ${TELEGRAM_BOT_TOKEN}
    replyTo: first

  # A second account of the same plugin, with its own overrides.
  alerts:
    use: telegram
    token: ${ALERTS_BOT_TOKEN}
    markdownImages: false
    streaming: "off"

  site:
    use: web
    canvasDir: ./canvas

# Replies may attach files from their recipient's own folder, and from no other.
workspace: ./out/{channel}/{to}

media:
  allowHosts: [example.com, "*.example.com"]
  maxBytes: 20000000

store:
  use: sqlite
  path: ./replywire.db
