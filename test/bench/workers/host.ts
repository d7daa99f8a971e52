// The entry of every worker process: it lets the parent call the functions of one module.
const loading = import(process.argv[2]!);

process.on("message", async ({ name, args }: { name: string; args: unknown[] }) => {
  try {
    process.send!({ result: await (await loading)[name](...args) });
  } catch (error) {
    process.send!({ error: (error as Error).stack ?? String(error) });
  }
});
process.on("disconnect", () => process.exit());
