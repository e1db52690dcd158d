import { MINUTE, SECOND } from '#shared/time';
import { log, now, perFunction, setting } from './runtime';
import type { ParameterName } from './settings';

/** A changed secret reaches every running function within this time. */
const CACHE_TTL = 5 * MINUTE;

/** Missing values and failures are cached too, or a flood of requests would become a flood of SSM calls. */
const NEGATIVE_CACHE_TTL = 10 * SECOND;

/** How long a cold instance retries a throttled SSM: a little less than the web app's request timeout. */
const COLD_START_TIMEOUT = 8 * SECOND;

const cache = perFunction(() => new Map<ParameterName, { value?: string; until: number }>());

async function refreshCache(names: ParameterName[]) {
  const { fetchParameters } = await import('./ssm');
  const paths = names.map((name) => setting('PARAMETER_PREFIX') + name);
  const known = names.map((name) => cache().get(name)?.value);
  const isWarm = known.every(Boolean);
  try {
    const values = await fetchParameters(paths, isWarm ? 0 : COLD_START_TIMEOUT);
    for (const [index, name] of names.entries()) {
      const value = values[index];
      cache().set(name, { value, until: now() + (value ? CACHE_TTL : NEGATIVE_CACHE_TTL) });
    }
  } catch (error) {
    // Serve stale values: instances that started together expire together, and SSM then throttles them.
    if (!isWarm) throw error;
    log().warn('Parameters could not be read again, so the last values stay in use', { names, error });
    for (const [index, name] of names.entries())
      cache().set(name, { value: known[index], until: now() + NEGATIVE_CACHE_TTL });
  }
}

async function findParameters(names: ParameterName[]) {
  const expired = names.filter((name) => (cache().get(name)?.until ?? 0) <= now());
  if (expired.length > 0) await refreshCache(expired);
  return names.map((name) => cache().get(name)?.value);
}

export const findParameter = async (name: ParameterName) => (await findParameters([name]))[0];

/** Fetches all of the parameters in one SSM call. */
export async function getParameters<const Names extends ParameterName[]>(...names: Names) {
  const values = await findParameters(names);
  const absent = names.find((_, index) => !values[index]);
  if (absent) throw new Error(`The parameter ${absent} is not set.`);
  return values as { [Index in keyof Names]: string };
}

export const getParameter = async (name: ParameterName) => (await getParameters(name))[0];
