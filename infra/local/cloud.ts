import { randomBytes, randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Runtime } from '#functions/platform/runtime';
import type { ParameterName, SettingName } from '#functions/platform/settings';
import { FORMAT_VERSION } from '#functions/platform/table/format';
import { isFlatRate } from '#shared/cloudfront-plans';
import type { AcademyConfig } from '#shared/config';
import { configSettings, parameterPrefix, webConfig } from '../config';
import { LONG_TASK_FUNCTION } from '../functions';
import { productionQuotas, withLambdaQuota } from './account';
import { ADDRESS_FILE, clientOptionsFor, type CloudAddress } from './addresses';
import { Clock } from './clock';
import { startCognito } from './cognito';
import { HOSTED_DOMAIN } from './cognito/hosted-domain';
import { CLIENT_ID, LINK_CLIENT_ID, poolId } from './cognito/pool';
import { ISSUER } from './cognito/tokens';
import { explainOpenError, checkDataFolder } from './data-folder';
import { DEMO_DONATIONS } from './demo/donations';
import { DEMO_CONTACT, DEMO_SELLER } from './demo/seller';
import { startDynamoDb } from './dynamodb/service';
import { streamTo } from './dynamodb/stream';
import { connectInProcess } from './in-process';
import { createInbox } from './inbox';
import { makeKeyPair } from './keys';
import { FunctionHost } from './lambda';
import { releaseDeadLeases } from './leases';
import { listen } from './listen';
import { startMediaConvert } from './mediaconvert';
import { createPeople } from './people';
import { provision } from './provision';
import { PUSH_PATH, PUSH_SCRIPT_PATH } from './push/browser-script';
import { type RazorpayKeys, SANDBOX_KEYS, SANDBOX_PATH } from './razorpay/keys';
import { createSandbox } from './razorpay/sandbox';
import { startS3 } from './s3';
import { awsEndpoint, jsonService } from './services';
import { sesService } from './ses';
import { createSite } from './site/cdn';
import { clockStore } from './site/clock';
import { MEDIA_KEY_ID } from './site/signed-cookies';
import type { WebSource } from './site/web-origin';
import { smsService } from './sms';
import { startSockets } from './sockets';
import { ssmService } from './ssm';
import { openState } from './state';
import type { Cloud } from './types';

export interface CloudOptions {
  config: AcademyConfig;
  dataFolder: string;
  /** Any free port if left out. */
  port?: number;
  web: WebSource;
  /** The sandbox if left out. Keys switch to Razorpay's own test mode. */
  razorpay?: RazorpayKeys | 'off';
  /** Real servers to use instead of emulators. The table and bucket there get unique names. */
  external?: Partial<Pick<CloudAddress, 'dynamoDbEndpoint' | 's3'>>;
}

/** Enabled unless configured otherwise, since the inbox and the emulated provider pages always exist. */
const ALL_LOGIN_METHODS = {
  sms: { dialCodes: ['+91'], dailyLimit: 500 },
  social: { domainPrefix: 'local', googleClientId: 'local', facebookAppId: 'local' },
};

type OnStop = (close: () => unknown) => void;

function resourceSettings(
  config: AcademyConfig,
  siteUrl: string,
  servicesUrl: string,
  { external, razorpay }: CloudOptions,
) {
  const name = external ? `academy-${randomUUID()}` : 'academy';
  return {
    ...configSettings(config),
    FILES_BUCKET: name,
    LONG_TASK_FUNCTION,
    MEDIA_KEY_ID,
    ORIGIN_SECRET: randomUUID(),
    PUSH_URL_PREFIX: `${siteUrl}${PUSH_PATH}/`,
    ...(!razorpay && { RAZORPAY_URL: siteUrl + SANDBOX_PATH }),
    SOCKETS_ENDPOINT: servicesUrl,
    TABLE_NAME: name,
    TOKEN_ISSUER: ISSUER,
    TOKEN_KEYS_URL: `${siteUrl}/local/cognito/jwks.json`,
    TRANSCODE_ROLE_ARN: 'arn:aws:iam::000000000000:role/transcode',
    USER_POOL_CLIENT_ID: CLIENT_ID,
    USER_POOL_ID: poolId(config.region),
  } satisfies Record<SettingName, string>;
}

async function assemble(options: CloudOptions, onStop: OnStop): Promise<Cloud> {
  const { dataFolder, external } = options;
  const keys = options.razorpay === 'off' ? undefined : (options.razorpay ?? SANDBOX_KEYS);
  const payments = keys && {
    keyId: keys.keyId,
    paypal: !!options.config.payments?.paypal,
    testers: 'everyone' as const,
  };
  const config = {
    seller: DEMO_SELLER,
    ...ALL_LOGIN_METHODS,
    contact: DEMO_CONTACT,
    donate: DEMO_DONATIONS,
    ...options.config,
    stage: 'local',
    payments,
  };
  const clock = new Clock();
  const started = async <Part extends { close: () => unknown }>(starting: Promise<Part>) => {
    const part = await starting;
    onStop(part.close);
    return part;
  };

  checkDataFolder(dataFolder, { holdsFiles: !external?.s3, holdsTable: !external?.dynamoDbEndpoint });
  const state = await started(openState(dataFolder));
  clock.advance((await clockStore({ state }).get('ahead')) ?? 0);
  const dynamoDb = await started(
    startDynamoDb(dataFolder, clock.now, (changes) => streamTo(functions, changes)).catch((error: Error) => {
      throw explainOpenError(dataFolder, error);
    }),
  );
  const { endpoint, credentials } = external?.s3 ?? (await started(startS3(dataFolder)));
  const services = await started(listen());
  const site = await started(listen(options.port));

  const address: CloudAddress = {
    url: site.url,
    format: FORMAT_VERSION,
    region: config.region,
    endpoint: services.url,
    dynamoDbEndpoint: external?.dynamoDbEndpoint ?? services.url,
    s3: { endpoint, credentials },
    settings: resourceSettings(config, site.url, services.url, options),
  };
  const table = connectInProcess(dynamoDb.actions);
  onStop(table.close);
  const isInProcess = (service: string) => service === 'dynamodb' && !external?.dynamoDbEndpoint;
  const clients = {
    clientOptions: (service: string) => ({
      ...clientOptionsFor(address)(service),
      ...(isInProcess(service) && table.clientOptions),
    }),
    onClient: (service: string, client: object) => isInProcess(service) && table.onClient(client),
  };
  const functions = new FunctionHost(address.settings, clients, clock, dynamoDb.policy);
  onStop(() => functions.stop());
  const operator = new Runtime({
    name: 'operator',
    settings: address.settings,
    clock: clock.now,
    ...clients,
  });

  const inbox = createInbox(state, clock);
  const [mediaKeys, cognito] = await Promise.all([
    state.once('media-keys', makeKeyPair),
    startCognito({ region: config.region, usesSes: !!config.mail, state, clock, inbox, functions }),
  ]);
  const parameters = state.store<string>('parameters');
  const randomKey = (name: ParameterName) => state.once(name, () => randomBytes(32).toString('hex'));
  const values: Partial<Record<ParameterName, string>> = {
    'authenticator-key': await randomKey('authenticator-key'),
    'push-key': await randomKey('push-key'),
    'unsubscribe-key': await randomKey('unsubscribe-key'),
    'site-url': site.url,
    'link-client-id': config.social && LINK_CLIENT_ID,
    'media-signing-key': mediaKeys.privateKey,
    'razorpay-key-secret': keys?.keySecret,
    'razorpay-webhook-secret': keys?.webhookSecret,
  };
  for (const [name, value] of Object.entries(values)) {
    const path = parameterPrefix(config) + name;
    await (value ? parameters.put(path, value) : parameters.del(path));
  }

  const sockets = startSockets(site, functions);
  onStop(sockets.close);
  const razorpay = options.razorpay ? undefined : createSandbox(site.url, state, clock);
  onStop(() => razorpay?.webhooks.close());

  const mediaConvert = await started(startMediaConvert(dataFolder, operator, functions));
  const account = productionQuotas();
  services.answerWith(
    awsEndpoint({
      'cognito-idp': cognito.adminService,
      dynamodb: jsonService(dynamoDb.actions),
      'execute-api': sockets.service,
      lambda: withLambdaQuota(functions.service, account),
      mediaconvert: mediaConvert.service,
      ses: sesService({ inbox, account, clock, functions }, address.settings.STACK_NAME),
      'sms-voice': smsService(inbox, account),
      ssm: ssmService(parameters, account),
    }),
  );
  await operator.run(provision);
  await operator.run(releaseDeadLeases);

  const pool = {
    userPoolId: poolId(config.region),
    clientId: CLIENT_ID,
    endpoint: `${site.url}/local/cognito`,
  };
  const cloud: Cloud = {
    account,
    address,
    clock,
    cognito,
    databaseFaults: dynamoDb.faults,
    functions,
    inbox,
    mediaPublicKey: mediaKeys.publicKey,
    operator,
    people: createPeople(cognito, operator),
    razorpay,
    state,
    webConfig: webConfig(config, {
      pool,
      poolDomain: config.social && HOSTED_DOMAIN,
      realtimeUrl: sockets.url,
      checkoutScript: razorpay && `${SANDBOX_PATH}/checkout.js`,
      pushScript: PUSH_SCRIPT_PATH,
    }),
  };
  site.answerWith(createSite(cloud, options.web, config.waf || isFlatRate(config.cloudFrontPlan)).fetch);

  await writeFile(join(dataFolder, ADDRESS_FILE), JSON.stringify(address));
  onStop(() => rm(join(dataFolder, ADDRESS_FILE), { force: true }));
  return cloud;
}

/** Starts every emulator, on loopback only, with its data in one folder. The caller starts the schedules. */
export async function startCloud(options: CloudOptions) {
  const closers: (() => unknown)[] = [];
  async function stop() {
    for (const close of closers.splice(0).reverse()) await close();
  }
  try {
    return { ...(await assemble(options, (close) => closers.push(close))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
