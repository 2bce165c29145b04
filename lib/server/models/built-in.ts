import type { BuiltInModel, NetworkChoices } from "../../api/models";
import { NETWORK_ROLES } from "../../steps/models/networks";
import { authorize, type Caller } from "../access";
import { audit } from "../audit/audit";

export async function getBuiltInModel(caller: Caller): Promise<BuiltInModel> {
  const { services, models } = authorize(caller, "build");
  const { networks = {} } = await models.cached();
  const isInUse = (await services.neural.find()) !== undefined;
  return { status: await services.neural.status(), isInUse, defaults: services.neural.defaults, chosen: networks };
}

/** Whatever has failed is tried again at once, even if the choice is the same. */
export async function chooseNetworks(caller: Caller, choices: NetworkChoices): Promise<BuiltInModel> {
  const { prisma, models, services } = authorize(caller, "own");
  await prisma.$transaction(async (tx) => {
    for (const role of NETWORK_ROLES) {
      if (choices[role] === undefined) continue;
      const name = choices[role]?.trim();
      if (name) await tx.networkChoice.upsert({ where: { role }, create: { role, name }, update: { name } });
      else await tx.networkChoice.deleteMany({ where: { role } });
      const detail = `As the built-in model's ${role}`;
      await audit(tx, caller, { action: "provider.chosen", subject: name || "the default", detail });
    }
  });
  await models.changed();
  await services.neural.retry();
  return getBuiltInModel(caller);
}
