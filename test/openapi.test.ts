import { expect, it } from 'vitest';
import { findBreakingChanges } from '../scripts/openapi/breaking-changes';
import { committedDocument, currentDocument } from '../scripts/openapi/documents';

it('breaks nothing that the committed document promises', () => {
  expect(findBreakingChanges(committedDocument(), currentDocument())).toEqual([]);
});

it('has every operation in the committed document', () => {
  expect(currentDocument(), 'Run npm run openapi').toEqual(committedDocument());
});

const schemaOf = (part) => part.content['application/json'].schema;

function breaksAfter(change) {
  const changed = committedDocument();
  const operation = changed.paths['/api/orders'].post;
  change({
    operation,
    paths: changed.paths,
    input: schemaOf(operation.requestBody),
    reply: schemaOf(operation.responses[200]),
  });
  return findBreakingChanges(committedDocument(), changed);
}

it.each([
  ['POST /api/orders is gone', ({ paths }) => delete paths['/api/orders'].post],
  ['POST /api/orders needs other access', ({ operation }) => (operation['x-access'] = 'admin')],
  ['POST /api/orders input.gstin is now required', ({ input }) => input.required.push('gstin')],
  [
    'POST /api/orders input.gstin takes less, by its maxLength',
    ({ input }) => (input.properties.gstin.maxLength = 1),
  ],
  [
    'POST /api/orders reply.quote.total is gone',
    ({ reply }) => delete reply.properties.quote.properties.total,
  ],
  [
    'POST /api/orders reply.orderId has another type',
    ({ reply }) => (reply.properties.orderId.type = 'integer'),
  ],
  [
    'POST /api/orders reply.orderId may be absent',
    ({ reply }) => (reply.required = reply.required.filter((name) => name !== 'orderId')),
  ],
])('would say: %s', (message, change) => {
  expect(breaksAfter(change)).toEqual([message]);
});

it('lets an input gain an option, and a reply a field', () => {
  const added = { type: 'string' };
  expect(
    breaksAfter(({ input, reply }) => [(input.properties.note = added), (reply.properties.note = added)]),
  ).toEqual([]);
});

it.each([
  [2, []],
  [1, ['POST /api/orders input.count takes less, by its maximum']],
])('compares the list of numbers 1 and 2 with a range up to %d', (maximum, breaks) => {
  const withCount = (count) => {
    const document = committedDocument();
    schemaOf(document.paths['/api/orders'].post.requestBody).properties.count = { type: 'number', ...count };
    return document;
  };
  expect(findBreakingChanges(withCount({ enum: [1, 2] }), withCount({ minimum: 0, maximum }))).toEqual(
    breaks,
  );
});
