import { ensureBundled } from "../../scripts/ensure.mjs";
import { fetchModel } from "./fetch-model";

/** Worker threads and the command line run from dist/. */
export async function setup(): Promise<void> {
  await ensureBundled();
  fetchModel();
}
