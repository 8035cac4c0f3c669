/** What the build puts beside the bundle. Each is loaded once, when it is first needed. */
import { readFile } from 'node:fs/promises';
import { loadLeaves, type LeaveValues } from '../engine/leave-values';

export const shippedFilesIn =
  (folder: 'words' | 'engine') =>
  (fileName: string): Promise<Uint8Array> =>
    readFile(new URL(`${folder}/${fileName}`, import.meta.url));

let leaves: Promise<LeaveValues> | undefined;

export const shippedLeaves = (): Promise<LeaveValues> =>
  (leaves ??= loadLeaves(shippedFilesIn('engine')));
