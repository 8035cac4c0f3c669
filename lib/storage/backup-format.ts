/** The backup file: one JSON object. */
import * as v from 'valibot';
import { BACKUP_FORMAT } from '../formats/backup';
import { HouseRulesSchema } from '../formats/rules-file';
import { LIMITS, refuseBytes } from '../record/limits';
import { gameOfDraft, packGame, unpackGame, withDraft } from './game-json';
import { wasKnownOver, type StoredGame } from './records';

const pairs = v.array(v.tuple([v.string(), v.unknown()]));

const headSchema = v.looseObject({
  format: v.literal(BACKUP_FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const bodySchema = v.object({
  /** Each is checked by itself, so that one damaged game does not cost the rest. */
  games: v.array(v.unknown()),
  /** The keys and values of each plain store. */
  stores: v.record(v.string(), pairs),
});

export type Backup = v.InferOutput<typeof bodySchema>;

/** Version 1 kept drafts, settings and each game's rules apart from the games. */
function fromVersion1(backup: object): object {
  if (!v.is(v.object({ ...bodySchema.entries, local: pairs }), backup)) return {};
  const { gameRules = [], ...stores } = backup.stores;
  const chosen = new Map(gameRules);
  // A damaged game keeps its place, by which it is reported.
  const games = new Map<string | number, StoredGame | undefined>();
  for (const [at, game] of backup.games.map(unpackGame).entries()) {
    games.set(game?.id ?? at, game && { ...game, isOver: wasKnownOver(game) });
  }
  // A damaged draft goes with the settings, where it is reported by its key.
  const settings = backup.local.filter(([, value]) => {
    const draft = gameOfDraft(value);
    if (draft) games.set(draft.id, withDraft(games.get(draft.id) ?? draft, draft));
    return !draft;
  });
  const packed = [...games.values()].map((game) => {
    const rules = game && chosen.get(game.id);
    return game && packGame(v.is(HouseRulesSchema, rules) ? { ...game, rules } : game);
  });
  return { games: packed, stores: { ...stores, settings } };
}

/** Step N takes version N + 1 to the next. */
const UPGRADES = [fromVersion1];
const VERSION = UPGRADES.length + 1;

export function writeBackup(games: StoredGame[], stores: Backup['stores']): Blob {
  const head = JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, stores }).slice(0, -1);
  const lines = games.map((game, at) => `${at > 0 ? ',' : ''}\n${JSON.stringify(packGame(game))}`);
  return new Blob([head, ',"games":[', ...lines, '\n]}\n'], { type: 'application/json' });
}

/** Rejects with a sentence that says what is wrong with the file. */
export async function readBackup(file: Blob): Promise<Backup> {
  const tooLarge = refuseBytes(file.size, LIMITS.backupBytes, 'a backup');
  if (tooLarge) throw new Error(tooLarge.message);
  const text = await file.text();
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), headSchema), text);
  const damaged = new Error('The backup is damaged or cut short. Nothing was changed.');
  if (!head.success) {
    throw text.slice(0, 100).includes(BACKUP_FORMAT)
      ? damaged
      : new Error('It is not a Rackback backup.');
  }
  if (head.output.version > VERSION) {
    throw new Error(
      'The backup is from a newer version of Rackback. Update Rackback to restore it.',
    );
  }
  const steps = UPGRADES.slice(head.output.version - 1);
  const body = v.safeParse(
    bodySchema,
    steps.reduce<object>((backup, upgrade) => upgrade(backup), head.output),
  );
  if (!body.success) throw damaged;
  return body.output;
}
