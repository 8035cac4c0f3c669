/** A game to share: one page that replays it offline, and that reads as an annotated game without scripts. */
import { pragmaValue } from '../record/transcript';
import { boardAfter } from '../replay/turn';
import type { CheckedGame } from '../review/checked-game';
import { studied, type Study } from '../review/study';
import { playerSummaries } from './grade-rows';
import { describeMoveReview } from './grade-text';
import { boardSvg, facesSvg, rackSvg, tilesSvg, TILES_STYLE } from './html/board-svg';
import { markup, Markup, type Content } from './html/markup';
import { FOOTER, pageStart } from './html/printed-page';
import { replayChart } from './html/replay-chart';
import { replayGames, type ReplayData } from './html/replay-script';
import { REPLAY_STYLE } from './html/replay-style';
import { ReplayTurns } from './html/replay-turns';
import { listOf, shortNames } from './phrases';
import { diagnosticCards, inferenceKey, rulesSentence } from './recount-sheet';
import { describeVerdict } from './verdict-text';
import { describeBingoSearch } from './word-findings';

/** Without the indents that a bundler may have left. */
const SCRIPT = `(${String(replayGames).replace(/^\s+/gm, '')})(document)`;

const STEPS = [
  ['first', 'Go to the start', 'M18 6l-6 6 6 6M7 6v12'],
  ['back', 'Step back', 'M15 6l-6 6 6 6'],
  ['next', 'Step forward', 'M9 6l6 6-6 6'],
  ['last', 'Go to the end', 'M6 6l6 6-6 6M17 6v12'],
];

export const sharedTitle = ({ transcript }: CheckedGame): string =>
  listOf(transcript.players.map(({ name }) => name));

export async function sharedPage(
  source: string,
  game: CheckedGame,
  study?: Study,
): Promise<string> {
  const start = await sharedPageStart(sharedTitle(game));
  return start + sharedArticle(source, game, study).source + SHARED_PAGE_END;
}

/** The page may run its own script and no other, and may fetch nothing. */
export async function sharedPageStart(title: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(SCRIPT));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return pageStart(title, [TILES_STYLE, REPLAY_STYLE], hash);
}

export const SHARED_PAGE_END = `</main>
${FOOTER}
<script>${SCRIPT}</script>
</body>
</html>
`;

/** One game, for a page that may hold several. */
export function sharedArticle(source: string, game: CheckedGame, study?: Study): Markup {
  const turns = new ReplayTurns(game, studied(game, study));
  const list = turns.list();
  // It holds only numbers and our own words, so nothing in it can end its element.
  const replay: ReplayData = { stops: turns.stops, turns: game.turns.length };
  const subtitle = ['title', 'date'].map((name) => pragmaValue(game.transcript, name));
  return markup`<article>
<header><h1>${sharedTitle(game)}</h1><p class="muted">${[...subtitle, source].filter(Boolean).join(' · ')}</p>${verdict(game)}</header>
${stage(game, replay)}
<div><h2 class="unseen">Turns</h2>${list}${about(game)}</div>
<script type="application/json">${new Markup(JSON.stringify(replay))}</script>
</article>
`;
}

function verdict(game: CheckedGame): Markup {
  const { tone, headline, details } = describeVerdict(game);
  const wrong = game.findings.filter(({ severity }) => severity === 'error');
  const links = [...new Set(wrong.map(({ turn }) => turn + 1))].map(
    (step) => markup`<b class="move" data-stop="${step}">Turn ${step}</b> `,
  );
  return markup`<div class="verdict ${tone === 'good' ? 'right' : `card ${tone}`}"><p>${headline}</p>${details.map((detail) => markup`<p class="muted">${detail}</p>`)}${links}</div>`;
}

/** Without scripts, it shows how the game ended. */
function stage(game: CheckedGame, { stops }: ReplayData): Markup {
  const { turns, rules, transcript, verdict } = game;
  const names = shortNames(transcript.players.map(({ name }) => name));
  const scores = transcript.players.map(({ name }, player) => {
    return markup`<p><bdi class="p${player}" title="${name}">${names[player]}</bdi> <b>${verdict.corrected.totals[player]}</b></p>`;
  });
  const final = tilesSvg(boardAfter(turns, turns.length, rules.layout), rules, [], 'played');
  const label = 'The final board. The list of turns gives each play.';
  const used = stops.flatMap(({ rack, placed = [] }) => [
    ...rack,
    ...placed.map(([, tile]) => tile),
  ]);
  const steps = STEPS.map(([action, name, path]) => {
    return markup`<button data-go="${action}" aria-label="${name}" title="${name}"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg></button>`;
  });
  return markup`<div class="stage"><div class="scores">${scores}</div>
<div class="board">${boardSvg(rules.layout, label, markup`<g class="laid">${final}</g>`)}</div>
<svg class="faces" aria-hidden="true">${facesSvg(new Set(used), rules)}</svg>
<div class="controls"><div class="rack" aria-hidden="true">${rackSvg([], rules)}</div><div class="steps">${steps}</div></div>
${replayChart(game)}<p class="unseen" aria-live="polite"></p></div>`;
}

function about(game: CheckedGame): Markup {
  const { moves, findings } = game;
  const grades: Content = moves && [
    markup`<h2>How good each move was</h2>`,
    moves.reviewed && playerSummaries(game).map((summary) => markup`<p>${summary}</p>`),
    markup`<p class="muted">${describeMoveReview(game)}</p>`,
  ];
  const hasBingos = findings.some(({ kind }) => kind === 'missed-bingo');
  return markup`<div class="about">${inferenceKey(game)}${diagnosticCards(game)}${grades}
${hasBingos && markup`<p class="muted">${describeBingoSearch(game)}</p>`}
<p class="muted">${rulesSentence(game)}</p></div>`;
}
