/** Puts a play on the board for a turn that has points and no word, so that later plays can be checked. */
import type { Transcript } from '../../record/transcript';
import { findGaps } from '../../replay/gaps';
import { movesOf } from './candidate';
import type { Clue } from './clues';
import type { SearchPass, FirstLooks } from './first-looks';
import { widerSearch, withSlipRetried } from './search';
import { spareTiles, usesEveryTile } from './unwritten-play';

const FEW_UNPLACED = 2;

/** Undefined unless the whole game then uses every tile, with one slip at most. */
export function withLostTurn(transcript: Transcript, looks: FirstLooks): SearchPass | undefined {
  const quick = looks.at(transcript);
  const [lost, another] = lostTurns(transcript);
  if (!lost || another || quick.sheet.clues.some(({ position }) => position)) return undefined;
  const unplaced = movesOf(quick.paths[0]).filter((move) => !move).length;
  // Many words without a place leave too little known about the lost tiles.
  const [first] = (unplaced > FEW_UNPLACED ? looks.widen(transcript) : quick).paths;
  const spare = spareTiles(first, quick.sheet);
  if (!spare) return undefined;
  const written = quick.sheet.clues.map((clue) => ({ ...clue, followsLostTurn: false }));
  const before = written.filter(({ index }) => index < lost.from).length;
  const clues = written.toSpliced(before, 0, {
    index: -1,
    player: lost.player,
    score: lost.score,
    word: [],
    isUnwritten: true,
    isUnlisted: false,
    mayHideBlanks: true,
    withdrawn: false,
    followsLostTurn: false,
    followsSkip: false,
    mayHoldEnding: false,
  });
  const sheet = { ...quick.sheet, clues, spare };
  const paths = widerSearch(sheet);
  return usesEveryTile(paths[0], sheet)
    ? { sheet, paths: withSlipRetried(sheet, paths) }
    : undefined;
}

/** `from` is the index of the first event after each. */
function lostTurns(transcript: Transcript): (Pick<Clue, 'player' | 'score'> & { from: number })[] {
  const { events } = transcript;
  return [
    ...findGaps(transcript).map(({ from, shown }) => ({
      from,
      player: events[shown?.at ?? from - 1].player,
      score: shown?.points,
    })),
    ...events.flatMap(({ kind, player, score }, index) =>
      kind === 'wordless' ? { from: index + 1, player, score } : [],
    ),
  ];
}
