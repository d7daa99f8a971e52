import { join } from "node:path";
import { postgres } from "replywire/postgres";
import { sqlite } from "replywire/sqlite";
import { memoryStore } from "replywire/store";
import { describe } from "vitest";
import { describePostgres } from "../support/postgres.js";
import { storeContract } from "./contract.js";
import { deliveryOn } from "./delivery.js";
import { durability } from "./durability.js";
import { historyOn } from "./history.js";
import { scratchFolder, type Site } from "./site.js";
import { tenantsOn } from "./tenants.js";

function suite(site: Site, { isDurable = true } = {}): void {
  storeContract(site);
  deliveryOn(site);
  tenantsOn(site);
  historyOn(site);
  if (isDurable) durability(site);
}

describe("no store", () => historyOn(undefined));

describe("memoryStore", () => {
  const site: Site = async () => {
    const store = memoryStore();
    return () => store;
  };
  suite(site, { isDurable: false });
});

describe("sqlite", () => {
  suite(async () => {
    const path = join(scratchFolder(), "store.db");
    return () => sqlite(path);
  });
});

describePostgres("postgres", (cluster) => {
  let count = 0;
  suite(async () => {
    const schema = `test${++count}`;
    return () => postgres(cluster.url(), { schema });
  });
});
