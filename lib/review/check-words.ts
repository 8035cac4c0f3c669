/** Everything that a word list adds to an audited game: bingos and phonies. */
import type { AuditedGame } from '../audit/audited-game';
import { editionOf } from '../lexicon/editions';
import type { WordList } from '../lexicon/word-list';
import { pragmaValue } from '../record/transcript';
import { findBingos } from './bingos';
import type { CheckedGame, WordCheck } from './checked-game';
import { unlistedWords, wordFindings } from './phonies';

/** `wasNamed`: the user named this list for this game, so it need not bear the game's `#lexicon`. */
export function checkWords(game: AuditedGame, list: WordList, wasNamed = false): CheckedGame {
  const checked = findBingos(game, list);
  if (!checked.bingos?.searched) return checked;
  const unlisted = unlistedWords(game, list);
  const standing = standingOf(game, list, wasNamed);
  const added = standing === 'own' ? wordFindings(game, unlisted) : [];
  const findings = [...checked.findings, ...added].sort((a, b) => a.turn - b.turn);
  return { ...checked, findings, words: { wordList: list.name, standing, unlisted } };
}

function standingOf(
  { transcript }: AuditedGame,
  list: WordList,
  wasNamed: boolean,
): WordCheck['standing'] {
  if (!list.isOwn) return 'open';
  const declared = pragmaValue(transcript, 'lexicon');
  const { key, isPublished } = editionOf(list.name);
  if (declared === undefined || editionOf(declared).key === key) return 'own';
  return wasNamed && !isPublished ? 'own' : 'other-edition';
}
