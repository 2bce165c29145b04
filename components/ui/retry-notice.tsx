import type { ReactNode } from "react";
import { Button } from "./button";
import { Notice } from "./notice";

/** Says why work in the background has stopped, and offers to take it up again. */
export const RetryNotice = ({ onRetry, children }: { onRetry(): void; children: ReactNode }): ReactNode => (
  <Notice tone="warning">
    <div className="flex items-start justify-between gap-3">
      <p role="status">{children}</p>
      <Button isSmall onClick={onRetry}>
        Try again
      </Button>
    </div>
  </Notice>
);
