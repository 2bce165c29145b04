import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { packageRoot } from "../../lib/services/package-root";
import { readAnswerSet, withFewerArticles } from "./data-sets";
import { gatherExamples } from "./examples";
import { fit } from "./fit";
import { measureAnswers, measureCategories, measureTickets } from "./measure";
import { Workbench } from "./workbench";

const USAGE = `Give one or more folders, each with articles.jsonl and questions.jsonl, tickets.jsonl, or train.csv and test.csv.
Or give "fit" and the folder of BANKING77, to fit the confidence again.`;
const CALIBRATION_FILE = path.join(packageRoot, "lib", "services", "search", "calibration.ts");

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: "boolean", default: false } },
});
const bench = new Workbench();
const neural = await bench.neural();

async function measure(folder: string): Promise<void> {
  const has = (name: string): boolean => existsSync(path.join(folder, name));
  console.log(folder);
  if (has("train.csv")) return measureCategories(bench, folder);
  if (has("tickets.jsonl")) return measureTickets(bench, folder, values.verbose);
  if (!has("questions.jsonl")) throw new Error(USAGE);
  const set = readAnswerSet(folder);
  await measureAnswers(bench, set, values.verbose);
  console.log(`${folder}, with half its articles`);
  await measureAnswers(bench, withFewerArticles(set, 2), false);
}

const [first, bankFolder] = positionals;
if (first === "fit" && bankFolder && neural) {
  const calibration = JSON.stringify(fit(await gatherExamples(bench, neural, bankFolder))).replace(/"(\w+)":/g, "$1:");
  writeFileSync(CALIBRATION_FILE, readFileSync(CALIBRATION_FILE, "utf8").replace(/= \{[\s\S]*/, `= ${calibration};\n`));
  console.log(`Wrote ${calibration}. Run "npx biome format --write" to lay it out.`);
} else if (first === undefined || first === "fit") {
  console.error(USAGE);
  process.exitCode = 1;
} else for (const folder of positionals) await measure(folder);
await bench.services.close();
