/** A short game with notes, an error, a play that came off, and variations within a variation. */
import { parseCoordinate } from '../../lib/rules/coordinate';
import { HOSTILE } from './hostile';

export const NOTE = `Too quick.\n\n  </script><script>document.title = 'injected'</script>${HOSTILE.html}`;

export const STUDIED_GAME = `#player1 ann Ann ${HOSTILE.html}
#player2 bob Bob
#note Club night
>ann: ACEFTUV 8D FACET +28 28
>bob: AEINRST H8 .AN +3 3
>ann: DGOOUVZ F8 .OD +6 34
>bob: EIIRSTX 8D .....X +18 21
>bob: EIIRSTX -- -18 3
>ann: EGOUVYZ -UV +0 34
#end-reason resigned
`;

const tried = (from, square, word, more = {}) => ({
  from,
  move: { kind: 'play', position: parseCoordinate(square), word },
  ...more,
});

const REPLIES = [tried('DGOOUVZ', 'F8', 'COZ'), tried('DGOOUVZ', 'D8', 'FOG', { note: 'Safer.' })];

export const STUDY = [
  {
    step: 1,
    after: 'play FACET0',
    lines: [
      tried('AEINRST', 'I2', 'RETAINS', { note: 'The bingo.', lines: REPLIES }),
      tried('AEINRST', 'A1', 'RAT'),
    ],
  },
  { step: 2, after: 'play .AN0', note: NOTE },
];
