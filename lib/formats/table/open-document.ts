/** The sheets of an .ods file, from its content.xml. */
import { LIMITS } from '../../record/limits';
import type { Row } from './cells';
import { attributeOf, textOfXml, type Tab } from './xml';

const TAG =
  /<(\/?)(table:(?:table|table-row|table-cell|covered-table-cell)|style:style|style:table-properties)(?=[\s/>])[^<>]*>([^<]*(?:<(?!\/?(?:table|style):)[^<]*){0,2000})/g;
/** A sheet ends with a million empty rows and columns, written as one with a count. */
const MOST_REPEATS = 1024;

/** Nothing, if the sheets hold more cells than the limit. */
export function openDocumentTabs(xml: string): Tab[] | undefined {
  const tabs: Tab[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let [line, rowRepeats, column, size] = [1, 1, 0, 0];
  let cells: string[] = [];
  for (const [whole, closes, name, content] of xml.matchAll(TAG)) {
    const tag = whole.slice(0, whole.length - content.length);
    const repeats = (what: string): number =>
      Math.max(1, Math.floor(Number(attributeOf(tag, `number-${what}-repeated`))) || 1);
    if (name === 'table:table-row') {
      if (!closes) [cells, column, rowRepeats] = [[], 0, repeats('rows')];
      if (!closes && !tag.endsWith('/>')) continue;
      const copies = cells.length > 0 ? Math.min(rowRepeats, MOST_REPEATS) : 0;
      const row = (_: unknown, at: number): Row => ({ line: line + at, cells });
      tabs.at(-1)?.rows.push(...Array.from({ length: copies }, row));
      size += copies * cells.length;
      if (size > LIMITS.workbookCells) return undefined;
      line += rowRepeats;
    } else if (closes) continue;
    else if (name === 'style:style') style = attributeOf(tag, 'name');
    else if (name === 'style:table-properties') {
      if (attributeOf(tag, 'display') === 'false') hiddenStyles.add(style);
    } else if (name === 'table:table') {
      tabs.push({
        name: attributeOf(tag, 'name') ?? '',
        isHidden: hiddenStyles.has(attributeOf(tag, 'style-name') ?? ''),
        rows: [],
      });
      line = 1;
    } else {
      const text = tag.endsWith('/>') ? '' : cellText(content);
      const end = column + repeats('columns');
      while (text && cells.length < Math.min(end, MOST_REPEATS))
        cells.push(cells.length < column ? '' : text);
      column = end;
    }
  }
  return tabs;
}

/** The cell as it is shown. A comment on it comes first, and is left out. */
function cellText(content: string): string {
  const shown = content.split('</office:annotation>').at(-1) ?? '';
  return textOfXml(
    shown
      .replace(/<\/text:p>|<text:line-break\/>/g, '\n')
      .replace(/<text:(?:s|tab)\b[^<>]*>/g, ' ')
      .replace(/<[^<>]*>/g, ''),
  ).trim();
}
