import { type App, CfnOutput, Stack } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { StringParameter } from 'aws-cdk-lib/aws-ssm';
import type { ParameterName, SettingName } from '#functions/platform/settings';
import { FORMAT_VERSION } from '#functions/platform/table/format';
import { isFlatRate } from '#shared/cloudfront-plans';
import { webhooksApi } from '#shared/commerce/orders/webhooks-api';
import type { AcademyConfig } from '#shared/config';
import { WEBHOOK_EVENTS } from '#shared/finance/rules';
import { configSettings, parameterPrefix as prefixOf, poolDomainOf, stackNameOf, webConfig } from '../config';
import { type FunctionSpec, LONG_TASK_FUNCTION } from '../functions';
import { TRANSCODE_JOB_GRANTS } from '../grants';
import { FORMAT_OUTPUT, SETTING_OUTPUTS, SITE_URL_OUTPUT } from '../outputs';
import { Api } from './api';
import { Auth } from './auth';
import { deployedName } from './bundled-function';
import type { Bundles } from './bundles';
import { Cdn } from './cdn';
import { Data } from './data';
import { Edge } from './edge';
import { Functions } from './functions';
import { MailEvents } from './mail-events';
import { Monitoring } from './monitoring';
import { applyGrants, MEDIA_CONVERT } from './permissions';
import { distributionShape } from './pricing-plan';
import { isProtected } from './protection';
import { Realtime } from './realtime';
import { Secrets } from './secrets';
import { SocialLogin } from './social';
import { Web } from './web';

export interface AcademyStackProps {
  config: AcademyConfig;
  manifest: FunctionSpec[];
  bundles: Bundles;
  /** The web app's production build. */
  webFolder: string;
}

/** Excludes Cognito triggers: they reject a sign-up by throwing, so their errors are expected. */
const isWorker = ({ api, pages, poolTriggers }: FunctionSpec) => !api && !pages && !poolTriggers;

export class AcademyStack extends Stack {
  constructor(app: App, { config, manifest, bundles, webFolder }: AcademyStackProps) {
    super(app, stackNameOf(config), {
      env: { region: config.region },
      terminationProtection: isProtected(config),
    });
    const parameterPrefix = prefixOf(config);
    const { hasFirewall, hasOriginFailover } = distributionShape(config);

    const data = new Data(this, 'Data', config);
    const auth = new Auth(this, 'Auth', config);
    const { pool, client } = auth;
    const secrets = new Secrets(this, 'Secrets', { bundles, parameterPrefix });
    const { mediaKey, originSecret } = secrets;
    const api = new Api(this, 'Api');
    const realtime = new Realtime(this, 'Realtime');

    const transcodeRole = new Role(this, 'TranscodeRole', { assumedBy: new ServicePrincipal(MEDIA_CONVERT) });
    const grantable = {
      data,
      pool,
      parameterPrefix,
      realtime,
      transcodeRole,
      mailFrom: config.mail?.from,
      sendsSms: !!config.sms,
    };
    applyGrants(transcodeRole, TRANSCODE_JOB_GRANTS, grantable);

    const settings: Record<SettingName, string> = {
      ...configSettings(config),
      FILES_BUCKET: data.files.bucketName,
      LONG_TASK_FUNCTION: deployedName(this, LONG_TASK_FUNCTION),
      MEDIA_KEY_ID: mediaKey.publicKeyId,
      ORIGIN_SECRET: originSecret,
      SOCKETS_ENDPOINT: realtime.endpoint,
      TABLE_NAME: data.table.tableName,
      TOKEN_ISSUER: pool.userPoolProviderUrl,
      TOKEN_KEYS_URL: `${pool.userPoolProviderUrl}/.well-known/jwks.json`,
      TRANSCODE_ROLE_ARN: transcodeRole.roleArn,
      USER_POOL_CLIENT_ID: client.userPoolClientId,
      USER_POOL_ID: pool.userPoolId,
    };
    const functions = new Functions(this, 'Functions', { ...grantable, api, bundles, manifest, settings });
    // SES refuses mail that names a configuration set which does not exist yet.
    if (config.mail) functions.node.addDependency(new MailEvents(this, 'MailEvents'));

    const web = new Web(this, 'Web', {
      folder: webFolder,
      config: webConfig(config, {
        pool: { userPoolId: pool.userPoolId, clientId: client.userPoolClientId },
        realtimeUrl: realtime.url,
      }),
    });
    // New pages may call operations that only this release serves.
    web.release.node.addDependency(functions, api, realtime);
    // Rendered pages name this release's scripts and styles.
    functions.node
      .tryFindChild('pages')
      ?.node.findChild('Function')
      .node.addDependency(...web.assets);

    const { siteUrl, ownName } = new Cdn(this, 'Cdn', {
      web: web.bucket,
      files: data.files,
      apiDomainName: api.domainName,
      socketOrigin: realtime.origin,
      poolDomain: poolDomainOf(config),
      originSecret,
      mediaKey,
      domain: config.domain,
      edge: new Edge(this, 'Edge', { ...config, waf: hasFirewall }, bundles),
      hasOriginFailover,
    });
    if (config.social) new SocialLogin(this, 'Social', { auth, bundles, config, siteUrl });
    // Functions read this by name. As a setting it would make the pool's triggers depend on the distribution.
    new StringParameter(this, 'SiteUrlParameter', {
      parameterName: parameterPrefix + ('site-url' satisfies ParameterName),
      stringValue: siteUrl,
    });

    const { alerts, domain } = config;
    if (alerts) {
      // Without this role the service publishes no spend metric, and the alarm on it would never fire.
      if (config.sms) secrets.ensureServiceLinkedRole('sms-voice.amazonaws.com', 'AWSServiceRoleForSMSVoice');
      new Monitoring(
        this,
        'Monitoring',
        { ...config, alerts },
        {
          apiId: api.id,
          tableName: data.table.tableName,
          failuresQueueName: functions.failures.queueName,
          workerNames: manifest.filter(isWorker).map(({ name }) => deployedName(this, name)),
        },
      );
    }

    new CfnOutput(this, SITE_URL_OUTPUT, { value: siteUrl });
    new CfnOutput(this, 'WebhookUrl', { value: siteUrl + webhooksApi.receiveRazorpay.path });
    new CfnOutput(this, 'WebhookEvents', { value: WEBHOOK_EVENTS.join(', ') });
    if (domain && !domain.hostedZoneId) new CfnOutput(this, 'PointDomainAt', { value: ownName });
    if (isFlatRate(config.cloudFrontPlan)) {
      const value = `CloudFront bills by use until you subscribe ${ownName} to the ${config.cloudFrontPlan} plan in its console.`;
      new CfnOutput(this, 'PricingPlanReminder', { value });
    }
    for (const [output, name] of Object.entries(SETTING_OUTPUTS))
      new CfnOutput(this, output, { value: settings[name] });
    new CfnOutput(this, FORMAT_OUTPUT, { value: String(FORMAT_VERSION) });
  }
}
