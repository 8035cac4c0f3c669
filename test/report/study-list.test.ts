import { expect, test } from 'vitest';
import { studyListText } from '../../lib/report/practice-text';

test('a study list has each word once, in capitals, one a line, shortest first', () => {
  expect(studyListText(['RETAINeR', 'STAINER', 'NASTIER', 'sTAINER', 'CA[R]RO'])).toBe(
    'CARRO\r\nNASTIER\r\nSTAINER\r\nRETAINER\r\n',
  );
});
