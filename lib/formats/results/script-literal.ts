/** Reads a JavaScript object literal as data. Nothing in it is run. */

export type Literal = undefined | boolean | number | string | Literal[] | LiteralObject;

export class LiteralObject extends Map<string, Literal> {
  constructor(readonly line: number) {
    super();
  }
}

const DEEPEST = 32;
const SPACE = /\s*/y;
const WORD = /[\w$.+-]+/y;
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', undefined],
  ['undefined', undefined],
]);

class NotALiteral extends Error {}

class LiteralReader {
  line = 1;
  private at = 0;

  constructor(private readonly text: string) {}

  skipTo(start: number): void {
    for (; this.at < start; this.at++) if (this.text[this.at] === '\n') this.line++;
  }

  value(depth: number): Literal {
    if (depth > DEEPEST) throw new NotALiteral();
    if (this.takes('[')) {
      const list: Literal[] = [];
      this.items(']', () => list.push(this.peek() === ',' ? undefined : this.value(depth + 1)));
      return list;
    }
    if (this.takes('{')) {
      const object = new LiteralObject(this.line);
      this.items('}', () => {
        const key = this.quoted() ?? this.word();
        if (!this.takes(':')) throw new NotALiteral();
        object.set(key, this.value(depth + 1));
      });
      return object;
    }
    const text = this.quoted();
    if (text !== undefined) return text;
    const word = this.word();
    if (CONSTANTS.has(word)) return CONSTANTS.get(word);
    if (Number.isNaN(Number(word))) throw new NotALiteral();
    return Number(word);
  }

  private items(close: string, readItem: () => void): void {
    while (!this.takes(close)) {
      readItem();
      if (!this.takes(',') && this.peek() !== close) throw new NotALiteral();
    }
  }

  private quoted(): string | undefined {
    const quote = this.peek();
    if (quote !== '"' && quote !== "'") return undefined;
    const start = this.at + 1;
    let end = start;
    for (; this.text[end] !== quote; end += this.text[end] === '\\' ? 2 : 1)
      if (end >= this.text.length) throw new NotALiteral();
    this.skipTo(end + 1);
    return this.text
      .slice(start, end)
      .replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|[^])/g, (_, escape: string) =>
        escape.length > 1
          ? String.fromCharCode(parseInt(escape.slice(1), 16))
          : escape.replace(/[nrt]/, ' '),
      );
  }

  private word(): string {
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.text)?.[0];
    if (!word) throw new NotALiteral();
    this.at += word.length;
    return word;
  }

  private peek(): string | undefined {
    SPACE.lastIndex = this.at;
    SPACE.test(this.text);
    this.skipTo(SPACE.lastIndex);
    return this.text[this.at];
  }

  private takes(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }
}

/** The literal that opens at `start`, or the line on which it stops being one. */
export function readLiteral(text: string, start: number): { value: Literal } | { badLine: number } {
  const reader = new LiteralReader(text);
  reader.skipTo(start);
  try {
    return { value: reader.value(0) };
  } catch (error) {
    if (error instanceof NotALiteral) return { badLine: reader.line };
    throw error;
  }
}
