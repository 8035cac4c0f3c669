/** The backup file: one JSON object. */
import * as v from 'valibot';
import { COLUMN_ROLES } from '../formats/read-options';
import { LIMITS, refuseBytes } from '../record/limits';
import { transcriptSchema } from './draft-schema';
import { packSource, unpackSource, type StoredSource } from './stored-source';
import type { StoredGame } from './records';

const FORMAT = 'rackback-backup';

/** Step N takes version N + 1 to the next. */
const UPGRADES: ((backup: object) => object)[] = [];
const VERSION = UPGRADES.length + 1;

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const pairs = v.array(v.tuple([v.string(), v.unknown()]));

const headSchema = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

const bodySchema = v.object({
  /** Each is checked by itself, so that one damaged game does not cost the rest. */
  games: v.array(v.unknown()),
  /** The keys and values of each plain store. */
  stores: v.record(v.string(), pairs),
  /** The keys and values of drafts and settings. */
  local: pairs,
});

const gameSchema = v.object({
  id: v.string(),
  addedAt: time,
  origins: v.array(v.string()),
  source: v.optional(
    v.looseObject({
      name: v.string(),
      content: v.string(),
      isBytes: v.boolean(),
      origin: v.optional(v.looseObject({ key: v.string(), url: v.pipe(v.string(), v.url()) })),
      options: v.optional(
        v.object({
          columns: v.optional(v.array(v.picklist(COLUMN_ROLES))),
          first: v.optional(v.number()),
        }),
      ),
    }),
  ),
  edit: v.optional(v.object({ transcript: transcriptSchema, savedAt: time })),
});

export type Backup = v.InferOutput<typeof bodySchema>;
export type Pairs = Backup['local'];

export function writeBackup(games: StoredGame[], rest: Omit<Backup, 'games'>): Blob {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...rest }).slice(0, -1);
  const lines = games.map(({ source, ...game }, index) => {
    const text = JSON.stringify({ ...game, source: source && packSource(source) });
    return `${index > 0 ? ',' : ''}\n${text}`;
  });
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
    throw text.slice(0, 100).includes(FORMAT) ? damaged : new Error('It is not a Rackback backup.');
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

export function readBackedUpGame(stored: unknown): StoredGame | undefined {
  if (!v.is(gameSchema, stored)) return undefined;
  const { id, addedAt, origins, source, edit } = stored as StoredGame & { source?: StoredSource };
  return { id, addedAt, origins, source: source && unpackSource(source), edit };
}
