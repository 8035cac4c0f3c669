import { expect, test } from 'vitest';
import { mapInOrder } from '../../lib/node/in-order';

test('reads only so far ahead, and gives what came before a failure', async () => {
  let read = 0;
  async function* numbers() {
    for (;;) yield read++;
  }
  const taken = [];
  const work = async (item) => (item === 4 ? Promise.reject(new Error('Four')) : item);
  const takeAll = async () => {
    for await (const result of mapInOrder(numbers(), 3, work)) taken.push([result, read]);
  };
  await expect(takeAll()).rejects.toThrow('Four');
  expect(taken).toEqual([0, 1, 2, 3].map((result) => [result, result + 3]));
});
