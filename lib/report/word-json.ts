/** The word tools' answers as JSON. */
import type { Anagrams, Judgement } from '../review/word-tools';
import type { WordScore as ScoredWord } from '../rules/word-score';
import type { PlayJudgement, RackWords, WordScore } from './json-types/words';

export const wordScoreJson = ({ score, tiles, forcedBlanks }: ScoredWord): WordScore => ({
  score,
  tiles: tiles.map(({ letter, value, isBlank }) => ({ letter, value, blank: isBlank })),
  forcedBlanks,
});

export const judgementJson = ({ words, acceptable, list, isOwn }: Judgement): PlayJudgement => ({
  words,
  acceptable,
  wordList: list,
  ownList: isOwn,
});

export const anagramsJson = ({ rack, list, total, words }: Anagrams): RackWords => ({
  rack,
  wordList: list,
  count: total,
  words: words.map(({ word, length, score, everyday, definition }) => ({
    word,
    length,
    score,
    everyday,
    definition,
  })),
});
