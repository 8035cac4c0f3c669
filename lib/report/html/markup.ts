/** HTML, in which every value is escaped unless it is itself `Markup`. */
import { escapeControls } from '../../record/clean-text';

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return String(content)
    .replace(/[^\t\r\n]+/g, escapeControls)
    .replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** Attribute values must be in quotes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, at) => source + render(values[at - 1]) + part));
}
