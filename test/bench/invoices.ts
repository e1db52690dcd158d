import { setTimeout as sleep } from 'node:timers/promises';
import { newOrder } from '#functions/commerce/orders/new-order';
import { saveOrder } from '#functions/commerce/orders/store';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { MINUTE, SECOND } from '#shared/time';
import { newCloud } from '#test/cloud';
import { buy, newBuyer, stored } from '#test/payments';
import { holdingTasks, movesCounter, oneTo, storedSerials } from '#test/sales';
import { median, printTable, printTarget } from './report';

// On AWS every grant and every PDF has a function instance of its own, and only the numbering is done in turn. Here
// one process is all the instances and the database too, so the numbering is timed apart from those two.

const SALES = 1000;
const BURSTS = [50, 200];
const PDFS = 20;

const seconds = (time) => (time / SECOND).toFixed(1);

/** Buys once through the handlers. Returns a function that commits a like order and its task, as a grant does. */
async function prepareSelling(cloud) {
  await buy(cloud, await newBuyer(cloud), 'thorium');
  const [{ userId, plan, buyer, seller, placeOfSupply, quote, paymentId, method, validity }] = await stored(
    cloud,
    'order',
  );
  return () =>
    cloud.run(() => {
      const order = newOrder(userId, { plan, buyer, seller, placeOfSupply, quote });
      const paid = {
        status: 'paid',
        paidAt: cloud.clock.now(),
        paymentId,
        method,
        validity,
        checkAt: undefined,
      };
      return transact([
        saveOrder(order, { ...paid, invoice: { state: 'preparing' } }),
        enqueue('issueInvoice', { orderId: order.id }),
      ]);
    });
}

/** Keeps the tasks that draw PDFs from starting, and collects their ids. */
function holdDrawing({ functions }) {
  const [notify, ids] = [functions.notify.bind(functions), []];
  functions.notify = (subscribes, event) => {
    const task = event.Records?.[0].dynamodb.NewImage;
    if (task?.kind?.S === 'drawInvoice') ids.push(task.id.S);
    else notify(subscribes, event);
  };
  return ids;
}

function watch(cloud) {
  const seen = { counterCalls: 0, calls: 0, startedAt: Date.now(), numberedAt: 0 };
  cloud.databaseFaults.watcher = {
    onChanges(changes) {
      if (changes.some(({ after }) => after?.type.S === 'invoice')) seen.numberedAt = Date.now();
    },
    onCall(call) {
      seen.calls++;
      if (movesCounter(call)) seen.counterCalls++;
    },
  };
  return seen;
}

/** Every sale's task starts at the same moment. */
async function burst(cloud, count, sell) {
  const startTasks = await holdingTasks(cloud, async () => {
    for (let sold = 0; sold < count; sold++) await sell();
  });
  const seen = watch(cloud);
  startTasks();
  return seen;
}

/** The sales come evenly over a minute, whether or not the earlier ones are done. */
async function steady(cloud, count, sell) {
  const seen = watch(cloud);
  await Promise.all(oneTo(count).map((place) => sleep((place * MINUTE) / count).then(sell)));
  return seen;
}

async function timeDrawing({ functions }, ids) {
  const times = [];
  for (const id of ids) {
    const startedAt = Date.now();
    await functions.invoke('long-tasks', { id });
    times.push(Date.now() - startedAt);
    await functions.idle();
  }
  return median(times);
}

async function measure(count, arrive) {
  const cloud = await newCloud({ config: { mail: undefined } });
  try {
    const sell = await prepareSelling(cloud);
    const drawing = holdDrawing(cloud);
    const seen = await arrive(cloud, count, sell);
    await cloud.functions.idle();
    cloud.databaseFaults.watcher = undefined;
    const isGapFree = String(await storedSerials(cloud)) === String(oneTo(count + 1));
    const pdfTime = await timeDrawing(cloud, drawing.slice(0, PDFS));
    return {
      ...seen,
      count,
      isGapFree,
      pdfTime,
      numbered: drawing.length,
      took: seen.numberedAt - seen.startedAt,
    };
  } finally {
    await cloud.stop();
  }
}

const rowOf = (sales, { count, numbered, counterCalls, calls, took, pdfTime }) => ({
  Sales: sales,
  Numbered: numbered,
  'Counter transactions': counterCalls,
  'Table calls a sale': (calls / count).toFixed(1),
  'Last number, s': seconds(took),
  'One PDF, ms': pdfTime,
});

export default async function invoices() {
  const rows = [];
  for (const count of BURSTS) rows.push(rowOf(`${count} at once`, await measure(count, burst)));
  const minute = await measure(SALES, steady);
  printTable([...rows, rowOf(`${SALES} in a minute`, minute)]);
  printTarget(
    `${SALES} sales in a minute have gap-free invoices within the next`,
    minute.isGapFree && minute.took <= 2 * MINUTE,
    `${minute.isGapFree ? 'none missing' : 'some missing'}, the last ${seconds(minute.took)} s after the first sale`,
  );
}
