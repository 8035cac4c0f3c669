/** The engine's results for a game, by position. They outlast its edits, and are deleted with it. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { version } from '../../package.json';
import { withDatabase } from './database';
import { SAMPLE_ID, type StoredAnalyses, type StoredAnalysis } from './records';

/** Results that the game no longer uses. About a game's worth are kept, for an undo. */
const MOST_SPARE = 30;
/** Starts the key of a look at moves that the user has tried. The latest so many are kept. */
export const TRIAL_MARK = 'tried:';
const MOST_TRIALS = 100;
/** Stands for a game's id where a position was set up. */
export const POSITIONS_ID = 'positions';
const DIGITS = 4;
/** These are shown in whole percent. */
const SHARES = ['share', 'chance', 'baseChance', 'bingoChance'];

/** What most results have in common, so that each need not hold it. A change needs a new version. */
const dictionary = strToU8(
  '"line":[{"draws":[{"tiles":[],"ways":1,"proved":true,"isEstimate":true,"kind":"exchange",' +
    '"pointsLost":0,"grade":"best","reasons":[{"kind":"higher-score","points":}],"winChanceLost":0,' +
    '"lines":,"plies":2,"likelyLeave":{"size":,"tiles":[{"tile":0,"chance":0.,"baseChance":0.},' +
    '"leaves":[{"tiles":[{"status":"graded","method":"simulation","played":{"move":{"kind":"play",' +
    '"position":{"row":,"column":,"across":false},"word":[],"placed":[{"square":,"tile":},{"square":' +
    '}],"score":,"leave":[]},"value":,"winChance":0.,"margins":{"value":,"winChance":0.00},' +
    '"gapErrors":{"value":0.,"winChance":0.00},"samples":,"next":{"reply":{"meanScore":,' +
    '"bingoChance":0.},"own":{"meanScore":},"replies":[{"position":{"row":,"share":0.0}],' +
    '"landings":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"bingoLanes":[{"across":true,"line":}]}},"best":[',
);

/** A chance that is nearly sure must not become sure. */
function shortened(name: string, value: number): number {
  const short = Number(value.toPrecision(SHARES.includes(name) ? 2 : DIGITS));
  return Number.isInteger(value) || short === 1 ? value : short;
}

export function packResult(result: unknown): Uint8Array {
  const text = JSON.stringify(result, (name, part) =>
    typeof part === 'number' ? shortened(name, part) : part,
  );
  // A copy, since a view would be stored with all of its buffer.
  return deflateSync(strToU8(text), { dictionary, level: 9 }).slice();
}

export function unpackResult<Result>(bytes: Uint8Array): Result {
  const result = JSON.parse(strFromU8(inflateSync(bytes, { dictionary })));
  // Lists by turn have gaps, which JSON writes as null.
  for (const [name, part] of Object.entries(result)) {
    if (Array.isArray(part)) result[name] = part.map((each) => each ?? undefined);
  }
  return result;
}

export const NO_ANALYSES: StoredAnalyses = { version, writes: 0, results: new Map() };

export const currentAnalyses = (stored?: StoredAnalyses): StoredAnalyses =>
  stored?.version === version ? stored : NO_ANALYSES;

export const loadAnalyses = (id: string): Promise<StoredAnalyses> =>
  withDatabase(async (database) => currentAnalyses(await database.get('analyses', id)));

/**
 * Adds a result, unless one as deep is there or the game has gone. `inUse` has the keys of the game
 * as it now reads. The game's figures fall behind, since they rest on its results. A trial changes
 * neither.
 */
export function putAnalysis(
  id: string,
  key: string,
  result: StoredAnalysis,
  inUse: readonly string[] = [],
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['games', 'analyses', 'grades'], 'readwrite');
    async function put(): Promise<void> {
      const store = transaction.objectStore('analyses');
      const isShelved = id !== SAMPLE_ID && id !== POSITIONS_ID;
      if (isShelved && !(await transaction.objectStore('games').getKey(id))) return;
      const before = currentAnalyses(await store.get(id));
      if ((before.results.get(key)?.effort ?? -1) >= result.effort) return;
      const results = new Map(before.results).set(key, result);
      const isTrial = key.startsWith(TRIAL_MARK);
      const spare = [...results].filter(
        ([each]) => each.startsWith(TRIAL_MARK) === isTrial && !inUse.includes(each),
      );
      const most = isTrial ? MOST_TRIALS : MOST_SPARE;
      const kept = spare.filter(([, { effort }]) => effort > 0).slice(-most);
      for (const entry of spare) if (!kept.includes(entry)) results.delete(entry[0]);
      const isDeepGrade = result.effort > 0 && !isTrial;
      const writes = before.writes + Number(isDeepGrade);
      await store.put({ version, writes, results }, id);
      const grades = transaction.objectStore('grades');
      const figures = isDeepGrade && (await grades.get(id));
      if (figures) await grades.put({ ...figures, isBehind: true }, id);
    }
    await Promise.all([put(), transaction.done]).catch((error) => {
      // A full disk shows on the transaction; its requests only say that they were aborted.
      throw transaction.error ?? error;
    });
  });
}
