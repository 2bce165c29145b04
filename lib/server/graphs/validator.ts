import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { measure } from "../../ports/json";
import { LIMITS } from "../../ports/limits";
import { checkUses } from "../../run/check-calls";
import type { Library } from "../../run/library";
import { knownModelsOf } from "../../services/model/providers/settings";
import { workerFile } from "../../services/workers/worker-file";
import type { KnownModels } from "../../steps/models/known-models";
import { toValidation, type Validation } from "../../steps/problem";
import type { PrismaClient } from "../generated/client";
import type { ModelStore } from "../models/store";
import type { Vault } from "../secrets/vault";
import type { GraphRef } from "./kinds";
import validateHere, { type Findings, type ValidationTask } from "./validate.worker";

// Even on one core, a few long proofs must leave a thread for a short one.
const MIN_THREAD_LIMIT = 4;
const IDLE_THREAD_MS = 60_000;

export interface Validator {
  /** Finds the problems of what it calls too, by opening all of that in `library`. */
  validate(ref: GraphRef, document: unknown, library: Library): Promise<Validation>;
  close(): Promise<void>;
}

/** Validates in worker threads, so that a long proof holds up neither requests nor other proofs. */
export function createValidator(prisma: PrismaClient, vault: Vault, modelStore: ModelStore): Validator {
  const threads = new Piscina<ValidationTask, Findings>({
    filename: workerFile("validate"),
    minThreads: 1,
    maxThreads: Math.max(MIN_THREAD_LIMIT, availableParallelism()),
    idleTimeout: IDLE_THREAD_MS,
  });

  async function validateAlone(ref: GraphRef, document: unknown, models: KnownModels): Promise<Findings> {
    // It is too deep to copy to a thread, and the validator refuses it at once.
    if (measure(document).depth > LIMITS.nesting) return validateHere({ ...ref, document, surroundings: {} });
    const [collections, { items, environment }] = await Promise.all([
      prisma.collectionName.findMany({ select: { name: true } }),
      vault.list(),
    ]);
    const surroundings = {
      collections: collections.map(({ name }) => name),
      secrets: [...items.map(({ name }) => name), ...environment],
      models,
    };
    return threads.run({ ...ref, document, surroundings });
  }

  return {
    async validate(ref, document, library) {
      const models = knownModelsOf(await modelStore.cached());
      const { problems, outputs, uses } = await validateAlone(ref, document, models);
      return toValidation([...problems, ...(await checkUses(ref, uses, library, models))], outputs);
    },
    close: () => threads.destroy(),
  };
}
