"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { describeArrival } from "@/lib/client/models";
import { queries } from "@/lib/client/queries";
import { useMay } from "@/lib/client/use-may";
import { TONES, ToneIcon } from "../ui/tones";

/** Says, on every page, that the built-in model is not there yet and what that means. */
export function BuiltInBanner(): ReactNode {
  const mayOwn = useMay("own");
  const model = useQuery({ ...queries.builtInModel(), enabled: useMay("build") }).data;
  if (!model || (model.isInUse && model.status.state !== "learning")) return null;
  const tone = model.status.state === "failed" ? "warning" : "neutral";
  return (
    // Not an <aside>: the builder's keys take the first of those for its side panel.
    // biome-ignore lint/a11y/useSemanticElements: as above.
    <div
      role="complementary"
      aria-label="Built-in model"
      className={`flex justify-center gap-2 border-b px-4 py-1.5 ${TONES[tone].fill}`}
    >
      <ToneIcon tone={tone} className="mt-0.75" />
      <p className="wrap-anywhere">
        {describeArrival(model.status)}{" "}
        {!model.isInUse && "Without it, everything runs by words and no reply is sure enough to send. "}
        {mayOwn && (
          <Link href="/models" className="underline">
            Details
          </Link>
        )}
      </p>
    </div>
  );
}
