import type { Runtime } from '#functions/platform/runtime';
import { OperatorError } from '#infra/operator-error';
import type { WebConfig } from '#shared/config';
import { connect, type Target } from '../connect';
import { ACCOUNT_CHECKS } from './account-checks';
import { type Check, CheckFailed, type Site, CheckSkipped, fetchWithTimeout } from './check';
import { SITE_CHECKS } from './site-checks';

async function configOf(url: string) {
  try {
    return (await (await fetchWithTimeout(`${url}/config.json`)).json()) as WebConfig;
  } catch (error) {
    throw new OperatorError(
      `${url} does not serve the academy (${String(error)}). With a domain of your own, check its DNS record.`,
    );
  }
}

async function outcomeOf<Subject extends Site>(
  { name, applies, isAdvice, run }: Check<Subject>,
  subject: Subject,
) {
  const failed = (trouble: string) => {
    process.exitCode = 1;
    return `FAIL  ${name}\n      ${trouble}`;
  };
  if (applies && !applies(subject.config)) return `off   ${name}`;
  try {
    const trouble = await run(subject);
    if (trouble && isAdvice) return `note  ${name}\n      ${trouble}`;
    return trouble ? failed(trouble) : `ok    ${name}`;
  } catch (error) {
    if (error instanceof CheckSkipped) return `skip  ${name}`;
    return failed(error instanceof CheckFailed ? error.message : `It could not be checked: ${String(error)}`);
  }
}

async function runChecks<Subject extends Site>(runtime: Runtime, checks: Check<Subject>[], subject: Subject) {
  for (const check of checks) console.log(await runtime.run(() => outcomeOf(check, subject)));
}

export async function runDoctor({ deep, ...target }: Target & { deep?: boolean }) {
  const { runtime, url } = await connect(target);
  const site = { url, config: await configOf(url) };
  await runChecks(runtime, [...SITE_CHECKS, ...ACCOUNT_CHECKS], site);
  if (deep) await runChecks(runtime, (await import('./deep')).DEEP_CHECKS, site);
}
