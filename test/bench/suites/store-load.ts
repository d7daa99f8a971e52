import { join } from "node:path";
import { Cluster, hasPostgres } from "../../support/postgres.js";
import type { Remote } from "../processes.js";
import { count, goal, megabytes, micros, type Report, type Row } from "../report.js";
import type { Run, Suite } from "../suite.js";
import type * as Load from "../workers/store-load.js";

const TRAFFIC: [
  work: string,
  most: number,
  measure: (worker: Remote<typeof Load>, url: string) => Promise<number>,
][] = [
  ["Statements a second from an idle worker", 1, (worker, url) => worker.idle(url)],
  [
    "Transactions for each paced reply, with 300 chats waiting",
    5,
    (worker, url) => worker.paced(url, "high"),
  ],
  ["The same at low priority, where calls are spread evenly", 5, (worker, url) => worker.paced(url, "low")],
  ["Statements a second, with 300 sends waiting out a 429", 20, (worker, url) => worker.refused(url)],
  ["Most calls in one second, after the store stalls for 6 s", 30, (worker, url) => worker.stalled(url)],
];

/** Runs a suite with a PostgreSQL server of its own. */
export async function withCluster(run: Run, measure: (cluster: Cluster) => Promise<Report>): Promise<Report> {
  if (!hasPostgres) return ["Skipped: PostgreSQL's `initdb` and `postgres` were not found."];
  const cluster = new Cluster();
  try {
    await cluster.create();
    return await measure(cluster);
  } finally {
    await run.processes.stopAll();
    await cluster.destroy();
  }
}

export const traffic: Suite = (run) =>
  withCluster(run, async (cluster) => {
    // They spend their time waiting, so they run side by side.
    const rows = TRAFFIC.map(async ([work, most, measure]) => {
      const figure = await measure(run.processes.start<typeof Load>("store-load"), await cluster.database());
      return { Work: work, Result: count(figure), ...goal(`at most ${most}`, figure <= most) };
    });
    return [
      "One Postgres worker. The paced channel takes 30 calls a second, and one for each chat.",
      await Promise.all(rows),
    ];
  });

export const tenants: Suite = async (run) => {
  const measure = async (store: string, locate: (size: number) => Promise<string>): Promise<Row[]> => {
    const rows: Row[] = [];
    for (const size of [100, 10_000]) {
      const worker = run.processes.start<typeof Load>("store-load", `${store} ${size}`);
      const { cpu, descriptors, connections, timers, heap } = await worker.tenants(await locate(size), size);
      await worker.stop();
      rows.push({
        Store: store,
        Tenants: count(size),
        "CPU for each": micros(cpu),
        Descriptors: count(descriptors),
        Connections: count(connections),
        Timers: count(timers),
        Heap: megabytes(heap),
      });
    }
    return rows;
  };
  return [
    "A reply is stored for each tenant, and a second engine resolves the channels and delivers. The counts are taken once it has drained, and each tenant has another reply scheduled.",
    await measure("SQLite", async (size) => join(run.folder, `${size}.db`)),
    ...(await withCluster(run, async (cluster) => [await measure("Postgres", () => cluster.database())])),
  ];
};
