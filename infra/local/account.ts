import type { Service } from './services';

/** The AWS account's quotas and sandbox status. Tests lower them to check `academy doctor`'s warnings. */
export interface AccountQuotas {
  isSandboxed: boolean;
  mailsPerDay: number;
  mailsPerSecond: number;
  /** SES and the push service answer that they are too busy. */
  isMailThrottled?: boolean;
  isPushThrottled?: boolean;
  concurrentExecutions: number;
  /** Shared by all functions. */
  parameterReadsPerSecond: number;
}

export const productionQuotas = (): AccountQuotas => ({
  isSandboxed: false,
  mailsPerDay: 50_000,
  mailsPerSecond: 14,
  concurrentExecutions: 1000,
  parameterReadsPerSecond: 40,
});

export const withLambdaQuota =
  (lambda: Service, account: AccountQuotas): Service =>
  async (request) =>
    /\/account-settings\/?$/.test(request.url)
      ? Response.json({ AccountLimit: { UnreservedConcurrentExecutions: account.concurrentExecutions } })
      : lambda(request);
