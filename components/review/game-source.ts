/** A game, as the analysis board needs it at the turn in view. */
import { isMove, pragmaValue } from '../../lib/record/transcript';
import type { CheckedGame } from '../../lib/review/checked-game';
import { lastTurnOn } from '../../lib/review/grading/recorded-turns';
import { moveKeys } from '../../lib/review/study';
import type { Evaluations } from '../session/evaluations.svelte';
import type { OpenGame } from '../session/open-game.svelte';
import type { StudySource } from '../study/workbench.svelte';

export function gameSource(
  game: CheckedGame,
  { id, cursor, study, editStudy }: OpenGame,
  isInPlay: boolean,
  evaluations: Evaluations,
): StudySource {
  const { transcript, turns, bingos, listBasis, moves } = game;
  const { step, line = [] } = cursor;
  const turn = turns[step - 1];
  const last = turns.at(-1);
  const isKnown =
    step > turns.length
      ? !!last?.boardKnown && (last.event.kind !== 'play' || !!last.play)
      : !!turn?.boardKnown && isMove(turn.event);
  return {
    id,
    names: transcript.players.map(({ name }) => name),
    study,
    keys: moveKeys(transcript),
    list: !isInPlay && bingos?.searched ? listBasis?.name : undefined,
    hasNoList: bingos?.searched === false,
    lexicon: pragmaValue(transcript, 'lexicon'),
    isAnalysable: !isInPlay,
    allowsMoves: !isInPlay && isKnown,
    recorded: turn && {
      lastTurn: lastTurnOn(game, line, step - 1),
      ranking: moves?.reviewed ? moves.ranking : undefined,
    },
    lookingAt: () => evaluations.lookingAt(step - 1),
    notesAt: (at) => (transcript.events[at - 1] ?? transcript).notes,
    onstudy: editStudy,
  };
}
