import type { NamedFile } from '../../lib/browser/library/import-files';
import { libraryJobs } from '../library/jobs.svelte';
import type { Workspace } from './workspace.svelte';

/** One file is opened. Several, a folder or a zip go to the library. */
export function receiveFiles(workspace: Workspace, files: NamedFile[], isForLibrary = false): void {
  const [first] = files;
  const isOneGame = files.length === 1 && !/\/|\.zip$/i.test(first.name);
  if (isOneGame && first.file && !isForLibrary) {
    void workspace.openFile(first.file);
  } else {
    location.hash = '#/library';
    libraryJobs.import(files);
  }
}
