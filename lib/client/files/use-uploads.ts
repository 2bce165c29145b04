import { useRef, useState } from "react";
import type { Sending, UploadProgress } from "./send-file";

export interface Upload {
  fileName: string;
  /** Its place among the files that were chosen, from 1. */
  number: number;
  fileCount: number;
  progress: UploadProgress;
}

export interface Uploads {
  /** None while nothing is being sent. */
  current: Upload | undefined;
  refusals: Error[];
  /** Files that come while others are being sent join the line. */
  start(files: readonly File[]): Promise<void>;
  cancel(): void;
}

/** Sends files one by one. A file that is refused does not stop the others. */
export function useUploads(send: (file: File, sending: Sending) => Promise<unknown>, onEnd?: () => unknown): Uploads {
  const [current, setCurrent] = useState<Upload>();
  const [refusals, setRefusals] = useState<Error[]>([]);
  const running = useRef<AbortController>(undefined);
  const line = useRef<File[]>([]);

  async function start(chosen: readonly File[]): Promise<void> {
    const isBusy = line.current.length > 0 && !running.current?.signal.aborted;
    if (isBusy) return void line.current.push(...chosen);
    const files = [...chosen];
    line.current = files;
    running.current = new AbortController();
    const { signal } = running.current;
    setRefusals([]);
    for (const [index, file] of files.entries()) {
      if (signal.aborted) break;
      const onProgress = (progress: UploadProgress): void =>
        setCurrent({ fileName: file.name, number: index + 1, fileCount: files.length, progress });
      onProgress({ stage: "sending", done: 0, total: file.size });
      await send(file, { signal, onProgress }).catch(
        (error: Error) => signal.aborted || setRefusals((old) => [...old, error]),
      );
    }
    if (line.current === files) line.current = [];
    await onEnd?.();
    if (line.current.length === 0) setCurrent(undefined);
  }

  return { current, refusals, start, cancel: () => running.current?.abort() };
}
