/** Bytes to text, for files as people really save them. */

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const LINE_FEED = 10;
const SNIFFED_BYTES = 512;

/** Tries UTF-16, then strict UTF-8, then the encoding that a GCG declares, then Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return tryUtf8(bytes) ?? decodeByLine(bytes, legacyDecoder(bytes));
}

/** `decodeText` for a file that arrives in pieces, of which `head` is the first. */
export function pieceDecoder(head: Uint8Array): (piece: Uint8Array, isLast: boolean) => string {
  const utf16 = utf16Encoding(head);
  if (utf16) {
    const decoder = new TextDecoder(utf16);
    return (piece, isLast) => decoder.decode(piece, { stream: !isLast });
  }
  const legacy = legacyDecoder(head);
  let held = new Uint8Array();
  return (piece, isLast) => {
    const bytes = new Uint8Array(held.length + piece.length);
    bytes.set(held);
    bytes.set(piece, held.length);
    // No character is cut in two after an ASCII byte.
    const end = (!isLast && bytes.findLastIndex((byte) => byte < 0x80) + 1) || bytes.length;
    const whole = bytes.subarray(0, end);
    held = bytes.slice(end);
    return tryUtf8(whole) ?? decodeByLine(whole, legacy);
  };
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte of mostly ASCII text. */
function utf16Encoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const length = Math.min(bytes.length, SNIFFED_BYTES);
  const zeros = [0, 0];
  for (let at = 0; at < length; at++) if (bytes[at] === 0) zeros[at % 2]++;
  if (zeros[0] === 0 && zeros[1] > length / 3) return 'utf-16le';
  if (zeros[1] === 0 && zeros[0] > length / 3) return 'utf-16be';
  return undefined;
}

function tryUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

function legacyDecoder(bytes: Uint8Array): InstanceType<typeof TextDecoder> {
  const fallback = new TextDecoder('windows-1252');
  const head = fallback.decode(bytes.subarray(0, SNIFFED_BYTES));
  const declared = /^#character-encoding\s+(?!utf)(\S+)/im.exec(head)?.[1];
  try {
    return declared ? new TextDecoder(declared) : fallback;
  } catch {
    return fallback;
  }
}

/** One line saved by another editor should not garble the accents on all the others. */
function decodeByLine(bytes: Uint8Array, legacy: InstanceType<typeof TextDecoder>): string {
  let text = '';
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += tryUtf8(line) ?? legacy.decode(line);
    start = end;
  }
  return text;
}
