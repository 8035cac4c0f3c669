/** Everything that a word list adds to an audited game. */
import type { AuditedGame } from '../audit/audited-game';
import type { WordList } from '../lexicon/word-list';
import { findBingos } from './bingos';
import type { CheckedGame } from './checked-game';

export function checkWords(game: AuditedGame, list: WordList): CheckedGame {
  return findBingos(game, list);
}
