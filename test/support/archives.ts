/** The archives that `npm run zip` made last. */
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

export const readProjectFile = (path) => readFileSync(resolve(ROOT, path), 'utf8');

/** `kind` is `chrome`, `firefox` or `sources`. */
export function archivePath(kind) {
  const { name, version } = JSON.parse(readProjectFile('package.json'));
  const path = resolve(ROOT, `.output/${name}-${version}-${kind}.zip`);
  if (!existsSync(path)) throw new Error(`${path} is missing. \`npm run zip\` makes it.`);
  return path;
}
