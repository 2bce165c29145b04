import { useQuery } from "@tanstack/react-query";
import { diffWordsWithSpace } from "diff";
import type { ReactNode } from "react";
import { queries } from "@/lib/client/queries";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loaded } from "../ui/loaded";
import type { ArticleFields } from "./use-article-draft";

const DIFF_MS = 500;

const asText = ({ title, url, text }: Omit<ArticleFields, "url"> & { url: string | null }): string =>
  [title, url, text].filter(Boolean).join("\n\n");

function Differences({ theirs, mine }: { theirs: string; mine: string }): ReactNode {
  const changes = diffWordsWithSpace(theirs, mine, { timeout: DIFF_MS }) ?? [
    { value: theirs, removed: true, added: false },
    { value: mine, removed: false, added: true },
  ];
  return (
    <p className="wrap-anywhere whitespace-pre-wrap rounded-lg border p-3 leading-relaxed">
      {changes.map(({ value, added, removed }, index) => {
        if (added)
          return (
            <ins key={index} className="bg-success-soft">
              {value}
            </ins>
          );
        return removed ? (
          <del key={index} className="mr-0.5 bg-danger-soft">
            {value}
          </del>
        ) : (
          value
        );
      })}
    </p>
  );
}

interface ArticleConflictProps {
  collectionId: string;
  basedOn: string;
  mine: ArticleFields;
  onReplace(newestId: string): void;
  onClose(): void;
}

/** Shows how the writer's text differs from what someone else saved meanwhile, and lets the writer decide. */
export function ArticleConflict({ collectionId, basedOn, mine, onReplace, onClose }: ArticleConflictProps): ReactNode {
  const newest = useQuery(queries.article(collectionId, basedOn, "newest"));
  return (
    <Dialog title="Someone has changed this article since you opened it" isWide onClose={onClose}>
      <Loaded query={newest}>
        {(theirs) => (
          <>
            <p className="text-muted">
              Nothing of yours is saved yet. Struck-out words are only in their version, and underlined words only in
              yours. Go back to take over what you want of theirs.
            </p>
            <div className="flex justify-end gap-2">
              <Button onClick={onClose}>Back to my text</Button>
              <Button look="danger" onClick={() => onReplace(theirs.id)}>
                Replace theirs with mine
              </Button>
            </div>
            <Differences theirs={asText(theirs)} mine={asText(mine)} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
