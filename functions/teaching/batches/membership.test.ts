import { expect, it } from 'vitest';
import { membershipsOf } from './membership';

const batch = (id, fields) => ({
  id,
  name: id,
  formerNames: [],
  productIds: [],
  startsAt: 100,
  endsAt: 200,
  ...fields,
});

const BATCHES = [
  batch('Morning', { productIds: ['gate'], buyersFrom: 50, buyersUntil: 150 }),
  batch('Evening', { formerNames: ['Night'] }),
  batch('Repeaters', { productIds: ['gate'], buyersFrom: 250, startsAt: 300, endsAt: 400 }),
];

const held = (fields) => ({ productId: 'gate', grantedAt: 60, until: 180, ...fields });

it.each([
  ['a buyer', [held()], { Morning: { until: 180 } }],
  ['one who bought too early or too late', [held({ grantedAt: 49 }), held({ grantedAt: 150 })], undefined],
  ['one whose access ends before it starts', [held({ until: 100 })], undefined],
  ['a refunded buyer', [held({ withdrawn: { at: 70 } })], undefined],
  ['a holder of something else', [held({ productId: 'jee' })], undefined],
  [
    'a renewal after buyers stop joining',
    [held(), held({ grantedAt: 170, until: 240 })],
    { Morning: { until: 240 } },
  ],
  [
    "a sheet's batch, in any case and by a former name",
    [held({ batch: 'NIGHT' })],
    { Evening: { until: 180 } },
  ],
  [
    'that student renewing',
    [held({ batch: 'Evening' }), held({ grantedAt: 120, until: 240 })],
    { Evening: { until: 240 } },
  ],
  ['a label that names no batch', [held({ batch: 'School' })], { Morning: { until: 180 } }],
  [
    'one who was taken out, and then renews',
    [held({ leftBatchIds: ['Morning'] }), held({ grantedAt: 120 })],
    undefined,
  ],
  [
    'one who buys again for the next year',
    [held({ batch: 'Evening', until: 270 }), held({ grantedAt: 260, until: 400 })],
    { Evening: { until: 400 }, Repeaters: { until: 400 } },
  ],
  [
    'Fuel from a sheet',
    [held({ productId: 'radium', isFuel: true, batch: 'Evening' })],
    { Evening: { until: 0, withFuel: true } },
  ],
])('places %s', (_, entitlements, expected) => {
  expect(membershipsOf(entitlements, BATCHES)).toEqual(expected);
});
