import { peopleApi } from '#shared/accounts/people/api';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import type { Words } from '#shared/discovery/site/words';
import { pluralize } from '#shared/pluralize';
import { phrase } from '#shared/text/messages';
import { creditCoins } from '../../commerce/coins';
import { extendFuel } from '../../commerce/fuel';
import { DEFAULT_PLANS, listPlans } from '../../commerce/plans';
import { notify } from '../../community/notifications';
import { audit } from '../../platform/audit';
import { findWords } from '../../platform/brand';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { loadPerson } from './find-people';
import { giveOnce } from './give-once';

export const fuelNotice = (days: number, { fuel }: Words) => ({
  kind: 'fuel' as const,
  title: phrase('A gift of {fuel}', { fuel }),
  body: phrase('We have added {count, plural, one {a day} other {# days}} of {fuel} to your account.', {
    count: days,
    fuel,
  }),
  path: '/fuel',
});

/** A default plan can be given after it has gone off sale. */
async function findFuelPlan(id: string) {
  const plan = [...(await listPlans()), ...DEFAULT_PLANS].find(
    (each) => each.id === id && each.kind === 'fuel',
  );
  if (!plan) throw new InvalidInput('plan: Not a Fuel plan');
  return plan;
}

export const giveFuel = handle(peopleApi.giveFuel, async ({ user, input, now }) => {
  const { userId, giftId, days, reason } = input;
  const { fuel } = await loadPerson(userId);
  const plan = isFuelActive(fuel, now) ? { ...fuel, id: fuel.plan } : await findFuelPlan(input.plan);
  const amount = pluralize(days, 'day');
  await giveOnce(userId, giftId, amount, [
    ...extendFuel(userId, fuel, plan, days).writes,
    ...notify(userId, fuelNotice(days, await findWords())),
    audit({
      actor: user.id,
      action: 'person.giveFuel',
      subject: userId,
      reason: `${amount}: ${reason}`,
    }),
  ]);
  return {};
});

export const giveCoins = handle(
  peopleApi.giveCoins,
  async ({ user, input: { userId, giftId, coins, reason } }) => {
    await loadPerson(userId);
    const amount = pluralize(coins, 'coin');
    await giveOnce(userId, giftId, amount, [
      ...creditCoins(userId, coins, { remarks: phrase('A gift from the academy'), reference: giftId }),
      audit({
        actor: user.id,
        action: 'person.giveCoins',
        subject: userId,
        reason: `${amount}: ${reason}`,
      }),
    ]);
    return {};
  },
);
