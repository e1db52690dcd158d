import { CustomResource, Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import type { AcademyConfig } from '#shared/config';
import { BundledFunction } from '../bundled-function';
import { type Bundles, EDGE_FUNCTION } from '../bundles';
import { serviceTokenOf } from '../custom-resource';
import { budgetOf, hasBudgets } from '../monitoring/budget';
import { suppressNagFindings } from '../nag';
import { EDGE_REGION, type EdgeProperties, MAX_WAIT_SECONDS } from './constants';
import { budgetTemplate, certificateTemplate, firewallTemplate } from './templates';

const actionsOf = (service: string, names: string[]) => names.map((name) => `${service}:${name}`);

const STACKS = actionsOf('cloudformation', [
  'CreateStack',
  'DeleteStack',
  'DescribeStacks',
  'DescribeStackEvents',
]);
const CERTIFICATES = actionsOf('acm', [
  'RequestCertificate',
  'DescribeCertificate',
  'DeleteCertificate',
  'AddTagsToCertificate',
  'RemoveTagsFromCertificate',
  'ListTagsForCertificate',
]);
const FIREWALLS = actionsOf('wafv2', [
  'CreateWebACL',
  'GetWebACL',
  'DeleteWebACL',
  'TagResource',
  'UntagResource',
  'ListTagsForResource',
]);
const BUDGETS = actionsOf('budgets', [
  'ModifyBudget',
  'ViewBudget',
  'TagResource',
  'UntagResource',
  'ListTagsForResource',
]);

/**
 * The resources that must be in us-east-1: the certificate, the firewall, and the budget if the region has no
 * Budgets support. Custom resources create them, because with a second stack in the app a bare `cdk deploy`
 * would stop to ask which one is meant.
 */
export class Edge extends Construct {
  readonly certificateArn?: string;
  readonly firewallArn?: string;

  constructor(
    scope: Construct,
    id: string,
    { alerts, domain, region, waf }: AcademyConfig,
    bundles: Bundles,
  ) {
    super(scope, id);
    this.certificateArn = domain?.certificateArn;
    const zoneId = this.certificateArn ? undefined : domain?.hostedZoneId;
    const budget = alerts && !hasBudgets(region) && budgetOf(alerts);
    if (!zoneId && !waf && !budget) return;

    const stack = Stack.of(this);
    const prefix = `${stack.stackName}-edge-`;
    const maker = new BundledFunction(this, EDGE_FUNCTION, {
      bundles,
      memoryMb: 256,
      timeoutSeconds: MAX_WAIT_SECONDS + 60,
    });
    const serviceToken = serviceTokenOf(this, maker);
    const allow = (actions: string[], resource: string, conditions?: Record<string, unknown>) =>
      maker.role.addToPolicy(new PolicyStatement({ actions, resources: [resource], conditions }));

    allow(
      STACKS,
      stack.formatArn({
        service: 'cloudformation',
        region: EDGE_REGION,
        resource: 'stack',
        resourceName: `${prefix}*`,
      }),
    );
    // Always granted, since a disabled feature's resource is deleted after this policy has been updated.
    allow([...CERTIFICATES, ...FIREWALLS, ...(hasBudgets(region) ? [] : BUDGETS)], '*', {
      StringEquals: { 'aws:RequestedRegion': EDGE_REGION },
      'ForAnyValue:StringEquals': { 'aws:CalledVia': 'cloudformation.amazonaws.com' },
    });
    if (zoneId) {
      const inRoute53 = (resource: string, resourceName: string) =>
        stack.formatArn({ service: 'route53', region: '', account: '', resource, resourceName });
      allow(
        actionsOf('route53', ['GetHostedZone', 'ChangeResourceRecordSets']),
        inRoute53('hostedzone', zoneId),
      );
      allow(['route53:GetChange'], inRoute53('change', '*'));
    }
    suppressNagFindings(maker.role, {
      IAM5: 'A stack, a certificate, a firewall, a budget and a change of DNS have no name until they are made.',
    });

    const make = (name: string, template: object) => {
      const properties: EdgeProperties = {
        NamePrefix: `${prefix}${name}-`,
        Template: JSON.stringify(template),
      };
      const resource = new CustomResource(this, name, {
        resourceType: 'Custom::EdgeStack',
        serviceToken,
        properties,
      });
      resource.node.addDependency(maker);
      return resource.getAttString('Arn');
    };
    if (domain && zoneId) this.certificateArn = make('certificate', certificateTemplate(domain.name, zoneId));
    if (waf) this.firewallArn = make('firewall', firewallTemplate(stack.stackName));
    if (budget) make('budget', budgetTemplate(budget));
  }
}
