/** Compiles each grammars/NAME.ne to grammars/NAME.generated.ts. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';

const compiler = createRequire(import.meta.url).resolve('nearley/bin/nearleyc.js');

for (const name of readdirSync('grammars').filter((file) => file.endsWith('.ne'))) {
  const output = `grammars/${name.replace(/\.ne$/, '.generated.ts')}`;
  execFileSync(process.execPath, [compiler, `grammars/${name}`, '-o', output], {
    stdio: 'inherit',
  });
}
