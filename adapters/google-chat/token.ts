import { type ChannelContext, SendError } from "replywire";
import { type CachedToken, oauthToken } from "replywire/http";
import type { ServiceAccountKey, Settings } from "./options.js";

const SCOPE = "https://www.googleapis.com/auth/chat.bot";
const RS256 = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };
/** The assertion is used at once. Google allows an hour, which would only help someone who had copied it. */
const ASSERTION_SECONDS = 600;

/** The service account's access token, which is got for an assertion signed with its key (RFC 7523). */
export function serviceAccountToken({ credentials, fetch }: Settings, context: ChannelContext): CachedToken {
  const url = credentials.token_uri ?? "https://oauth2.googleapis.com/token";
  return oauthToken(context, {
    platform: "Google's sign-in service",
    url,
    cure: "Check that the service account and its key still exist, and that this machine's clock is right.",
    fetch,
    async grant() {
      const iat = Math.floor(context.clock.now() / 1000);
      const claims = {
        iss: credentials.client_email,
        scope: SCOPE,
        aud: url,
        iat,
        exp: iat + ASSERTION_SECONDS,
      };
      const assertion = await signed(claims, credentials);
      context.addSecret(assertion);
      return { grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion };
    },
  });
}

async function signed(claims: object, { private_key, private_key_id }: ServiceAccountKey): Promise<string> {
  const der = Buffer.from(private_key.replace(/-----[A-Z ]+-----/g, ""), "base64");
  const key = await crypto.subtle.importKey("pkcs8", der, RS256, false, ["sign"]).catch(() => {
    const message = "The private_key in credentials is not a whole RSA key. Download a new key file.";
    throw new SendError(message, { kind: "rejected", scope: "account" });
  });
  const content = [{ alg: "RS256", typ: "JWT", kid: private_key_id }, claims]
    .map((piece) => Buffer.from(JSON.stringify(piece)).toString("base64url"))
    .join(".");
  const signature = await crypto.subtle.sign(RS256, key, Buffer.from(content));
  return `${content}.${Buffer.from(signature).toString("base64url")}`;
}
