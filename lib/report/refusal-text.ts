import type { Refusal } from '../record/diagnostic';
import { jsonLine } from './plain-text';

export function describeRefusal(source: string, { line, message }: Refusal): string {
  return `${source}${line === undefined ? '' : `, line ${line}`}: ${message}`;
}

export function refusalJson(source: string, refusal: Refusal): string {
  const { code, line } = refusal;
  return jsonLine({ source, error: describeRefusal(source, refusal), code, line });
}
