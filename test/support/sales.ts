import pMap from 'p-map';
import { newBuyer, order, stored } from './payments';

/** Opens so many orders, within the limit of 30 an hour for each student. */
export async function openOrders(cloud, count) {
  const plans = ['coins100', 'coins500', 'coins1000', 'coins5000'];
  const firsts = Array.from({ length: Math.ceil(count / plans.length) }, (_, index) => index * plans.length);
  async function ofOneBuyer(first) {
    const student = await newBuyer(cloud);
    return pMap(plans.slice(0, count - first), (plan) => order(student, plan), { concurrency: 1 });
  }
  return (await pMap(firsts, ofOneBuyer, { concurrency: 5 })).flat();
}

/** Runs `work` with the table's stream held back. Returns a function that lets all of its tasks start at once. */
export async function holdingTasks({ functions }, work) {
  await functions.idle();
  const [notify, held] = [functions.notify.bind(functions), []];
  functions.notify = (...notice) => held.push(notice);
  await work();
  await functions.idle();
  functions.notify = notify;
  return () => held.forEach((notice) => notify(...notice));
}

/** Whether a call of the table tried to move a series' counter. */
export const movesCounter = ({ input }) =>
  !!input.TransactItems?.some(({ Put }) => Put?.Item.type.S === 'series');

export const storedSerials = async (cloud) =>
  (await stored(cloud, 'invoice'))
    .filter(({ credits }) => !credits)
    .map(({ number }) => Number(number.slice(-7)))
    .toSorted((a, b) => a - b);

export const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
