import { Duration } from 'aws-cdk-lib';
import { type IMetric, MathExpression, Metric } from 'aws-cdk-lib/aws-cloudwatch';
import { METRIC_NAMESPACE, type MetricName } from '#functions/platform/metrics';
import { INDEXES } from '#functions/platform/table/schema';
import type { AcademyConfig } from '#shared/config';

export interface MonitoredResources {
  apiId: string;
  tableName: string;
  failuresQueueName: string;
  /** The deployed names of the functions that are not behind API Gateway. */
  workerNames: string[];
}

export interface AlarmSpec {
  id: string;
  /** The text of the alarm's mail: what is wrong, and what to do. */
  description: string;
  metric: IMetric;
  /** The alarm fires at or above this value. */
  threshold: number;
}

const [FIVE_MINUTES, HOUR, TWO_HOURS] = [Duration.minutes(5), Duration.hours(1), Duration.hours(2)];

const metric = (
  namespace: string,
  metricName: string,
  dimensionsMap = {},
  statistic = 'Sum',
  period = FIVE_MINUTES,
) => new Metric({ namespace, metricName, dimensionsMap, statistic, period });

/** An alarm takes ten metrics at most. */
function sumOf(label: string, metrics: Metric[]) {
  const usingMetrics = Object.fromEntries(metrics.map((each, place) => [`m${place}`, each]));
  return new MathExpression({
    label,
    usingMetrics,
    expression: `SUM([${Object.keys(usingMetrics).join(',')}])`,
    period: FIVE_MINUTES,
  });
}

export function alarmSpecsOf(
  config: AcademyConfig,
  { apiId, tableName, failuresQueueName, workerNames }: MonitoredResources,
): AlarmSpec[] {
  // These metrics are hourly, so a shorter period would clear the alarm between two reports.
  const own = (name: MetricName) =>
    metric(METRIC_NAMESPACE, name, { service: config.stage }, 'Maximum', TWO_HOURS);
  const throttles = [
    {},
    ...INDEXES.map((GlobalSecondaryIndexName) => ({ GlobalSecondaryIndexName })),
  ].flatMap((index) =>
    ['ReadThrottleEvents', 'WriteThrottleEvents'].map((name) =>
      metric('AWS/DynamoDB', name, { TableName: tableName, ...index }),
    ),
  );
  const workerErrors = workerNames.map((FunctionName) => metric('AWS/Lambda', 'Errors', { FunctionName }));

  const always = [
    {
      id: 'ApiErrors',
      description: "The API is failing. Search the functions' logs for level ERROR.",
      metric: metric('AWS/ApiGateway', '5xx', { ApiId: apiId }),
      threshold: 5,
    },
    {
      id: 'WorkerErrors',
      description:
        "Background work is failing, or events were set aside in the failure queue. Read the workers' logs.",
      metric: sumOf('Worker errors', [
        ...workerErrors,
        metric('AWS/SQS', 'NumberOfMessagesSent', { QueueName: failuresQueueName }),
      ]),
      threshold: 3,
    },
    {
      id: 'Throttles',
      description: 'Lambda or the table is throttling. Run academy doctor to see the quota.',
      metric: sumOf('Throttles', [metric('AWS/Lambda', 'Throttles'), ...throttles]),
      threshold: 10,
    },
    {
      id: 'FailedTasks',
      description: 'A task has used up its tries. See it on /staff/dashboard.',
      metric: own('FailedTasks'),
      threshold: 1,
    },
  ];
  const ofPayments = [
    {
      id: 'ParkedPayments',
      description: 'A payment is parked, and its student has nothing yet. See /staff/finance.',
      metric: own('ParkedPayments'),
      threshold: 1,
    },
    {
      id: 'QuietWebhooks',
      description: "Payments arrive and webhooks do not. Check the webhook in Razorpay's dashboard.",
      metric: own('PaymentsWithoutWebhook'),
      threshold: 1,
    },
    {
      id: 'DisputesDueSoon',
      description: "A dispute has to be answered within three days, in Razorpay's dashboard.",
      metric: own('DisputesDueSoon'),
      threshold: 1,
    },
  ];
  const bounces = {
    id: 'MailBounces',
    description: 'Over 4% of mail bounces. SES reviews an account at 5%.',
    metric: metric('AWS/SES', 'Reputation.BounceRate', {}, 'Maximum', HOUR),
    threshold: 0.04,
  };
  const complaints = {
    id: 'MailComplaints',
    description:
      'Over 0.08% of mail is reported as spam. SES reviews an account at 0.1%, and a pause would stop login mail too.',
    metric: metric('AWS/SES', 'Reputation.ComplaintRate', {}, 'Maximum', HOUR),
    threshold: 0.0008,
  };
  const spend = config.alerts?.smsBudget ?? 0;
  const smsSpend = {
    id: 'SmsSpend',
    description: `This month's text messages have cost $${spend}. Look for abuse, or raise alerts.smsBudget.`,
    metric: metric('AWS/SMSVoice', 'TextMessageMonthlySpend', {}, 'Maximum', HOUR),
    threshold: spend,
  };
  return [
    ...always,
    ...(config.payments ? ofPayments : []),
    ...(config.mail ? [bounces, complaints] : []),
    ...(config.sms ? [smsSpend] : []),
  ];
}

export const trafficMetricsOf = ({ apiId, tableName }: MonitoredResources) => ({
  Requests: [metric('AWS/ApiGateway', 'Count', { ApiId: apiId })],
  'Latency, 95th percentile': [metric('AWS/ApiGateway', 'Latency', { ApiId: apiId }, 'p95')],
  'Table units': ['Read', 'Write'].map((verb) =>
    metric('AWS/DynamoDB', `Consumed${verb}CapacityUnits`, { TableName: tableName }),
  ),
});
