/** Makes events of what an import of files has read. */
import { readResults } from '../../formats/results/read-results';
import { describeRefusal } from '../../record/diagnostic';
import type { EventResults } from '../../record/results';
import { keepEvent, loadEvent } from '../../storage/event-store';
import type { Intake } from '../library/intake';

export interface EventRequest {
  /** Asks for an event even if there are no results among the files. */
  wantsEvent?: boolean;
  /** A new event's word list, where that is known. */
  list?: string;
  /** The event to add to. */
  into?: string;
  /** Dropped results make an event of their own, so that a stray drop replaces none. */
  isDrop?: boolean;
}

const folderOf = (path = ''): string => path.slice(0, path.lastIndexOf('/') + 1);

/** The folder or zip that holds everything, or the one file. */
function nameFrom(paths: string[]): string | undefined {
  const tops = new Set(paths.map((path) => path.split('/')[0]));
  return tops.size === 1 ? [...tops][0].replace(/\.[a-z]{1,4}$/i, '') : undefined;
}

/** Returns the id of the first event that it made or added to. */
export async function gatherEvents(
  { resultsFiles, result: { members, failures } }: Intake,
  request: EventRequest,
): Promise<string | undefined> {
  const { events, refusals } = readResults(resultsFiles);
  for (const { source, refusal } of refusals) failures.push(describeRefusal(source, refusal));
  const paths = [...resultsFiles.map(({ name }) => name), ...members.map(({ source }) => source)];
  const name = nameFrom(paths) || 'Untitled event';
  if (events.length === 0) {
    const isWanted =
      (request.wantsEvent || request.into || refusals.length > 0) && members.length > 0;
    return isWanted ? keepEvent({ name, games: members }, request.into) : undefined;
  }

  const isStray = request.isDrop && request.into && (await loadEvent(request.into))?.results;
  const isBeside = (results: EventResults, path: string): boolean =>
    path.startsWith(folderOf(results.source));
  const ids: string[] = [];
  for (const results of events) {
    // Of several events, each takes the games in its folder, and those in no event's.
    const games = members.filter(
      ({ source }) => isBeside(results, source) || !events.some((one) => isBeside(one, source)),
    );
    const into = ids.length === 0 && !isStray ? request.into : undefined;
    ids.push(await keepEvent({ name, results, games, list: request.list }, into));
  }
  return ids[0];
}
