import { storage } from 'wxt/utils/storage';

/** The player that the user says they are. */
export const practicePlayer = storage.defineItem<string>('local:practicePlayer', { version: 1 });
