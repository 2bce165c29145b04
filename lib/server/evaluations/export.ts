import { csvWriter } from "../../evaluation/export";
import { completeWorkflow } from "../../workflow/document";
import { authorize, type Caller } from "../access";
import { toDataRow, toDataset } from "./dataset-store";
import { getEvaluatedWorkflow } from "./evaluations";
import { findRows } from "./find-rows";
import { findEvaluation } from "./record";

/** The lines of the CSV file, which are read as they are sent. */
export async function exportEvaluation(
  caller: Caller,
  id: string,
): Promise<{ name: string; lines: AsyncIterable<string> }> {
  const runtime = authorize(caller, "build");
  const record = await findEvaluation(runtime, id);
  const { columns, name } = toDataset(record.dataset);
  const { workflow } = await getEvaluatedWorkflow(caller, id);
  const outputs = completeWorkflow(workflow).outputs.map((output) => output.name);
  const writer = csvWriter(columns, outputs, JSON.parse(record.setup));
  async function* lines(): AsyncGenerator<string> {
    yield writer.header;
    for await (const found of findRows(runtime, record))
      yield writer.line(toDataRow(columns, found).cells, JSON.parse(found.result));
  }
  return { name: `${name.replace(/\.(csv|tsv|xlsx|jsonl?)$/i, "")} results.csv`, lines: lines() };
}
