import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import { setting } from './runtime';

/** Each metric has one dimension, `service`, whose value is the stage. */
export const METRIC_NAMESPACE = 'Academy';

export type MetricName = 'FailedTasks' | 'ParkedPayments' | 'PaymentsWithoutWebhook' | 'DisputesDueSoon';

/** Emitted through the log, and only above zero: a metric is billed for the hours in which it is sent. */
export function reportCount(name: MetricName, count: number) {
  if (count === 0) return;
  const metrics = new Metrics({ namespace: METRIC_NAMESPACE, serviceName: setting('STAGE') });
  metrics.addMetric(name, MetricUnit.Count, count).publishStoredMetrics();
}
