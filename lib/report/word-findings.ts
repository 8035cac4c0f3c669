/** Phonies, and words that a list lacks, in words. */
import { pragmaValue } from '../record/transcript';
import type { CheckedGame, WordFinding } from '../review/checked-game';
import { listOf } from './phrases';
import { describeMove } from './turn-text';

const areNot = (words: string[]): string =>
  `${listOf(words)} ${words.length > 1 ? 'are' : 'is'} not`;

export function wordFindingMessage(finding: WordFinding, game: CheckedGame): string {
  const turn = game.turns[finding.turn];
  const move = describeMove(turn, game);
  const list = `the word list "${game.words?.wordList}"`;
  switch (finding.kind) {
    case 'phony':
      return `${move} stood, but ${areNot(finding.words)} in ${list}. Its score stands.`;
    case 'valid-withdrawn':
      return `${move} came off the board, but all its words are in ${list}. The turn still scores 0.`;
    case 'missed-challenge':
      return `A challenge would have taken off ${move} and its ${turn.correctScore} points: ${areNot(finding.words)} in ${list}.`;
  }
}

/** The words of a turn that the list lacks, unless a finding already names them. */
function unreported(turn: number, { words, findings }: CheckedGame): string[] {
  const isReported = findings.some((finding) => finding.kind === 'phony' && finding.turn === turn);
  return isReported ? [] : (words?.unlisted[turn] ?? []);
}

/** Why those of `words` that a rival list has are not called phonies. */
function rivalSentences(words: string[], game: CheckedGame): string[] {
  const held = (game.words?.rivals ?? []).flatMap(({ wordList, has }) => {
    const shared = words.filter((word) => has.includes(word));
    return shared.length > 0 ? `"${wordList}" has ${listOf(shared)}` : [];
  });
  if (held.length === 0) return [];
  return [
    `The word list is only a guess, and ${listOf(held)}. Choose the game's list to have phonies called.`,
  ];
}

export function describeTurnWords(turn: number, game: CheckedGame): string | undefined {
  const words = unreported(turn, game);
  if (words.length === 0) return undefined;
  const caveats = game.turns[turn].withdrawn ? [] : rivalSentences(words, game);
  return [`${areNot(words)} in this list, "${game.words?.wordList}".`, ...caveats].join(' ');
}

/** For the whole game: the words that stood and cannot be called phonies, and why. */
export function describeUnlistedWords(game: CheckedGame): string | undefined {
  const stood = game.turns.flatMap(({ withdrawn }, turn) =>
    withdrawn ? [] : unreported(turn, game),
  );
  const words = [...new Set(stood)];
  if (!game.words || words.length === 0) return undefined;
  const { standing, rivals } = game.words;
  const caveat = {
    open: 'An open list lacks some valid words.',
    'other-edition': `The game was played with ${pragmaValue(game.transcript, 'lexicon')}, which may differ.`,
    own: 'The game allowed that, so its list may differ.',
  }[standing];
  const isAllDisputed = words.every((word) => rivals.some(({ has }) => has.includes(word)));
  const caveats = [...(isAllDisputed ? [] : [caveat]), ...rivalSentences(words, game)];
  return `Not in this list: ${words.join(', ')}. ${caveats.join(' ')}`;
}
