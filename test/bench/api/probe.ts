import { documentClient } from '#functions/platform/table/client';
import { FUNCTIONS } from '#infra/functions';
import { contract } from '#shared/api/contract';
import { hasBody, PATH_FIELD, pathFields } from '#shared/api/http';
import { meterTable, totalsOf } from '../table/meter';

export function operationNamed(label) {
  const [area, name] = label.split(/[. ]/);
  return contract[area][name];
}

/** Sends what the web app's client would for `api.area.name(input)`. */
function send(caller, { method, path }, input) {
  const url = path.replace(PATH_FIELD, (_, name) => encodeURIComponent(input[name]));
  const rest = Object.entries(input).filter(([name]) => !pathFields(path).includes(name));
  return hasBody(method)
    ? caller.send(method, url, Object.fromEntries(rest))
    : caller.send(method, `${url}?${new URLSearchParams(rest).toString()}`);
}

/**
 * Holds back the reply to each database call until all that are under way have theirs. Calls then go in waves,
 * and the number of waves is the longest chain of calls that wait for one another, whatever the machine's speed.
 */
function countWaves(cloud) {
  const waves = { count: 0 };
  let underWay = 0;
  let ended = Promise.resolve();
  let end;
  const inWaves = (next) => async (call) => {
    if (underWay++ === 0) {
      waves.count++;
      ended = new Promise((resolve) => (end = resolve));
    }
    try {
      return await next(call);
    } finally {
      if (--underWay === 0) end();
      await ended;
    }
  };
  for (const { name } of FUNCTIONS) {
    cloud.functions
      .runtimeOf(name)
      .run(() => documentClient().middlewareStack.add(inWaves, { step: 'initialize' }));
  }
  return waves;
}

/** Makes one call at a time and records what it cost, with the tasks that it set off counted apart. */
export function newProbe(cloud, meter = meterTable(cloud)) {
  const { functions } = cloud;
  const waves = countWaves(cloud);
  const measured = new Map();
  const [notify, invoke] = [functions.notify.bind(functions), functions.invoke.bind(functions)];
  let invoked = [];
  functions.invoke = (name, event) => (invoked.push(name), invoke(name, event));

  async function spentOn(work) {
    [waves.count, invoked] = [0, []];
    meter.take();
    await work();
    return { ...totalsOf(meter.take()), depth: waves.count, invoked: [...invoked] };
  }

  async function measure(label, work) {
    await functions.idle();
    const [held, storedBefore] = [[], meter.storedBytes()];
    let reply;
    functions.notify = (...event) => held.push(event);
    const own = await spentOn(async () => (reply = await work()));
    functions.notify = notify;
    const tasks = await spentOn(() => {
      for (const event of held) notify(...event);
      return functions.idle();
    });
    if (reply?.status >= 400) {
      console.error(`${label} gave ${reply.status}: ${JSON.stringify(reply.body)}`);
      return undefined;
    }
    const replyBytes = Buffer.byteLength(JSON.stringify(reply?.body ?? ''));
    measured.set(label, { ...own, tasks, replyBytes, storedBytes: meter.storedBytes() - storedBefore });
    return reply?.body;
  }

  /** `as(student)('learning.openItem', { id })`. A note may follow the name. A read goes twice, to be warm. */
  const as =
    (caller) =>
    async (label, input = {}) => {
      const operation = operationNamed(label);
      if (operation.method === 'GET') await send(caller, operation, input);
      return measure(label, () => send(caller, operation, input));
    };

  return { as, measure, measured };
}
