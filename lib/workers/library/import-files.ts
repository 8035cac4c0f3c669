/** Imports files and zips. One that cannot be read does not stop the rest. */
import { refuseIfTooLarge } from '../../formats/read-games';
import { isWorkbook } from '../../formats/table/workbook';
import { isZip, readZip, refuseZipIfTooLarge } from '../../formats/zip';
import { withoutOverrides } from '../../record/clean-text';
import { describeRefusal, type Refusal } from '../../record/diagnostic';
import type { Intake } from './intake';

export interface NamedFile {
  /** With its folders, if it came in one. */
  name: string;
  /** Absent when the browser would not hand it over. */
  file?: File;
}

const UNREADABLE: Refusal = { code: 'unreadable', message: 'It could not be read from the disk.' };

export async function importFiles(files: NamedFile[], intake: Intake): Promise<void> {
  intake.progress.total = files.length;
  for (const { name: written, file } of files) {
    if (intake.isCancelled) return;
    const name = withoutOverrides(written);
    const refusal = file ? await importFile(name, file, intake) : UNREADABLE;
    if (refusal) intake.failures.push(describeRefusal(name, refusal));
    if (!intake.isCancelled) await intake.advance();
  }
}

async function importFile(name: string, file: Blob, intake: Intake): Promise<Refusal | undefined> {
  const head = await bytesOf(file.slice(0, 4));
  const tooLarge = (head && isZip(head) ? refuseZipIfTooLarge : refuseIfTooLarge)(file.size);
  if (tooLarge) return tooLarge;
  const content = await bytesOf(file);
  if (!content) return UNREADABLE;
  if (isZip(content) && !isWorkbook(content)) return importZip(name, content, intake);
  await intake.takeFile(name, content);
  return undefined;
}

async function importZip(
  zipName: string,
  bytes: Uint8Array,
  intake: Intake,
): Promise<Refusal | undefined> {
  const zip = readZip(bytes, refuseIfTooLarge);
  if (zip.refusal) return zip.refusal;
  if (zip.entries.length === 0) return { code: 'empty', message: 'It is empty.' };
  // The zip itself has been counted as one.
  intake.progress.total += zip.entries.length - 1;
  for (const [index, entry] of zip.entries.entries()) {
    if (intake.isCancelled) break;
    if (index > 0) await intake.advance();
    const name = `${zipName}/${withoutOverrides(entry.name)}`;
    if (entry.refusal) intake.failures.push(describeRefusal(name, entry.refusal));
    else await intake.takeFile(name, entry.bytes);
  }
  return undefined;
}

const bytesOf = (blob: Blob): Promise<Uint8Array | undefined> =>
  blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
