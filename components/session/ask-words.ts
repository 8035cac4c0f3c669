import type { wordDesk } from '../../lib/workers/word-desk';
import { sharedWorker } from '../../lib/workers/workers';

export const askWords = sharedWorker<typeof wordDesk>('words');
