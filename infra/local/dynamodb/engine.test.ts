import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { scratchFolder } from '#test/scratch';
import { openEngine } from './engine';

const [TableName, Key] = ['things', { pk: { S: 'a' } }];

let engine;
beforeAll(async () => {
  engine = await openEngine(scratchFolder(), () => {});
  await engine.perform('CreateTable', {
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: [{ AttributeName: 'pk', KeyType: 'HASH' }],
    AttributeDefinitions: [{ AttributeName: 'pk', AttributeType: 'S' }],
  });
  await vi.waitFor(() => engine.perform('GetItem', { TableName, Key }), 15_000);
});
afterAll(() => engine.close());

const update = async (UpdateExpression, name, values, ConditionExpression) =>
  (
    await engine.perform('UpdateItem', {
      TableName,
      Key,
      UpdateExpression,
      ConditionExpression,
      ExpressionAttributeNames: { '#n': name },
      ExpressionAttributeValues: values,
      ReturnValues: 'UPDATED_NEW',
    })
  ).Attributes;

const [one, two, text] = [{ N: '1' }, { N: '2' }, { S: 'x' }];

it("uses each call's own names and values in an expression that it has seen", async () => {
  const double = (name, value) => update('SET #n = :v + :v', name, { ':v': value });
  expect(await double('a', one)).toEqual({ a: { N: '2' } });
  expect(await double('a', two)).toEqual({ a: { N: '4' } });
  expect(await double('b', one)).toEqual({ b: { N: '2' } });

  const swap = (was, now) => update('SET #n = :now', 'b', { ':was': was, ':now': now }, '#n = :was');
  expect(await swap(two, one)).toEqual({ b: one });
  await expect(swap(two, one)).rejects.toHaveProperty('name', 'ConditionalCheckFailedException');
  expect(await swap(one, two)).toEqual({ b: two });
});

it.each([
  ['a value of the wrong type', { ':v': text }, 'Incorrect operand type'],
  ['a missing value', { ':other': one }, 'is not defined'],
  ['an unused value', { ':v': one, ':other': one }, 'unused in expressions'],
])('refuses %s in an expression that was valid before', async (_, values, message) => {
  await update('ADD #n :v', 'sum', { ':v': one });
  await expect(update('ADD #n :v', 'sum', values)).rejects.toThrow(message);
});

it('refuses a reversed range in a condition that was valid before', async () => {
  const within = (low, high) =>
    update('SET #n = :low', 'c', { ':low': low, ':high': high }, 'NOT #n BETWEEN :low AND :high');
  await within(one, two);
  await expect(within(two, one)).rejects.toThrow('upper bound to be greater');
});

it('forgets a table that has been deleted', async () => {
  await engine.perform('GetItem', { TableName, Key });
  await engine.perform('DeleteTable', { TableName });
  await expect(engine.perform('GetItem', { TableName, Key })).rejects.toHaveProperty(
    'name',
    'ResourceNotFoundException',
  );
});
