/**
 * Compiles lib/engine/kernel to WebAssembly, as a module of text that any bundler can carry.
 * Pass `--debug` to keep the functions' names for a profiler.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const compiler = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
const BINARY = '.wxt/kernel.wasm';
const FLAGS = '-O3 --runtime stub --enable simd --noAssert --use abort= --disableWarning 112';

mkdirSync('.wxt', { recursive: true });
execFileSync(
  process.execPath,
  [
    compiler,
    'lib/engine/kernel/index.ts',
    '-o',
    BINARY,
    ...FLAGS.split(' '),
    ...process.argv.slice(2),
  ],
  { stdio: 'inherit' },
);
const text = readFileSync(BINARY, 'base64');
writeFileSync('lib/engine/kernel.generated.ts', `export default '${text}' as string;\n`);
