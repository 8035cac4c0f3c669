import type { wordDesk } from '../../lib/browser/word-desk';
import { sharedWorker } from '../../lib/browser/workers';

export const askWords = sharedWorker<typeof wordDesk>('words');
