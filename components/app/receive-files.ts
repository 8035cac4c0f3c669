import { events } from '../../lib/workers/events/client';
import type { NamedFile } from '../../lib/workers/library/import-files';
import { eventAt } from '../session/visit.svelte';
import { libraryJobs } from '../session/jobs.svelte';
import { listLoading } from '../settings/list-loading.svelte';
import { rulesImport } from '../settings/rules-import';
import type { Workspace } from '../session/workspace.svelte';

/** A `.gcg` file does not wait for the library's worker to look at it. */
const isResults = async (file: File): Promise<boolean> =>
  !/\.gcg$/i.test(file.name) && events.isResults(file).catch(() => false);

/** One game is opened. Several, a folder or a zip go to the library, and with results make an event. */
export async function receiveFiles(
  workspace: Workspace,
  files: NamedFile[],
  view?: string,
): Promise<void> {
  if (view === 'events') {
    return libraryJobs.import(files, { into: eventAt(location.hash), isDrop: true });
  }
  if (view === 'settings' && files.every(({ name }) => /\.(json|txt|kwg|dawg)$/i.test(name))) {
    for (const { name, file } of files) {
      if (file) await (/\.json$/i.test(name) ? rulesImport.take(file) : listLoading.load(file));
    }
    return;
  }
  const [first] = files;
  const isOneFile = files.length === 1 && !/\/|\.zip$/i.test(first.name);
  if (isOneFile && first.file && view !== 'library' && !(await isResults(first.file))) {
    return workspace.openFile(first.file);
  }
  location.hash = '#/library';
  libraryJobs.import(files);
}
