import type { Service } from './services';

/** What AWS has allowed the account. Tests lower it, to see what `academy doctor` says of a new account. */
export interface AccountStanding {
  isSandboxed: boolean;
  concurrentExecutions: number;
  /** Of all functions together. */
  parameterReadsPerSecond: number;
}

export const grownAccount = (): AccountStanding => ({
  isSandboxed: false,
  concurrentExecutions: 1000,
  parameterReadsPerSecond: 40,
});

export const withLambdaQuota =
  (lambda: Service, account: AccountStanding): Service =>
  async (request) =>
    /\/account-settings\/?$/.test(request.url)
      ? Response.json({ AccountLimit: { UnreservedConcurrentExecutions: account.concurrentExecutions } })
      : lambda(request);
