// What was dropped on the page, with every folder opened.

/** Safari unpacks a downloaded zip by itself, so a class's files often come as a folder. */
export async function droppedFiles(transfer: DataTransfer, most: number): Promise<File[]> {
  // The items are gone once the event is over, so they are all taken before anything is awaited.
  const waiting = [...transfer.items].flatMap((item): (FileSystemEntry | File)[] =>
    [item.webkitGetAsEntry() ?? item.getAsFile() ?? []].flat(),
  );
  const files: File[] = [];
  for (const entry of waiting) {
    if (files.length > most) break;
    if (entry instanceof File) files.push(entry);
    else if (entry.isFile) files.push(await fileOf(entry as FileSystemFileEntry));
    else waiting.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
  }
  return files;
}

const fileOf = (entry: FileSystemFileEntry) =>
  new Promise<File>((resolve, reject) => entry.file(resolve, reject));

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const found: FileSystemEntry[] = [];
  for (;;) {
    // It gives a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (some.length === 0) return found;
    found.push(...some);
  }
}

/** Of a photo or a video handed in by mistake, the beginning is enough to refuse it. */
export async function worthSending(file: File, limit: number): Promise<File> {
  const isZip = (await file.slice(0, 2).text()) === "PK";
  return isZip ? file : new File([file.slice(0, limit + 1)], file.name);
}
