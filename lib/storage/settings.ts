/** What the user has chosen, kept between sessions. */
import { storage } from 'wxt/utils/storage';
import type { HouseRules } from '../formats/rules-file';

/** The name of the list for games that do not name their lexicon. */
export const preferredList = storage.defineItem<string>('local:preferredList', {
  fallback: 'international',
  version: 1,
});

/** With no fallback: until the user chooses, a game gets the list that suits it best. */
export const chosenList = async (): Promise<string | undefined> =>
  (await storage.getItem<string>(preferredList.key)) ?? undefined;

/** For games that do not name their rules, and for new sheets. Null leaves them to be detected. */
export const defaultRules = storage.defineItem<HouseRules | null>('local:defaultRules', {
  fallback: null,
  version: 1,
});

/** Returns how to stop. */
export function onSettingsChange(listener: () => void): () => void {
  const stops = [preferredList.watch(() => listener()), defaultRules.watch(() => listener())];
  return () => stops.forEach((stop) => stop());
}
