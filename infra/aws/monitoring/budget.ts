import type { AcademyConfig } from '#shared/config';

/** Regions whose CloudFormation supports budgets, by CDK's schemas. Others put the budget in us-east-1. */
const BUDGET_REGIONS = new Set([
  'ap-northeast-1',
  'ap-northeast-2',
  'ap-south-1',
  'ap-southeast-1',
  'ap-southeast-2',
  'ca-central-1',
  'eu-central-1',
  'eu-west-1',
  'eu-west-2',
  'eu-west-3',
  'me-south-1',
  'sa-east-1',
  'us-east-1',
  'us-east-2',
  'us-west-1',
  'us-west-2',
]);

export const hasBudgets = (region: string) => BUDGET_REGIONS.has(region);

/** Covers the whole account, whichever region holds it. It only warns, and stops nothing. */
export function budgetOf({ email, monthlyBudget }: NonNullable<AcademyConfig['alerts']>) {
  const warning = (NotificationType: string, Threshold: number) => ({
    Notification: {
      NotificationType,
      Threshold,
      ThresholdType: 'PERCENTAGE',
      ComparisonOperator: 'GREATER_THAN',
    },
    Subscribers: [{ SubscriptionType: 'EMAIL', Address: email }],
  });
  return {
    type: 'AWS::Budgets::Budget',
    properties: {
      Budget: {
        BudgetType: 'COST',
        TimeUnit: 'MONTHLY',
        BudgetLimit: { Amount: monthlyBudget, Unit: 'USD' },
      },
      NotificationsWithSubscribers: [warning('ACTUAL', 80), warning('FORECASTED', 100)],
    },
  };
}
