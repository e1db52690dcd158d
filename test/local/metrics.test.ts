import { expect, it, onTestFinished, vi } from 'vitest';
import { alarmSpecsOf } from '#infra/aws/monitoring/alarms';
import { newCloud } from '#test/cloud';
import { altered, deliver, newBuyer, order, pay } from '#test/payments';

const RESOURCES = { apiId: 'api', tableName: 'table', failuresQueueName: 'queue', workerNames: [] };

it('logs a parked payment as the metric that its alarm watches', async () => {
  const cloud = await newCloud();
  onTestFinished(cloud.stop);
  const { webhooks } = await pay(cloud, await order(await newBuyer(cloud), 'coins100'), { deliver: false });
  await deliver(cloud, altered(webhooks[1], { amount: 100 }));

  // Powertools' development mode, which the tests run in, turns metrics off.
  vi.stubEnv('POWERTOOLS_METRICS_DISABLED', 'false');
  const log = vi.spyOn(console, 'log');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    log.mockRestore();
  });
  await cloud.settle();

  const { metric, threshold } = alarmSpecsOf({ stage: 'local', payments: {} }, RESOURCES).find(
    ({ id }) => id === 'ParkedPayments',
  );
  const records = log.mock.calls.flatMap(([line]) =>
    String(line).startsWith('{"_aws"') ? JSON.parse(line) : [],
  );
  const watched = {
    Namespace: metric.namespace,
    Dimensions: [Object.keys(metric.dimensions)],
    Metrics: [{ Name: metric.metricName, Unit: 'Count' }],
  };
  expect(records).toContainEqual({
    _aws: { Timestamp: expect.any(Number), CloudWatchMetrics: [watched] },
    ...metric.dimensions,
    [metric.metricName]: threshold,
  });
});
