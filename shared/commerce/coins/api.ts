import * as z from 'zod';
import { cursor, pageOf, paise, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { phraseField } from '../../text/phrase-field';

const entry = z.object({
  id: z.string(),
  at: time,
  direction: z.enum(['credit', 'debit']),
  coins: z.int().describe('Always positive'),
  amount: paise.optional().describe('Paise paid for these coins'),
  status: z.literal('success').describe('Only what has happened enters the ledger'),
  remarks: z.string(),
  remarksPhrase: phraseField.optional(),
});

export type CoinEntry = z.infer<typeof entry>;

export const coinsApi = operations({
  getHistory: {
    summary: "The student's coin transactions, newest first",
    method: 'GET',
    path: '/api/coins/history',
    access: 'student',
    input: z.object({
      only: z.literal('debits').optional(),
      limit: z.coerce.number<number>().int().min(1).max(50).default(6),
      cursor,
    }),
    output: pageOf(entry),
  },
});
