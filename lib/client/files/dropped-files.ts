export interface FoundFile {
  file: File;
  /** Its name, after the folders that were dropped with it. */
  path: string;
}

async function filesUnder(entry: FileSystemEntry): Promise<FoundFile[]> {
  // A folder's hidden files and Office's lock files are nobody's articles.
  if (/^(\.|~\$|Thumbs\.db$|desktop\.ini$)/.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: FoundFile[] = [];
  // A folder is listed a part at a time, until a part is empty.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) return found;
    for (const inner of part) found.push(...(await filesUnder(inner)));
  }
}

/** The files of a drop, with all that is in its folders. It must be called during the drop's event. */
export async function droppedFiles({ items }: DataTransfer): Promise<FoundFile[]> {
  const lists = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(lists)).flat();
}
