import { AsyncLocalStorage } from 'node:async_hooks';
import { Logger } from '@aws-lambda-powertools/logger';
import type { Context } from 'aws-lambda';
import { scrubLogValue } from './log-scrubbing';
import type { SettingName, Settings } from './settings';

type ClientClass<Client> = new (options: object) => Client;

export interface RuntimeOptions {
  name: string;
  settings: Settings;
  clock?: () => number;
  logLevel?: 'INFO' | 'WARN';
  /** Endpoint, region and credentials for a service. In Lambda the SDK finds them itself. */
  clientOptions?: (service: string) => object;
  /** Called with each new SDK client. The local cloud attaches its permission check here. */
  onClient?: (service: string, client: object) => void;
}

/** One function's settings, clock, logger and clients. Locally, many runtimes share one process. */
export class Runtime {
  readonly log: Logger;
  readonly #kept = new Map<unknown, unknown>();

  constructor(readonly options: RuntimeOptions) {
    this.log = new Logger({
      serviceName: options.name,
      logLevel: options.logLevel ?? 'INFO',
      jsonReplacerFn: scrubLogValue,
    });
  }

  run<Result>(work: () => Result) {
    return current.run(this, work);
  }

  keep<Value>(key: unknown, make: () => Value) {
    if (!this.#kept.has(key)) this.#kept.set(key, make());
    return this.#kept.get(key) as Value;
  }
}

const current = new AsyncLocalStorage<Runtime>();

function runtime() {
  const found = current.getStore();
  if (!found) throw new Error('This code has to run inside an invocation.');
  return found;
}

export const now = () => (runtime().options.clock ?? Date.now)();

export const log = () => runtime().log;

export const hasSetting = (name: SettingName) => runtime().options.settings[name] !== undefined;

export function setting(name: SettingName) {
  const { settings, name: owner } = runtime().options;
  const value = settings[name];
  if (value === undefined) throw new Error(`The manifest does not give ${name} to the ${owner} function.`);
  return value;
}

/** A lazy singleton per function: created on first use, and kept as long as the function's process. */
export function perFunction<Value>(make: () => Value) {
  return () => runtime().keep(make, make);
}

/** The caller passes the class, so that a bundle holds only the SDK clients that it uses. */
export function sdkClient<Client extends object>(
  service: string,
  Class: ClientClass<Client>,
  extra: object | (() => object) = {},
) {
  return perFunction(() => {
    const { clientOptions, onClient } = runtime().options;
    const client = new Class({
      ...(typeof extra === 'function' ? (extra() as object) : extra),
      ...clientOptions?.(service),
    });
    onClient?.(service, client);
    return client;
  });
}

export type LambdaHandler<Event, Result> = (event: Event, context: Context) => Promise<Result>;

/** Wraps an entry's handler. It runs in the invoker's runtime, or else in one built from the environment. */
export function lambda<Event, Result>(handler: LambdaHandler<Event, Result>): LambdaHandler<Event, Result> {
  let own: Runtime | undefined;
  return (event, context) => {
    const active =
      current.getStore() ??
      (own ??= new Runtime({ name: context.functionName, settings: process.env as Settings }));
    active.log.addContext(context);
    return active.run(() => handler(event, context));
  };
}
