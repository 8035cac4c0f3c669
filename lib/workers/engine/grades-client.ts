/** The engine's view of the library's games, for any page. It is worked out on demand, and kept. */
import pMap from 'p-map';
import { gradesOf } from '../../report/graded-game';
import { loadGrades, putGrades } from '../../storage/grades-store';
import { readEntries } from '../../storage/pages';
import { loadAliases } from '../../storage/plain-stores';
import { isOver, type LibraryEntry, type StoredGrades } from '../../storage/records';
import { currentSettings, freshness, type CheckSettings } from '../../storage/settings';
import { noGrades, type GameGrades, type PlayerGrades } from '../../tournament/game-grades';
import { gamesOfPlayer } from '../../tournament/player-stats';
import {
  eventQuality,
  type EntrantQuality,
  type SeatedPlayer,
} from '../../tournament/quality-stats';
import { library } from '../client';
import { WorkerStopped } from '../workers';
import { engine } from './client';
import { GameGrading } from './game-grading';

export interface GradedGame {
  entry: LibraryEntry;
  grades: GameGrades;
}

/** A game from one player's side. */
export interface PlayerGame extends GradedGame, PlayerGrades {
  /** Indexes the game's players. */
  player: number;
}

export interface Grading<Game> {
  /** Those that are ready, in the order asked for. */
  games: Game[];
  /** Counts those that are ready and those to come. */
  total: number;
  /** Why games could not be graded, a sentence each. They are in `games`, with no graded turn. */
  failures: string[];
}

export interface GradingOptions<Game> {
  /** Stops the work at once, and rejects. What was graded by then is kept. */
  signal?: AbortSignal;
  /** Given what was already stored, and then more a few times a second. */
  onProgress?: (grading: Grading<Game>) => void;
  /** If more games than this have no stored grades, none of them is graded. */
  limit?: number;
}

const READ_BATCH = 500;
const REPORT_MS = 250;

const hasRacks = ({ summary }: LibraryEntry): boolean =>
  summary.players.some(({ turnsJudged }) => turnsJudged > 0);

type Known = Omit<StoredGrades, 'stamp'> | undefined;

async function knownGrades(entries: LibraryEntry[], settings: CheckSettings): Promise<Known[]> {
  const isFresh = freshness(settings);
  const known: Known[] = [];
  for (let start = 0; start < entries.length; start += READ_BATCH) {
    const batch = entries.slice(start, start + READ_BATCH);
    const stored = await loadGrades(
      batch.map(({ id }) => id),
      settings,
    );
    for (const [index, entry] of batch.entries()) {
      const isHopeless = !hasRacks(entry) && isFresh(entry.stamp);
      known.push(isHopeless ? { grades: noGrades(entry.summary) } : stored[index]);
    }
  }
  return known;
}

/** Absent if the game has been deleted. */
async function gradeStored(
  id: string,
  settings: CheckSettings,
  signal?: AbortSignal,
): Promise<GameGrades | undefined> {
  // Another page may have got to it first.
  const [known] = await loadGrades([id], settings);
  if (known && !known.isBehind) return known.grades;
  const stored = await library.analysable(id);
  if (!stored) return undefined;
  const { game, checked, stamp } = stored;
  const grading = await GameGrading.open(id, checked, { signal });
  await grading.glanceAtEndgames({ signal });
  const grades = gradesOf(grading.game);
  // With a full disk the figures are still shown, and are worked out again next time.
  await putGrades(game, { stamp, grades }, grading.writes).catch(console.warn);
  return grades;
}

/** Games that are gone or not over are left out. Rejects with a message that is fit to show. */
export async function gradeGames(
  ids: string[],
  { signal, onProgress, limit = Infinity }: GradingOptions<GradedGame> = {},
): Promise<Grading<GradedGame>> {
  const [all, settings] = await Promise.all([readEntries(), currentSettings()]);
  const byId = new Map(all.filter(isOver).map((entry) => [entry.id, entry]));
  const entries = ids.flatMap((id) => byId.get(id) ?? []);
  const known = await knownGrades(entries, settings);
  const failures: string[] = [];
  const soFar = (): Grading<GradedGame> => ({
    games: known.flatMap((each, index) =>
      each ? { entry: entries[index], grades: each.grades } : [],
    ),
    total: entries.length,
    failures: [...failures],
  });
  signal?.throwIfAborted();
  const waiting = [...known.keys()].filter((index) => !known[index]);
  const behind = [...known.keys()].filter((index) => known[index]?.isBehind);
  const isGrading = waiting.length > 0 && waiting.length <= limit;
  if (isGrading) onProgress?.(soFar());
  let reportedAt = performance.now();
  async function grade(index: number): Promise<void> {
    const { id, summary } = entries[index];
    const grades = await gradeStored(id, settings, signal).catch((error: Error) => {
      // A worker that has stopped is no fault of this game's, and would stop on the next too.
      if (error instanceof WorkerStopped) throw error;
      failures.push(error.message);
    });
    signal?.throwIfAborted();
    known[index] = { grades: grades ?? noGrades(summary) };
    if (!isGrading || performance.now() - reportedAt < REPORT_MS) return;
    onProgress?.(soFar());
    reportedAt = performance.now();
  }
  await pMap(isGrading ? [...behind, ...waiting] : behind, grade, { concurrency: engine.size });
  return soFar();
}

/** A player's games under all their merged names, oldest first. */
export async function sidesOfPlayer(name: string): Promise<SeatedPlayer['seats']> {
  const [entries, aliases] = [(await readEntries()).filter(isOver), await loadAliases()];
  const summaries = entries.map(({ summary }) => summary);
  return gamesOfPlayer(summaries, name, aliases).map(({ game, player }) => ({
    id: entries[game].id,
    player,
  }));
}

export async function gradePlayer(
  name: string,
  { onProgress, ...options }: GradingOptions<PlayerGame> = {},
): Promise<Grading<PlayerGame>> {
  const own = await sidesOfPlayer(name);
  const ownSide = ({ games, failures }: Grading<GradedGame>): Grading<PlayerGame> => {
    const ready = new Map(games.map((game) => [game.entry.id, game]));
    const sides = own.flatMap(({ id, player }) => {
      const game = ready.get(id);
      return game ? { ...game, player, ...game.grades.players[player] } : [];
    });
    return { games: sides, total: own.length, failures };
  };
  const ids = own.map(({ id }) => id);
  const report = (grading: Grading<GradedGame>): void => onProgress?.(ownSide(grading));
  return ownSide(await gradeGames(ids, { ...options, onProgress: report }));
}

/** An event's matched games. */
export const gameIdsOf = (entrants: SeatedPlayer[]): string[] => [
  ...new Set(entrants.flatMap(({ seats }) => seats.map(({ id }) => id))),
];

export const gradeEntrants = (
  entrants: SeatedPlayer[],
  options: GradingOptions<GradedGame>,
): Promise<Grading<GradedGame>> => gradeGames(gameIdsOf(entrants), options);

export const qualityRows = (entrants: SeatedPlayer[], games: GradedGame[]): EntrantQuality[] =>
  eventQuality(entrants, new Map(games.map(({ entry, grades }) => [entry.id, grades])));

/** Starts no game's grading, and is empty unless every game has been graded. */
export async function storedQuality(entrants: SeatedPlayer[]): Promise<EntrantQuality[]> {
  const { games, total } = await gradeEntrants(entrants, { limit: 0 });
  return games.length === total ? qualityRows(entrants, games) : [];
}
