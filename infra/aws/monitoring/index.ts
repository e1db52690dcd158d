import { CfnResource, Stack } from 'aws-cdk-lib';
import { Alarm, AlarmWidget, Dashboard, GraphWidget, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { AcademyConfig } from '#shared/config';
import { deployedName } from '../bundled-function';
import { alarmSpecsOf, trafficMetricsOf, type MonitoredResources } from './alarms';
import { budgetOf, hasBudgets } from './budget';

type Alerts = NonNullable<AcademyConfig['alerts']>;

function topicFor(scope: Construct, email: string) {
  const topic = new Topic(scope, 'Topic', { enforceSSL: true });
  topic.addSubscription(new EmailSubscription(email));
  // Enforcing TLS replaces the topic's default policy, which is what lets alarms publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(scope).account } },
    }),
  );
  return topic;
}

/** Alarms to one address, a dashboard of them, and a budget. */
export class Monitoring extends Construct {
  constructor(
    scope: Construct,
    id: string,
    config: AcademyConfig & { alerts: Alerts },
    watched: MonitoredResources,
  ) {
    super(scope, id);
    const mail = new SnsAction(topicFor(this, config.alerts.email));
    const alarms = alarmSpecsOf(config, watched).map(({ id: name, description, metric, threshold }) => {
      const alarm = new Alarm(this, name, {
        alarmName: deployedName(this, name),
        alarmDescription: description,
        metric,
        threshold,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      });
      alarm.addAlarmAction(mail);
      return new AlarmWidget({ title: name, alarm, width: 8 });
    });
    const traffic = Object.entries(trafficMetricsOf(watched)).map(
      ([title, left]) => new GraphWidget({ title, left, width: 8 }),
    );
    new Dashboard(this, 'Dashboard', { dashboardName: Stack.of(this).stackName, widgets: [traffic, alarms] });
    if (hasBudgets(config.region)) new CfnResource(this, 'Budget', budgetOf(config.alerts));
  }
}
