import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { droppedFiles, type FoundFile } from "@/lib/client/files/dropped-files";
import { toastError } from "../ui/toast-error";

interface FileDropProps {
  label: string;
  onDrop(found: FoundFile[]): void;
}

/** While it is rendered, files and folders can be dropped anywhere in the window. */
export function FileDrop({ label, onDrop }: FileDropProps): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const take = useEffectEvent((found: FoundFile[]) => {
    if (found.length > 0) onDrop(found);
    else toastError(new Error("There are no files in that folder."));
  });
  useEffect(() => {
    function follow(event: DragEvent): void {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type === "drop") droppedFiles(dataTransfer).then(take, toastError);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return createPortal(
    <p className="pointer-events-none fixed inset-4 z-50 grid place-items-center rounded-xl border-2 border-accent border-dashed bg-accent-soft/90 font-semibold text-accent text-base">
      {label}
    </p>,
    document.body,
  );
}
