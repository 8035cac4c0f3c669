/** The stored form of a draft. Fields that it does not name are kept. */
import * as v from 'valibot';

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const points = v.optional(whole);
const text = v.string();

const action = v.variant('kind', [
  v.looseObject({
    kind: v.literal('play'),
    word: text,
    position: v.optional(v.object({ row: whole, column: whole, across: v.boolean() })),
  }),
  v.looseObject({ kind: v.literal('exchange'), tiles: v.optional(text), count: points }),
  v.looseObject({ kind: v.picklist(['going-out', 'deduction']), tiles: text }),
  v.looseObject({ kind: v.literal('unreadable'), text }),
  v.looseObject({ kind: v.picklist(['wordless', 'pass', 'withdrawal', 'challenge', 'time']) }),
]);

const event = v.intersect([
  action,
  v.looseObject({
    line: count,
    player: count,
    rack: v.optional(text),
    score: points,
    total: points,
    notes: v.array(text),
  }),
]);

export const transcriptSchema = v.pipe(
  v.looseObject({
    format: v.picklist(['gcg', 'table']),
    players: v.array(v.looseObject({ nickname: text, name: text })),
    events: v.array(event),
    notes: v.array(text),
    pragmas: v.array(v.looseObject({ name: text, value: text, after: count })),
    diagnostics: v.array(v.looseObject({ line: count, message: text })),
  }),
  v.check(({ players, events }) => events.every(({ player }) => player < players.length)),
);

export const DRAFT_VERSION = 1;

const draft = v.looseObject({
  version: v.literal(DRAFT_VERSION),
  id: text,
  savedAt: count,
  writer: text,
  isOver: v.boolean(),
  source: v.optional(
    v.looseObject({
      name: text,
      content: text,
      isBytes: v.boolean(),
      origin: v.optional(v.object({ key: text, url: text })),
    }),
  ),
  transcript: transcriptSchema,
});

export const isSoundDraft = (stored: unknown): boolean => v.is(draft, stored);
