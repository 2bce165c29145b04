#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import * as backup from "./backup";
import * as evaluate from "./eval";
import * as fetchModels from "./fetch-models";
import * as resetPassword from "./reset-password";
import * as run from "./run";
import * as serve from "./serve";
import * as validate from "./validate";
import * as worker from "./worker";

const program = new Command("everypath").description(manifest.description).version(manifest.version);
for (const command of [serve, worker, validate, run, evaluate, fetchModels, backup, resetPassword])
  command.register(program);

program.parseAsync().catch((error: unknown) => {
  // It may come from a worker thread, which keeps an error's name but not its class.
  console.error(error instanceof Error && error.name === "StartError" ? error.message : error);
  process.exit(1);
});
