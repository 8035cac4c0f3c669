import { libraryJobs } from './jobs.svelte';

/** Imports the made-up event, which then opens. */
export async function importSampleEvent(): Promise<void> {
  const { SAMPLE_EVENT_FILES } = await import('../../lib/formats/sample-event');
  const files = SAMPLE_EVENT_FILES.map(({ name, content }) => ({
    name,
    file: new File([content], name),
  }));
  libraryJobs.import(files, {});
}
