/** How well the corpus's paper scoresheets are rebuilt and checked. */
import { readGames } from '../../lib/formats/read-games';
import { checkScores } from '../../lib/review/check-scores';
import { coordinateText } from '../../lib/rules/coordinate';
import { corpusBytes } from './corpus';
import { errors } from './games';

const reflected = ({ row, column, across }) => ({ row: column, column: row, across: !across });

/** `expected` is a line of the folder's `expected.jsonl`. */
export function gradeSheet(folder, expected, list) {
  const game = checkScores(readGames(corpusBytes(folder, expected.file)).games[0], { list });
  const plays = expected.plays ?? [];
  const placedWith = (turned) =>
    plays.filter(([line, player, position]) => {
      const main = game.turns.find(
        ({ event, play }) => play && event.line === line && event.player === player,
      )?.play?.words[0];
      return main && coordinateText(turned(main.position)) === position;
    }).length;
  const found = errors(game);
  const isFound = (slip) =>
    found.some(
      ({ kind, line, correct }) =>
        kind === slip.kind && line === slip.line && correct === slip.correct,
    );
  return {
    game,
    plays: plays.length,
    placed: Math.max(
      placedWith((position) => position),
      placedWith(reflected),
    ),
    slips: expected.findings.length,
    slipsFound: expected.findings.filter(isFound).length,
    errors: found.length,
  };
}

/** `expected` is a line of `habits/expected.jsonl`, whose slips name no line. */
export function gradeHabit(expected, list) {
  const [transcript] = readGames(corpusBytes('habits', expected.file)).games ?? [];
  const game = transcript && checkScores(transcript, { list });
  const slipText = ({ player, recorded, correct }) => [player, recorded, correct].join();
  const found = game ? errors(game).map(slipText) : [];
  const isClean = expected.slips.length === 0;
  return {
    game,
    isClean,
    isAccused: isClean && found.length > 0,
    hasRightTotals: game?.verdict.corrected.totals.join() === expected.corrected.join(),
    isFoundExactly: !isClean && found.join(' ') === expected.slips.map(slipText).join(' '),
  };
}
