/** A short graded game with notes, an error, a play that came off, and variations within a variation. */
import { moveKeys } from '../../lib/review/study';
import { parseCoordinate } from '../../lib/rules/coordinate';
import { graded } from './grading';
import { HOSTILE } from './hostile';

export const NOTE = `Too quick.\n\n  </script><script>document.title = 'injected'</script>${HOSTILE.html}`;

const GAME = `#player1 ann Ann ${HOSTILE.html}
#player2 bob Bob
#note Club night
>ann: ACEFTUV 8D FACET +28 28
>bob: AEINRST H8 .AN +3 3
>ann: DGOOUVZ F8 .OD +6 34
>bob: EIIRSTX 8D .....X +19 22
>bob: EIIRSTX -- -19 3
>ann: EGOUVYZ -UV +0 34
#end-reason resigned
`;

const tried = (from, square, word, more = {}) => ({
  from,
  move: { kind: 'play', position: parseCoordinate(square), word },
  ...more,
});

export async function studiedGame() {
  const game = await graded(GAME);
  const after = moveKeys(game.transcript);
  const replies = [tried('DGOOUVZ', 'F8', 'COZ'), tried('DGOOUVZ', 'D8', 'FOG', { note: 'Safer.' })];
  const study = [
    {
      step: 1,
      after: after[1],
      lines: [
        tried('AEINRST', 'I2', 'RETAINS', { note: 'The bingo.', lines: replies }),
        tried('AEINRST', 'A1', 'RAT'),
      ],
    },
    { step: 2, after: after[2], note: NOTE },
  ];
  return { game, study };
}
