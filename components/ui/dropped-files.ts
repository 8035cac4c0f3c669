/** The files of a drop or a picker, with folders opened. */
import { compareNames, isHiddenPath } from '../../lib/formats/zip';
import type { NamedFile } from '../../lib/workers/library/import-files';

const inOrder = (files: NamedFile[]): NamedFile[] =>
  files.sort((a, b) => compareNames(a.name, b.name));

export function pickedFiles(files: Iterable<File>): NamedFile[] {
  const shown = [...files].filter((file) => !isHiddenPath(file.webkitRelativePath));
  return inOrder(shown.map((file) => ({ name: file.webkitRelativePath || file.name, file })));
}

/** Must be called during the event, after which the browser empties `data`. */
export async function droppedFiles(data: DataTransfer): Promise<NamedFile[]> {
  const found = [...data.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : pickedFiles(file ? [file] : []);
  });
  return inOrder((await Promise.all(found)).flat());
}

async function filesUnder(entry: FileSystemEntry): Promise<NamedFile[]> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      return [{ name, file }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const files: NamedFile[][] = [];
    // A reader gives about a hundred entries at a time.
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (some.length === 0) return files.flat();
      const shown = some.filter((child) => !isHiddenPath(child.name));
      files.push(...(await Promise.all(shown.map(filesUnder))));
    }
  } catch {
    return [{ name }];
  }
}
