/** What both kinds of workbook need. Workers have no DOMParser. */
import type { Row } from './cells';

export interface Tab {
  name: string;
  isHidden: boolean;
  rows: Row[];
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export const textOfXml = (xml: string): string =>
  xml.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );

/** `name` is without its namespace. */
export function attributeOf(tag: string, name: string): string | undefined {
  const value = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(tag);
  return value ? textOfXml(value[1] ?? value[2]) : undefined;
}
