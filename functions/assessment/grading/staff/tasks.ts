import { byKind } from '#shared/by-kind';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { concludeCertification } from '../../certificates';
import { type Bank, storeBank } from '../../questions';
import { type GradedAttempt, isGraded } from '../model';
import { findLeaderboardRow, rerankStanding, updateFirstResult } from '../standing-store';
import { findAttempt, findGradedAttempts, replaceAttempt, GRADED_ATTEMPT_SHARDS } from '../store';
import { loadRemarker, type Remarker } from './remark';
import { closeRegrade, countRegraded, findRegrade } from './store';

const regradeWrites = (attempt: GradedAttempt) =>
  byKind(attempt, {
    certification: ({ userId, id, graded }) => concludeCertification(userId, id, graded),
    test: () => [],
    async quiz({ userId, quiz, ranked, isUnrankedFirst }) {
      if (isUnrankedFirst) return [updateFirstResult(attempt, quiz)];
      const row = ranked && (await findLeaderboardRow(userId, quiz));
      return row ? rerankStanding(attempt, quiz, row) : [];
    },
  });

function regrader(bankId: string, { remark }: Remarker) {
  const stored = new Set<string>();
  async function store(bank: Bank, parent: string) {
    if (!stored.has(bank.version)) await storeBank(bank, parent);
    stored.add(bank.version);
  }
  return async function regrade(listed: GradedAttempt) {
    if ((await remark(listed)).bank.version === listed.bank) return;
    const attempt = await findAttempt(listed.userId, listed.id);
    if (!attempt || !isGraded(attempt) || attempt.voidedAt) return;
    const { bank, score, changes, applies } = await remark(attempt);
    if (!applies) return;

    await store(bank, attempt.bank);
    const regraded = { ...attempt, bank: bank.version, graded: { ...attempt.graded, ...score } };
    await transact([
      replaceAttempt(regraded),
      ...(changes ? [...(await regradeWrites(regraded)), countRegraded(bankId)] : []),
    ]);
  };
}

/** Regrades one page of attempts and enqueues a task for the next, so it scales to any number. */
export const regradeAttempts = onTask(
  'regradeAttempts',
  async ({ payload }) => {
    const { bankId, startedAt, shard } = payload;
    const remarker = await loadRemarker(bankId, (await findRegrade(bankId))?.dropped);
    if (!remarker) return transact([closeRegrade(bankId, startedAt)]);

    const regrade = regrader(bankId, remarker);
    const { items, cursor } = await findGradedAttempts(bankId, shard, payload.cursor);
    for (const attempt of items) await retryOnStaleRead(() => regrade(attempt));
    const next = { bankId, startedAt, cursor, shard: cursor ? shard : shard + 1 };
    return transact([
      next.shard < GRADED_ATTEMPT_SHARDS ? enqueue('regradeAttempts', next) : closeRegrade(bankId, startedAt),
    ]);
  },
  ({ bankId, startedAt }) => transact([closeRegrade(bankId, startedAt, 'failed')]),
);
