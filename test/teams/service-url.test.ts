import { teams } from "replywire/teams";
import { fakeTeams, testEngine } from "replywire/testing";
import { expect, onTestFinished, test } from "vitest";
import { onFake } from "../support/on-fake.js";

const PUBLIC = "https://smba.trafficmanager.net";
const OTHER = "https://gov.example/teams";

/** Where the token goes in a send with this `serviceUrl`. The stub `fetch` answers everything, so nothing is dialled. */
async function tokenSentTo(options: object, serviceUrl: string | undefined) {
  const urls: string[] = [];
  const fetch = async (url: string, { headers }: RequestInit) => {
    if (headers!["authorization"]) urls.push(url.replace("/v3/conversations/a%3A1/activities", ""));
    return Response.json({ id: "1", access_token: "minted-token" });
  };
  const engine = testEngine({ chat: teams({ appId: "id", appSecret: "app-secret", fetch, ...options }) });
  onTestFinished(() => engine.close());
  const { status } = await engine.send(
    { channel: "chat", to: "a:1" },
    { text: "Hi", extras: { serviceUrl } },
  );
  return { status, urls };
}

test.each([
  [{}, undefined, `${PUBLIC}/teams`],
  [{}, `${PUBLIC}/emea/`, `${PUBLIC}/emea`],
  [{ serviceUrl: OTHER }, `${OTHER}/`, OTHER],
  [{ allowedServiceUrls: [OTHER] }, `${OTHER}/tenant`, `${OTHER}/tenant`],
])("with %j, a reply for %s goes to %s", async (options, serviceUrl, url) => {
  expect(await tokenSentTo(options, serviceUrl)).toEqual({ status: "sent", urls: [url] });
});

test.each([
  [{}, OTHER],
  [{}, `${PUBLIC}.example/teams`],
  [{}, `${PUBLIC}:8443/teams`],
  [{}, "http://smba.trafficmanager.net/teams"],
  [{ serviceUrl: OTHER }, `${PUBLIC}/teams`],
  [{ allowedServiceUrls: [OTHER] }, `${OTHER}-2`],
  [{ allowedServiceUrls: [OTHER] }, `${OTHER}/%2e%2e/other`],
])("with %j, a reply for %s fails with no token sent", async (options, serviceUrl) => {
  expect(await tokenSentTo(options, serviceUrl)).toEqual({ status: "failed", urls: [] });
});

test.each([`${PUBLIC}@other.example/`, `${PUBLIC}/teams?`, "smba"])(
  "%s is no serviceUrl",
  async (serviceUrl) => {
    await expect(tokenSentTo({}, serviceUrl)).rejects.toThrow("serviceUrl");
  },
);

test("an edit and a delete go where their reply went", async () => {
  const region = await onFake(fakeTeams);
  const serviceUrl = `${region.fake.url}/emea`;
  const options = { serviceUrl: `${region.fake.url}/no/such/region`, allowedServiceUrls: [serviceUrl] };
  const engine = testEngine({ chat: region.fake.channel(options) });
  onTestFinished(() => engine.close());

  const receipt = await engine.send({ channel: "chat", to: "a:1" }, { text: "Old", extras: { serviceUrl } });
  const edited = await engine.edit(receipt, "New");
  expect(region.texts()).toEqual(["New"]);
  await engine.delete(edited);
  expect(region.texts()).toEqual([]);
});
