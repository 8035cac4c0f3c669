/** The examples of docs/api.md: each `js` block, and the `text` block after it that is its output. */
import { readFileSync } from 'node:fs';

const PAGE = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
const BLOCKS = [...PAGE.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, kind, text]) => ({
  kind,
  text,
}));

export const EXAMPLE_GAME = BLOCKS.find(({ kind }) => kind === 'gcg').text;

export const EXAMPLES = BLOCKS.flatMap(({ kind, text }, at) =>
  kind === 'js' ? { code: text, output: BLOCKS[at + 1].text } : [],
);
