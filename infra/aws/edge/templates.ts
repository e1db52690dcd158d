import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import { COUNT_ONLY_RULES } from '../../firewall';
import type { budgetOf } from '../monitoring/budget';

/** A template of one resource, whose ARN or name is its one output. */
const templateOf = (Type: string, Properties: object, arn: object) => ({
  Resources: { Only: { Type, Properties } },
  Outputs: { Arn: { Value: arn } },
});

export const certificateTemplate = (DomainName: string, HostedZoneId: string) =>
  templateOf(
    'AWS::CertificateManager::Certificate',
    { DomainName, ValidationMethod: 'DNS', DomainValidationOptions: [{ DomainName, HostedZoneId }] },
    { Ref: 'Only' },
  );

export const budgetTemplate = ({ type, properties }: ReturnType<typeof budgetOf>) =>
  templateOf(type, properties, { Ref: 'Only' });

/** A campus shares one IP address, and each video segment is a request. This stops a flood, not a class. */
const REQUESTS_IN_FIVE_MINUTES = 100_000;

const visibilityConfig = (MetricName: string) => ({
  // A sampled request would store the student's token among its headers.
  VisibilityConfig: { MetricName, CloudWatchMetricsEnabled: true, SampledRequestsEnabled: false },
});

const managedRule = (Name: string, overrides: string[] = []) => ({
  Name,
  OverrideAction: { None: {} },
  Statement: {
    ManagedRuleGroupStatement: {
      VendorName: 'AWS',
      Name,
      RuleActionOverrides: overrides.map((rule) => ({ Name: rule, ActionToUse: { Count: {} } })),
    },
  },
});

export const FIREWALL_RULES = [
  {
    // The webhook is authenticated by its signature, and blocking one would delay a payment.
    Name: 'Webhook',
    Action: { Allow: {} },
    Statement: {
      ByteMatchStatement: {
        FieldToMatch: { UriPath: {} },
        PositionalConstraint: 'EXACTLY',
        SearchString: webhooksApi.receiveRazorpay.path,
        TextTransformations: [{ Priority: 0, Type: 'NONE' }],
      },
    },
  },
  {
    Name: 'Flood',
    Action: { Block: {} },
    Statement: { RateBasedStatement: { AggregateKeyType: 'IP', Limit: REQUESTS_IN_FIVE_MINUTES } },
  },
  managedRule('AWSManagedRulesCommonRuleSet', COUNT_ONLY_RULES),
];

export const firewallTemplate = (stackName: string) =>
  templateOf(
    'AWS::WAFv2::WebACL',
    {
      Scope: 'CLOUDFRONT',
      DefaultAction: { Allow: {} },
      Rules: FIREWALL_RULES.map((rule, Priority) => ({ ...rule, Priority, ...visibilityConfig(rule.Name) })),
      ...visibilityConfig(stackName),
    },
    { 'Fn::GetAtt': ['Only', 'Arn'] },
  );
