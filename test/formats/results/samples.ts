/** A made-up event of four players and two rounds, in each format. */
import { readResults } from '../../../lib/formats/results/read-results';
import { standingsOf } from '../../../lib/tournament/standings';

export const DIVISION_FILE = `Quill, Ada 1500 2 3; 400 380; p12 1 2
Reed, Bo 1400 1 4; 300 450; p12 2 1
Stone, Cy 1300 4 1; 350 390
Thorn, Di 1200 3 2; 350 200
`;

export const TOU_FILE = `*M07.03.2026 Spring Open
*A
                                      0
Quill, Ada           2400  +2  380   3
Reed, Bo              300   1 2450  +4
Stone, Cy            1350  +4 2390  +1
Thorn, Di            1350   3  200   2
*** END OF FILE ***
`;

export const TABLE_FILE = `Division,Round,Player1,Score1,Player2,Score2
A,1,"Quill, Ada",400,"Reed, Bo",300
A,1,"Stone, Cy",350,"Thorn, Di",350
A,2,"Stone, Cy",390,"Quill, Ada",380
A,2,"Reed, Bo",450,"Thorn, Di",200
`;

export const ARCHIVE_FILE = `division A a.t\n#begin_file name=a.t\n${DIVISION_FILE}#end_file name=a.t\n`;

export const SCRIPT_FILE = `newt={"config":{"event_name":"undefined Open","event_date":"March 7-8, 2026","spread_cap":undefined},
"divisions":[{"name":1,"players":[undefined,
{"name":"Quill, Ada","rating":1500,"pairings":[2,3],"scores":[400,380],"etc":{}},
{name: 'Reed, Bo', rating: "1400", pairings: [1, 4], scores: ["300", 450,],},
{"name":"Stone, Cy","pairings":[4,1],"scores":[350,390]},
{"name":"Thorn, D\\u0069","pairings":[3,2],"scores":[350,200]}]}]};
`;

export const STANDINGS = [
  '1 Stone, Cy 1.5-0.5 10',
  '2 Reed, Bo 1-1 150',
  '3 Quill, Ada 1-1 90',
  '4 Thorn, Di 0.5-1.5 -250',
];

export const resultsIn = (files) =>
  readResults(Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) })));

export const rowsOf = (event) =>
  standingsOf(event, 0).map(
    ({ rank, name, wins, losses, spread }) => `${rank} ${name} ${wins}-${losses} ${spread}`,
  );
