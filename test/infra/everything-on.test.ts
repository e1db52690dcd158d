import { App, CfnResource, Stack } from 'aws-cdk-lib';
import { beforeAll, describe, expect, it } from 'vitest';
import { scratchFolder } from '#test/scratch';
import { checkAgainstManifest } from './manifest-checks';
import { synthesise, text } from './synth';

const config = {
  brand: { name: 'अकादमी & Co' },
  mail: { from: 'hello@example.com' },
  forum: { url: 'https://forum.example.com' },
  seller: { name: 'A Firm', address: 'A Street', sac: '999293' },
  payments: { keyId: 'rzp_test_1', paypal: true },
  domain: { name: 'learn.example.com', hostedZoneId: 'Z0123456789' },
  waf: true,
  alerts: { email: 'ops@example.com', monthlyBudget: 75, smsBudget: 10 },
  restoredTableStream:
    'arn:aws:dynamodb:ap-south-1:111111111111:table/restored/stream/2027-01-05T09:00:00.000',
  sms: { dialCodes: ['+91'], dailyLimit: 100, sender: 'ISOTPE', dlt: { entityId: '11', templateId: '22' } },
  social: { domainPrefix: 'isotope-test', googleClientId: 'google-id', facebookAppId: 'facebook-id' },
};

let stack;
beforeAll(() => (stack = synthesise({ config })));

checkAgainstManifest(() => stack, { table: ':table/restored' });

it('is one stack, which a bare cdk deploy takes, with room to spare within the limits of CloudFormation', () => {
  expect(stack.stackCount).toBe(1);
  expect(Object.keys(stack.template.Resources).length).toBeLessThanOrEqual(450);
  expect(JSON.stringify(stack.template, null, 1).length).toBeLessThan(1_000_000);
});

it('keeps its own table, pool and bucket beside a restored table', () => {
  expect(['DynamoDB::Table', 'Cognito::UserPool'].map((type) => stack.only(type).id)).toEqual([
    'DataTableFDBAD0F2',
    'AuthPool693BB957',
  ]);
  expect(stack.byId('DataFilesC1590605').CorsConfiguration.CorsRules[0].AllowedOrigins).toEqual([
    'https://learn.example.com',
  ]);
  expect(stack.template.Outputs.TableName.Value).toBe('restored');
});

it('serves the domain with a certificate and a firewall from us-east-1', () => {
  const { Aliases, ViewerCertificate, WebACLId } = stack.only('CloudFront::Distribution').DistributionConfig;
  const made = (reference) => JSON.parse(stack.follow(reference).Template).Resources.Only.Properties;
  const [first, , common] = made(WebACLId).Rules;

  expect([Aliases, made(ViewerCertificate.AcmCertificateArn).DomainName]).toEqual([
    ['learn.example.com'],
    'learn.example.com',
  ]);
  expect(stack.all('Route53::RecordSet').map(({ Type }) => Type)).toEqual(['A', 'AAAA']);
  expect(first).toMatchObject({
    Action: { Allow: {} },
    Statement: { ByteMatchStatement: { SearchString: '/api/webhooks/razorpay' } },
  });
  expect(common.Statement.ManagedRuleGroupStatement.RuleActionOverrides).toEqual(
    expect.arrayContaining(
      ['SizeRestrictions_BODY', 'CrossSiteScripting_QUERYARGUMENTS'].map((Name) => ({
        Name,
        ActionToUse: { Count: {} },
      })),
    ),
  );
});

it("makes them from templates that pass CDK's validation too", () => {
  const app = new App({
    context: { '@aws-cdk/core:validateAgainstDefaultRules': true },
    outdir: scratchFolder(),
  });
  const edge = new Stack(app, 'edge', { env: { region: 'us-east-1' } });
  for (const { id, Template } of stack.all('Custom::EdgeStack')) {
    const { Type: type, Properties: properties } = JSON.parse(Template).Resources.Only;
    expect(new CfnResource(edge, id, { type, properties }).cfnResourceType).toMatch(/^AWS::/);
  }
  expect(() => app.synth()).not.toThrow();
});

it('mails each alarm, of ten metrics at most, and warns of the budget', () => {
  const [alarms, topic] = [stack.all('CloudWatch::Alarm'), stack.only('SNS::Topic')];

  expect(alarms.map(({ AlarmName }) => AlarmName.replace('academy-test-', '')).join(' ')).toBe(
    'ApiErrors WorkerErrors Throttles FailedTasks ParkedPayments QuietWebhooks DisputesDueSoon MailBounces MailComplaints SmsSpend',
  );
  for (const { AlarmActions, Metrics = [] } of alarms) {
    expect(AlarmActions).toEqual([{ Ref: topic.id }]);
    expect(Metrics.filter(({ MetricStat }) => MetricStat).length).toBeLessThanOrEqual(10);
  }
  expect(stack.only('SNS::Subscription').Endpoint).toBe('ops@example.com');
  expect(JSON.stringify(stack.only('SNS::TopicPolicy'))).toContain('cloudwatch.amazonaws.com');
  expect(stack.only('Budgets::Budget').Budget.BudgetLimit).toEqual({ Amount: 75, Unit: 'USD' });
});

it('has the role made that publishes what SMS costs', () => {
  expect(stack.only('Custom::ServiceLinkedRole').AWSServiceName).toBe('sms-voice.amazonaws.com');
  expect(JSON.stringify(stack.all('IAM::Role'))).toContain(
    ':role/aws-service-role/sms-voice.amazonaws.com/AWSServiceRoleForSMSVoice',
  );
});

it("sends Cognito's SMS with the DLT ids, and verifies both contacts", () => {
  const pool = stack.only('Cognito::UserPool');
  expect(text(pool.SmsConfiguration.EumsSms.OriginationIdentity)).toBe(
    'arn:aws:sms-voice:ap-south-1:<AWS::AccountId>:sender-id/ISOTPE/IN',
  );
  expect(pool).toMatchObject({
    SmsConfiguration: { EumsSms: { InEntityId: '11', InTemplateId: '22' } },
    AutoVerifiedAttributes: ['email', 'phone_number'],
    LambdaConfig: { InboundFederation: { LambdaVersion: 'V1_0' }, CreateAuthChallenge: expect.anything() },
  });
});

it('makes each provider from a secret that the template does not hold, before the client names it', () => {
  const providers = stack.all('Custom::IdentityProvider');
  expect(providers.map(({ SecretParameter }) => SecretParameter)).toEqual([
    '/academy/test/google-secret',
    '/academy/test/facebook-secret',
  ]);

  const [client, linkClient] = stack.all('Cognito::UserPoolClient');
  expect(linkClient).toMatchObject({ AllowedOAuthScopes: ['openid'], CallbackURLs: client.CallbackURLs });
  expect(
    stack.all('SSM::Parameter').find(({ Name }) => Name === '/academy/test/link-client-id').Value,
  ).toEqual({ Ref: linkClient.id });
  expect(client).toMatchObject({
    SupportedIdentityProviders: ['Google', 'Facebook'],
    AllowedOAuthFlows: ['code'],
  });
  expect(client.ExplicitAuthFlows).toContain('ALLOW_CUSTOM_AUTH');
  expect(client.resource.DependsOn).toEqual(expect.arrayContaining(providers.map(({ id }) => id)));
  expect(text(client.CallbackURLs[0])).toBe('https://learn.example.com/login/return');
});

it('uses managed login, with a style for each client and a way back from its logout', () => {
  const clients = stack.all('Cognito::UserPoolClient');

  expect(stack.only('Cognito::UserPoolDomain').ManagedLoginVersion).toBe(2);
  expect(stack.all('Cognito::ManagedLoginBranding').map(({ ClientId }) => ClientId.Ref)).toEqual(
    clients.map(({ id }) => id),
  );
  expect(clients[0].LogoutURLs).toEqual([
    'https://learn.example.com/',
    'https://learn.example.com/login/continue',
  ]);
});

it('may remove the tags of a certificate, which deleting it takes', () => {
  expect(JSON.stringify(stack.all('IAM::Role'))).toContain('acm:RemoveTagsFromCertificate');
});

it("lets pages reach the pool's domain", () => {
  expect(JSON.stringify(stack.all('CloudFront::ResponseHeadersPolicy'))).toContain(
    'https://isotope-test.auth.ap-south-1.amazoncognito.com',
  );
});

describe('with mail configured', () => {
  it("the pool sends through the sender's verified domain, and the brand stays text", () => {
    const { EmailConfiguration, EmailVerificationMessage } = stack.only('Cognito::UserPool');

    expect(EmailConfiguration.EmailSendingAccount).toBe('DEVELOPER');
    expect(text(EmailConfiguration.SourceArn)).toMatch(/:ses:ap-south-1:.*:identity\/example\.com$/);
    expect(EmailConfiguration.From).toMatch(/^=\?UTF-8\?B\?.+\?= <hello@example\.com>$/);
    expect(EmailVerificationMessage).toContain('अकादमी &amp; Co');
  });
});

describe('in Hyderabad, with deletion protection lifted', () => {
  let other;
  beforeAll(() => {
    const { alerts } = config;
    other = synthesise({ config: { region: 'ap-south-2', alerts, deletionProtection: false } });
  });

  it('keeps the same budget in us-east-1, since CloudFormation has none there', () => {
    const { Type, Properties } = JSON.parse(other.only('Custom::EdgeStack').Template).Resources.Only;

    expect({ Type, Properties }).toEqual(stack.only('Budgets::Budget').resource);
    expect(JSON.stringify(other.all('IAM::Role'))).toContain('budgets:ModifyBudget');
    expect(other.all('CloudWatch::Alarm')).not.toEqual([]);
  });

  it('can be destroyed, and still leaves its table and its pool', () => {
    const [table, pool] = ['DynamoDB::Table', 'Cognito::UserPool'].map(other.only);

    expect([other.terminationProtection, table.DeletionProtectionEnabled, pool.DeletionProtection]).toEqual([
      false,
      false,
      'INACTIVE',
    ]);
    for (const { resource } of [table, pool]) expect(resource.DeletionPolicy).toBe('RetainExceptOnCreate');
  });
});

it("sends SES's bounces and complaints to EventBridge, from the configuration set that mail names", () => {
  const sender = stack
    .all('Lambda::Function')
    .find(({ FunctionName }) => FunctionName === 'academy-test-long-tasks');
  expect(stack.only('SES::ConfigurationSet').Name).toBe(sender.Environment.Variables.STACK_NAME);
  expect(stack.only('SES::ConfigurationSetEventDestination').EventDestination).toMatchObject({
    Enabled: true,
    MatchingEventTypes: ['bounce', 'complaint'],
  });
});
