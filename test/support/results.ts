import { readResults } from '../../lib/formats/results/read-results';
import { standingsOf, withoutByes } from '../../lib/tournament/standings';

/** `files` maps names to text or bytes. */
export const readResultFiles = (files) =>
  readResults(
    Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
  );

export const standingsWith = (event, division, options?) =>
  standingsOf(
    options?.byes === 'ignore' ? withoutByes(event) : event,
    division,
    options?.afterRound,
  );

/** The first division's rows, as `rank name wins-losses spread`. */
export const ranking = (files, options?) =>
  standingsWith(readResultFiles(files).events[0], 0, options).map(
    ({ rank, name, wins, losses, spread }) => `${rank} ${name} ${wins}-${losses} ${spread}`,
  );

/** One made-up event in two formats: Ann beats Bob, Bob ties Cy, and Cy beats Ann. Each has a bye. */
export const TSH = `Ann 1500 2 0 3; 400 50 310; p12 1 0 2; password hunter2
Bob 1400 1 3 0; 300 350 50
Cy  1300 0 2 1; 50 350 330
`;
export const TOU = `*M05.01.2026 Made-up Open
*A
                                      0
Ann                  2400  +2 2001   1  310   3
Bob                   300   1 1350  +3 2001   2
Cy                   2001   3 1350   2 2330  +1
*** END OF FILE ***
`;
