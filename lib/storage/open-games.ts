/**
 * How an open game, its draft and its library entry relate. They share one id. Every edit is first
 * saved as a draft; once the game is over, the draft moves into the library.
 */
import { SAMPLE_GAME } from '../formats/sample-game';
import type { Transcript } from '../record/transcript';
import { deleteDraft, loadDraft, saveDraft, type Draft } from './drafts';
import type { GameSource } from './game-source';
import { library } from '../workers/library/client';
import { fingerprintOf } from './fingerprint';
import type { OpenGame } from './records';
import { findGame, loadGame } from './shelf';

export interface ResumedGame extends OpenGame {
  isOver: boolean;
  /** It differs from its source, by edits made before it was opened this time. */
  wasEdited?: boolean;
}

export const isSample = (source?: GameSource): boolean => source?.content === SAMPLE_GAME;

/** A draft is later than the library's copy, so it comes first. */
export async function resumeGame(id: string): Promise<ResumedGame | undefined> {
  const draft = await loadDraft(id);
  if (draft) return { ...draft, wasEdited: !!draft.source };
  const { source, edit } = (await loadGame(id)) ?? {};
  const transcript = edit?.transcript ?? (source && (await library.transcriptOf(source)));
  return transcript && { id, source, transcript, isOver: true, wasEdited: !!(source && edit) };
}

/** A game that was just read, with any edits that it was given before. */
export async function recogniseGame(
  source: GameSource,
  transcript: Transcript,
): Promise<ResumedGame> {
  const fresh = { id: crypto.randomUUID(), source, transcript, isOver: true };
  if (isSample(source)) return fresh;
  const fingerprint = await fingerprintOf(transcript);
  // A library that cannot be read must not stop a check. Keeping the game reports the fault.
  const twin = await findGame(fingerprint, source.origin?.key).catch(() => undefined);
  const id = twin?.id ?? fingerprint;
  const edited = (twin?.edit ?? (await loadDraft(id))) && (await resumeGame(id));
  return edited || { ...fresh, id };
}

/** Without the lock, an edit could be saved between the look and the deletion below. */
const withDraft = <Result>(id: string, work: () => Promise<Result>): Promise<Result> =>
  navigator.locks.request(`draft-${id}`, work) as Promise<Result>;

export const saveEdit = (draft: Draft): Promise<void> =>
  withDraft(draft.id, () => saveDraft(draft));

/** Moves a finished game's draft, if it has one, into the library. */
export async function fileDraft(id: string): Promise<void> {
  const draft = await withDraft(id, () => loadDraft(id));
  if (!draft || isSample(draft.source)) return;
  await library.keepEdit(draft);
  await withDraft(id, async () => {
    if (JSON.stringify(await loadDraft(id)) === JSON.stringify(draft)) await deleteDraft(id);
  });
}
