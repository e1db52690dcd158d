import { randomUUID } from 'node:crypto';
import type { Context } from 'aws-lambda';
import { type LambdaHandler, Runtime, type RuntimeOptions } from '#functions/platform/runtime';
import type { Settings } from '#functions/platform/settings';
import { MINUTE, SECOND } from '#shared/time';
import { DEFAULT_TIMEOUT_SECONDS, FUNCTIONS, type FunctionSpec, settingsOf } from '../functions';
import type { Clock } from './clock';
import { enforceGrants, type TablePolicy } from './iam';
import { notEmulated, type Service } from './services';

/** On AWS, events and results are serialized as JSON, which drops what JSON cannot represent. */
const jsonRoundTrip = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

interface Entry {
  handler: LambdaHandler<unknown, unknown>;
}

function makeContext({ name, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: FunctionSpec) {
  const deadline = Date.now() + timeoutSeconds * SECOND;
  return {
    functionName: name,
    awsRequestId: randomUUID(),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  } as Context;
}

/** Runs the manifest's functions in this process, each with only its own settings and grants. */
export class FunctionHost {
  readonly #runtimes = new Map<string, Runtime>();
  readonly #running = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[] = [];
  #stopped = false;

  constructor(
    allSettings: Settings,
    { clientOptions, onClient }: Pick<RuntimeOptions, 'clientOptions' | 'onClient'>,
    clock: Clock,
    tablePolicy: TablePolicy,
  ) {
    for (const spec of FUNCTIONS) {
      const settings = Object.fromEntries(settingsOf(spec).map((name) => [name, allSettings[name]]));
      const enforce = enforceGrants(spec, settings, tablePolicy);
      const runtime = new Runtime({
        name: spec.name,
        settings,
        clock: clock.now,
        logLevel: 'WARN',
        clientOptions,
        onClient(service, client) {
          onClient?.(service, client);
          enforce(service, client);
        },
      });
      this.#runtimes.set(spec.name, runtime);
    }
  }

  runtimeOf(name: string) {
    const runtime = this.#runtimes.get(name);
    if (!runtime) throw new Error(`The manifest has no function ${name}.`);
    return runtime;
  }

  async invoke<Result>(name: string, event: unknown) {
    const runtime = this.runtimeOf(name);
    const spec = FUNCTIONS.find((candidate) => candidate.name === name) as FunctionSpec;
    const entry = await runtime.keep(
      spec,
      () => import(`../../functions/entries/${name}.ts`) as Promise<Entry>,
    );
    return jsonRoundTrip(
      await runtime.run(() => entry.handler(jsonRoundTrip(event), makeContext(spec))),
    ) as Result;
  }

  /** Fire-and-forget work that `idle` still waits for. */
  inBackground(what: string, work: () => Promise<unknown>) {
    if (this.#stopped) return;
    const running = work()
      .catch((error: unknown) => this.#stopped || console.error(`${what} failed:`, error))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  /** Invokes, in the background, every function that the manifest subscribes to something. */
  notify(subscribes: (spec: FunctionSpec) => unknown, event: unknown) {
    for (const { name } of FUNCTIONS.filter(subscribes))
      this.inBackground(name, () => this.invoke(name, event));
  }

  /** Emulates publishing an event on EventBridge's default bus. */
  publish(source: string, detailType: string, detail: object) {
    const event = { source, 'detail-type': detailType, detail };
    this.notify(
      ({ onEvents }) => onEvents?.sources.includes(source) && onEvents.detailTypes.includes(detailType),
      event,
    );
  }

  runSchedules(which = (spec: FunctionSpec): unknown => spec.everyMinutes) {
    this.notify(which, { source: 'aws.events', 'detail-type': 'Scheduled Event', detail: {} });
  }

  /** Runs each schedule now, to catch up on work left from the last start, and then at its own rate. */
  startSchedules() {
    this.runSchedules();
    for (const scheduled of FUNCTIONS) {
      if (!scheduled.everyMinutes) continue;
      const run = () => this.runSchedules((spec) => spec === scheduled);
      this.#timers.push(setInterval(run, scheduled.everyMinutes * MINUTE));
    }
  }

  async idle() {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  stop() {
    this.#stopped = true;
    this.#timers.forEach(clearInterval);
  }

  readonly service: Service = async (request) => {
    const name = /\/functions\/([\w-]+)\/invocations$/.exec(request.url)?.[1];
    if (!name || request.headers.get('x-amz-invocation-type') !== 'Event') throw notEmulated(request.url);
    this.notify((spec) => spec.name === name, await request.json());
    return new Response(null, { status: 202 });
  };
}
