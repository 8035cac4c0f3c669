/** A throwaway certificate for the mock, made by `openssl`. */
import { execFileSync } from 'node:child_process';
import { createHash, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeCertificate() {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'prime256v1' });
  const key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  const publicKey = createPublicKey(privateKey).export({ type: 'spki', format: 'der' });
  const folder = mkdtempSync(join(tmpdir(), 'rackback-mock-'));
  try {
    writeFileSync(join(folder, 'key.pem'), key);
    const args = 'req -x509 -key key.pem -days 2 -subj /CN=mock -addext subjectAltName=DNS:mock';
    const cert = execFileSync('openssl', args.split(' '), { cwd: folder, encoding: 'utf8' });
    return { key, cert, spki: createHash('sha256').update(publicKey).digest('base64') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
