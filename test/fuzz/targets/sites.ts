/** Replies from sites: the mock's own, with one call's reply damaged. No request leaves the process. */
import fc from 'fast-check';
import { readGames } from '../../../lib/formats/read-games';
import { SAMPLE_GAME } from '../../../lib/formats/sample-game';
import { fetchGame } from '../../../lib/sites/fetch-game';
import { importGames } from '../../../lib/sites/import-games';
import { recognisePage } from '../../../lib/sites/recognise';
import { fetchTournamentResults } from '../../../lib/sites/woogles-results';
import { startingData, URLS } from '../../support/mock-sites/games';
import { answerWoogles } from '../../support/mock-sites/woogles';
import { editedJson, fuzzedText, jsonEdits, mostly, oneOf } from '../mutate';
import { assertExplained, followEvent, followGames } from '../pipelines';

const SITE = { data: startingData(), pageSize: 2 };
const LIST_PAGE = '<a href="annotated.php?u=90101">One</a> <a href="annotated.php?u=90202">Two</a>';

function optionsFor({ call, edits, status, text }) {
  let calls = 0;
  async function fetch(url, { method, body }) {
    const isDamaged = calls++ === call;
    if (!body) return new Response(text, { status: isDamaged ? status : 200 });
    const path = new URL(url).pathname;
    const reply = answerWoogles({ method, path, body: JSON.parse(body) }, SITE);
    if (!isDamaged) return new Response(reply.body, { status: reply.status });
    return new Response(editedJson(JSON.parse(reply.body), edits), { status });
  }
  return { fetch, delay: async () => {} };
}

const followFetched = ({ content }) => followGames(readGames(content));

const ERRANDS = {
  async game(page, options) {
    const { game, failure } = await fetchGame(page, options);
    if (game) followFetched(game);
    return failure;
  },
  async list(page, options) {
    const games = [];
    const onGame = async (game) => void games.push(game);
    const result = await importGames(page, { ...options, has: async () => false, onGame });
    games.slice(0, 1).forEach(followFetched);
    return result.stopped ?? result.failures[0]?.failure;
  },
  async results(page, options) {
    const { results, failure } = await fetchTournamentResults(page, options);
    if (results) followEvent(results);
    return failure;
  },
};

export const SITE_TARGETS = {
  'site-reply': {
    input: fc.record({
      errand: oneOf([
        ...['finished', 'annotated', 'crossTables', 'file'].map((page) => ['game', page]),
        ...['profile', 'tournament', 'collection', 'crossTablesPlayer'].map((page) => [
          'list',
          page,
        ]),
        ...Array(4).fill(['results', 'tournament']),
      ]),
      call: oneOf([0, 1, 1, 2]),
      edits: jsonEdits,
      status: mostly(fc.constant(200), oneOf([404, 429, 500])),
      text: fuzzedText(oneOf([SAMPLE_GAME, LIST_PAGE])),
    }),
    async run({ errand: [errand, page], ...damage }) {
      const failure = await ERRANDS[errand](recognisePage(URLS[page]), optionsFor(damage));
      if (failure) assertExplained(failure);
      return !failure;
    },
  },
};
