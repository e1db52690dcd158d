import { GetAccountSettingsCommand, LambdaClient } from '@aws-sdk/client-lambda';
import {
  DescribeAccountAttributesCommand,
  PinpointSMSVoiceV2Client,
} from '@aws-sdk/client-pinpoint-sms-voice-v2';
import { GetAccountCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import { findUsageStatistics } from '#functions/admin/statistics/index';
import { findLastWebhook } from '#functions/commerce/orders/index';
import { findParameter } from '#functions/platform/parameters';
import { now, sdkClient, setting } from '#functions/platform/runtime';
import type { OperatorSecret } from '#functions/platform/settings';
import { planAdvice } from '#shared/admin/statistics/video-bill';
import type { CloudFrontPlan } from '#shared/cloudfront-plans';
import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import type { WebConfig } from '#shared/config';
import { DAY, longIstDate } from '#shared/time';
import type { Check } from './check';

const lambda = sdkClient('lambda', LambdaClient);
const ses = sdkClient('ses', SESv2Client);
const sms = sdkClient('sms-voice', PinpointSMSVoiceV2Client);

/** One student's home page makes about ten calls at once. */
const ENOUGH_CONCURRENCY = 100;
const RECENT = 7 * DAY;

/** Omits social providers' secrets: Cognito has its own copy, and no deploy succeeds without one. */
const secretsFor = ({ payments, hasForum }: WebConfig): OperatorSecret[] => [
  ...(payments ? (['razorpay-key-secret', 'razorpay-webhook-secret'] as const) : []),
  ...(hasForum ? (['forum-secret'] as const) : []),
];

export const ACCOUNT_CHECKS: Check[] = [
  {
    name: 'The secrets are set',
    async run({ config }) {
      const commands = [];
      for (const name of secretsFor(config))
        if (!(await findParameter(name))) commands.push(`academy secrets set ${name}`);
      return commands.length > 0 && `Run: ${commands.join('; ')}`;
    },
  },
  {
    name: 'SES mails anyone',
    applies: ({ auth }) => auth.mailsLinks,
    async run() {
      const { ProductionAccessEnabled, SendingEnabled } = await ses().send(new GetAccountCommand());
      if (!SendingEnabled)
        return "AWS has paused this account's mail. See the account dashboard in SES's console.";
      return (
        !ProductionAccessEnabled &&
        "SES is in its sandbox, and mails only verified addresses. Request production access in SES's console."
      );
    },
  },
  {
    name: 'Text messages reach anyone',
    applies: ({ auth }) => auth.dialCodes,
    async run() {
      const { AccountAttributes = [] } = await sms().send(new DescribeAccountAttributesCommand());
      const tier = AccountAttributes.find(({ Name }) => Name === 'ACCOUNT_TIER')?.Value;
      return (
        tier !== 'PRODUCTION' &&
        'SMS is in its sandbox, and reaches only verified numbers. Ask AWS Support for SMS production access.'
      );
    },
  },
  {
    name: 'Lambda has room',
    async run() {
      const { AccountLimit } = await lambda().send(new GetAccountSettingsCommand());
      const quota = AccountLimit?.UnreservedConcurrentExecutions ?? 0;
      return (
        quota < ENOUGH_CONCURRENCY &&
        `Only ${quota} functions may run at once. In Service Quotas, ask for 1,000 concurrent executions.`
      );
    },
  },
  {
    name: "CloudFront's pricing plan suits the video watched",
    isAdvice: true,
    async run() {
      const usage = (await findUsageStatistics())?.video;
      const advice = usage && planAdvice(usage, setting('CLOUDFRONT_PLAN') as CloudFrontPlan);
      return advice && `${advice} See docs/operator/video-cost.md.`;
    },
  },
  {
    name: 'A webhook came in the last week',
    applies: ({ payments }) => payments,
    async run({ url }) {
      const heardAt = await findLastWebhook();
      if (heardAt && now() - heardAt < RECENT) return undefined;
      const last = heardAt ? `The last came on ${longIstDate(heardAt)}.` : 'None has ever come.';
      return `${last} In Razorpay's dashboard, enable a webhook to ${url}${webhooksApi.receiveRazorpay.path} with our secret, and make a payment.`;
    },
  },
];
