/** Positions that the user has set up and written on. */
import * as v from 'valibot';
import { mergeStudies, type Study } from '../review/study';
import { announceChange, readPairs, readValue, writeValue } from './database';
import { studySchema, time } from './game-json';

export interface SavedPosition {
  /** With its rules and word list. */
  cgp: string;
  study: Study;
  savedAt: number;
}

export const positionSchema = v.looseObject({ cgp: v.string(), study: studySchema, savedAt: time });

/** The board, racks, scores and scoreless turns, so that notes outlast a change of rules or word list. */
export function positionKey(cgp: string): string {
  const [board, racks = '', ...counts] = cgp.split(' ', 4);
  const sorted = (rack: string): string => (rack.match(/\[.*?\]|./gu) ?? []).sort().join('');
  return [board, racks.split('/').map(sorted).join('/'), ...counts].join(' ');
}

/** A rack that was only drawn is no work to keep. */
export const isWorthSaving = (study: Study): boolean =>
  study.some(({ note, lines }) => note || lines?.length);

export const mergePositions = (own: SavedPosition, restored: SavedPosition): SavedPosition => ({
  ...own,
  study: mergeStudies(own.study, restored.study),
  savedAt: Math.max(own.savedAt, restored.savedAt),
});

export const loadPosition = (cgp: string): Promise<SavedPosition | undefined> =>
  readValue('positions', positionKey(cgp)) as Promise<SavedPosition | undefined>;

/** The latest first. */
export const savedPositions = async (): Promise<SavedPosition[]> =>
  (await readPairs('positions'))
    .map(([, saved]) => saved as SavedPosition)
    .sort((a, b) => b.savedAt - a.savedAt);

/** With no note or variation, deletes. */
export async function savePosition(saved: SavedPosition): Promise<void> {
  const kept = isWorthSaving(saved.study) ? saved : undefined;
  await writeValue('positions', positionKey(saved.cgp), kept);
  announceChange('positions');
}

/** Undoes a deletion. What has been written on the position since then stays. */
export async function putPositionBack(deleted: SavedPosition): Promise<void> {
  const own = await loadPosition(deleted.cgp);
  await savePosition(own ? mergePositions(own, deleted) : deleted);
}
