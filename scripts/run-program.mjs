// Runs the main.ts of a folder beside this file, which Node 20 cannot read as it is.
import path from "node:path";
import { root, run } from "./command.mjs";
import { ensureBuilt, ensureBundled } from "./ensure.mjs";

const [name = "", ...args] = process.argv.slice(2);

// Only the benchmarks open pages.
await (name === "bench" ? ensureBuilt() : ensureBundled());

const { build } = await import("esbuild");
const outfile = path.join(root, "node_modules", ".cache", `${name}.mjs`);
await build({
  entryPoints: [path.join(root, "scripts", name, "main.ts")],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
});
if (!(await run([process.execPath, outfile, ...args]))) process.exitCode = 1;
