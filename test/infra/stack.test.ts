import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, it } from 'vitest';
import { INDEXES } from '#functions/platform/table/schema';
import { appRoutesFunction, BEHAVIOURS, CACHE_CONTROL, FILES_POLICY } from '#infra/cdn';
import { routeAppRequest } from '#infra/local/site/app-routes';
import { SETTING_OUTPUTS, SITE_URL_OUTPUT } from '#infra/outputs';
import { inPackage } from '#infra/package-root';
import { checkAgainstManifest } from './manifest-checks';
import { synthesise, text } from './synth';

let stack, cdn;
beforeAll(() => {
  stack = synthesise();
  cdn = stack.only('CloudFront::Distribution').DistributionConfig;
});

// CloudFormation replaces a resource whose id changes, and the new one is empty.
const [TABLE, FILES, POOL] = ['DataTableFDBAD0F2', 'DataFilesC1590605', 'AuthPool693BB957'];

checkAgainstManifest(() => stack, {
  table: `^<${TABLE}\\.Arn>`,
  switchedOff: ['mailSender', 'mailAccount', 'smsSender'],
});

describe('the stack', () => {
  it('is named after its stage and has room to grow', () => {
    expect(stack.name).toBe('academy-test');
    expect(Object.keys(stack.template.Resources).length).toBeLessThan(450);
  });

  it('tells the command where everything is', () => {
    expect(Object.keys(stack.template.Outputs)).toEqual([
      SITE_URL_OUTPUT,
      'WebhookUrl',
      'WebhookEvents',
      ...Object.keys(SETTING_OUTPUTS),
      'DataFormat',
    ]);
    expect(stack.only('SSM::Parameter')).toMatchObject({
      Name: '/academy/test/site-url',
      Value: stack.template.Outputs[SITE_URL_OUTPUT].Value,
    });
  });

  it('is at its cloudfront.net name, and holds nothing that is billed while idle', () => {
    expect(text(stack.template.Outputs.WebhookUrl.Value)).toMatch(
      /^https:\/\/<.*DomainName>\/api\/webhooks\/razorpay$/,
    );
    expect(['CloudWatch::Alarm', 'CloudWatch::Dashboard', 'Custom::EdgeStack'].flatMap(stack.all)).toEqual(
      [],
    );
  });

  it('lets every log expire', () => {
    expect(stack.all('Logs::LogGroup').map((logs) => logs.RetentionInDays)).not.toContain(undefined);
  });
});

describe('the user pool', () => {
  it('keeps the settings that can never be changed', () => {
    const pool = stack.byId(POOL);

    expect(pool.UsernameAttributes).toEqual(['email', 'phone_number']);
    expect(pool.UsernameConfiguration).toEqual({ CaseSensitive: false });
    expect(pool.AliasAttributes).toBeUndefined();
    expect(pool.Schema).toBeUndefined();
  });

  it('issues its tokens under the name that the functions check', () => {
    expect(stack.byId(POOL).IssuerConfiguration).toEqual({ Type: 'ORIGINAL' });
  });

  it('can send no SMS, and mails through Cognito until SES is configured', () => {
    const pool = stack.byId(POOL);

    expect(pool.SmsConfiguration).toBeUndefined();
    expect(pool.AutoVerifiedAttributes).toEqual(['email']);
    expect(pool.EmailConfiguration).toEqual({ EmailSendingAccount: 'COGNITO_DEFAULT' });
  });

  it('has a client that logs in by SRP alone, with no secret and no rotation', () => {
    const client = stack.only('Cognito::UserPoolClient');

    expect(client).toMatchObject({
      ExplicitAuthFlows: ['ALLOW_USER_SRP_AUTH', 'ALLOW_REFRESH_TOKEN_AUTH'],
      GenerateSecret: false,
      PreventUserExistenceErrors: 'LEGACY',
      WriteAttributes: ['email', 'name'],
    });
    expect(client.RefreshTokenRotation).toBeUndefined();
  });
});

describe('stored data', () => {
  it.each([
    [TABLE, 'Retain'],
    [POOL, 'Retain'],
    [FILES, 'RetainExceptOnCreate'],
  ])('in %s outlives the stack and any replacement', (id, DeletionPolicy) => {
    expect(stack.byId(id).resource).toMatchObject({ DeletionPolicy, UpdateReplacePolicy: 'Retain' });
  });

  it('is protected from deletion, as is the stack', () => {
    expect(stack.byId(TABLE).DeletionProtectionEnabled).toBe(true);
    expect(stack.byId(POOL).DeletionProtection).toBe('ACTIVE');
    expect(stack.terminationProtection).toBe(true);
  });

  it('sets nothing whose change would replace it', () => {
    const [table, files] = [stack.byId(TABLE), stack.byId(FILES)];
    expect(
      [
        table.TableName,
        table.LocalSecondaryIndexes,
        table.ImportSourceSpecification,
        files.BucketName,
        files.ObjectLockEnabled,
      ].filter(Boolean),
    ).toEqual([]);
    expect(table.AttributeDefinitions.filter(({ AttributeType }) => AttributeType !== 'S')).toEqual([]);
  });

  it('is in an on-demand table that can be restored', () => {
    expect(stack.byId(TABLE)).toMatchObject({
      BillingMode: 'PAY_PER_REQUEST',
      KeySchema: [{ AttributeName: 'pk' }, { AttributeName: 'sk' }],
      GlobalSecondaryIndexes: INDEXES.map((IndexName) => ({
        IndexName,
        KeySchema: [{ AttributeName: `${IndexName}pk` }, { AttributeName: `${IndexName}sk` }],
        Projection: { ProjectionType: 'ALL' },
      })),
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      TimeToLiveSpecification: { AttributeName: 'ttl', Enabled: true },
    });
  });

  it('keeps old versions of files, and lets only uploads expire', () => {
    const { VersioningConfiguration, LifecycleConfiguration } = stack.byId(FILES);
    const expiring = LifecycleConfiguration.Rules.filter((rule) => rule.ExpirationInDays);

    expect(VersioningConfiguration.Status).toBe('Enabled');
    expect(expiring.map((rule) => rule.Prefix)).toEqual(['uploads/']);
  });
});

describe('the distribution', () => {
  const behaviour = (pattern) => cdn.CacheBehaviors.find(({ PathPattern }) => PathPattern === pattern);
  const originOf = ({ TargetOriginId }) => cdn.Origins.find(({ Id }) => Id === TargetOriginId);
  const cacheOf = ({ CachePolicyId }) => stack.follow(CachePolicyId).CachePolicyConfig;
  const policyOf = ({ ResponseHeadersPolicyId }) =>
    text(
      stack.follow(ResponseHeadersPolicyId).ResponseHeadersPolicyConfig.SecurityHeadersConfig
        .ContentSecurityPolicy.ContentSecurityPolicy,
    );

  it('has the behaviours of the local cloud, in their order', () => {
    const made = cdn.CacheBehaviors.map((each) => ({
      pattern: each.PathPattern,
      origin: text(originOf(each).DomainName).includes(FILES) ? 'files' : 'api',
      signed: !!each.TrustedKeyGroups,
    }));

    expect(made).toEqual(
      BEHAVIOURS.map(({ pattern, origin, signed = false }) => ({ pattern, origin, signed })),
    );
  });

  it('cannot turn an API error into index.html', () => {
    const [association] = cdn.DefaultCacheBehavior.FunctionAssociations;

    expect(cdn.CustomErrorResponses).toBeUndefined();
    expect(stack.follow(association.FunctionARN).FunctionCode).toBe(
      appRoutesFunction({ hasOriginFailover: true }),
    );
    const others = cdn.CacheBehaviors.filter((each) => each.FunctionAssociations);
    expect(others.map((each) => [each.PathPattern, each.FunctionAssociations.length])).toEqual([
      ['/api/*', 1],
    ]);
    const run = runInNewContext(
      `(${stack.follow(others[0].FunctionAssociations[0].FunctionARN).FunctionCode})`,
    );
    const request = { uri: '/api/missing', headers: { 'x-viewer-address': { value: 'made up' } } };
    expect(run({ request, viewer: { ip: '192.0.2.7' } })).toEqual({
      uri: '/api/missing',
      headers: { 'x-viewer-address': { value: '192.0.2.7' } },
    });
    expect(text(originOf(behaviour('/api/*')).DomainName)).toContain('.execute-api.');
  });

  it('asks the API for a page and then the web bucket, and caches it by its path', () => {
    const { url, group } = routeAppRequest(new URL('https://academy.example/ec/01-a%20b&c?token=secret'));
    const origins = group.originIds.map(({ originId }) => cdn.Origins.find(({ Id }) => Id === originId));
    const policy = stack.follow(cdn.DefaultCacheBehavior.CachePolicyId).CachePolicyConfig;

    expect(url.pathname).toBe('/index.html');
    expect(Object.fromEntries(url.searchParams)).toEqual({ page: '/ec/01-a%20b&c', query: '1' });
    expect(origins).toEqual([originOf(behaviour('/api/*')), originOf(cdn.DefaultCacheBehavior)]);
    expect(policy.ParametersInCacheKeyAndForwardedToOrigin).toMatchObject({
      QueryStringsConfig: { QueryStrings: ['page', 'query', 'lang'] },
      CookiesConfig: { CookieBehavior: 'none' },
    });
  });

  it.each([
    ...readdirSync(inPackage('dist/web')).filter((name) => name !== 'assets'),
    'config.json',
    'assets/a.js',
  ])('leaves %s to the web bucket', (file) => {
    expect(routeAppRequest(new URL(`https://academy.example/${file}`)).group).toBeUndefined();
  });

  it('serves media only to a cookie signed by the key that the deploy makes', () => {
    const [group] = behaviour('/media/*').TrustedKeyGroups;
    const [key] = stack.follow(group).KeyGroupConfig.Items;

    expect(stack.follow(stack.follow(key).PublicKeyConfig.EncodedKey)).toMatchObject({
      Kind: 'keyPair',
      ParameterName: '/academy/test/media-signing-key',
    });
  });

  it('may read no file outside its behaviours', () => {
    const policy = stack.all('S3::BucketPolicy').find(({ Bucket }) => Bucket.Ref === FILES);
    const denial = policy.PolicyDocument.Statement.find(({ NotResource }) => NotResource);

    expect(denial).toMatchObject({ Effect: 'Deny', Principal: { Service: 'cloudfront.amazonaws.com' } });
    expect(denial.NotResource.map(text)).toContain(`<${FILES}.Arn>/media/*`);
    expect(denial.NotResource.map(text)).not.toContain(`<${FILES}.Arn>/uploads/*`);
  });

  it('shows the API a secret that is not in the template', () => {
    const [header] = originOf(behaviour('/api/*')).OriginCustomHeaders;

    expect(header.HeaderName).toBe('x-origin-secret');
    expect(stack.follow(header.HeaderValue).Kind).toBe('token');
  });

  it('never caches a private call, and forwards all of it but its Host', () => {
    // The ids of AWS's managed CachingDisabled and AllViewerExceptHostHeader policies.
    expect(behaviour('/api/*')).toMatchObject({
      CachePolicyId: '4135ea2d-6df8-44a3-9df3-4b5a84be39ad',
      OriginRequestPolicyId: 'b689b0a8-53d0-40ab-baf2-68738e2966ac',
    });
  });

  it('caches a public call only as the API says, and forwards nothing personal', () => {
    expect(behaviour('/api/public/*').OriginRequestPolicyId).toBeUndefined();
    expect(cacheOf(behaviour('/api/public/*'))).toMatchObject({
      MinTTL: 0,
      DefaultTTL: 0,
      ParametersInCacheKeyAndForwardedToOrigin: {
        CookiesConfig: { CookieBehavior: 'none' },
        HeadersConfig: { HeaderBehavior: 'none' },
        QueryStringsConfig: { QueryStringBehavior: 'all' },
      },
    });
  });

  it("keys a poster by its version, and respects a page's no-cache", () => {
    const { QueryStringsConfig } = cacheOf(behaviour('/poster/*')).ParametersInCacheKeyAndForwardedToOrigin;

    expect(QueryStringsConfig.QueryStrings).toEqual(['v']);
    expect(cacheOf(cdn.DefaultCacheBehavior).MinTTL).toBe(0);
  });

  it("sandboxes files, and gives pages a policy that reaches Cognito and fits CloudFront's limit", () => {
    const policy = policyOf(cdn.DefaultCacheBehavior);
    const longestHost = `${'b'.repeat(63)}.s3.ap-southeast-1.amazonaws.com`;

    expect(policyOf(behaviour('/avatar/*'))).toBe(FILES_POLICY);
    expect(policy).toMatch(/connect-src[^;]* https:\/\/cognito-idp\.ap-south-1\.amazonaws\.com/);
    expect(policy.replaceAll(/<.*?>/g, longestHost).length).toBeLessThanOrEqual(1783);
  });
});

describe("the web app's deployment", () => {
  const folderOf = (key) => join(stack.outdir, `asset.${key.replace('.zip', '')}`);
  const matches = (file, patterns = []) => patterns.some((pattern) => file.endsWith(pattern.slice(1)));

  /** What each upload sends, by the rules of `aws s3 sync`. */
  const uploaded = () =>
    stack.all('Custom::CDKBucketDeployment').flatMap((upload) =>
      upload.SourceObjectKeys.flatMap((key) => readdirSync(folderOf(key)))
        .filter((file) => matches(file, upload.Include) || !matches(file, upload.Exclude))
        .map((file) => ({ key: (upload.DestinationBucketKeyPrefix ?? '') + file, upload })),
    );
  const uploadOf = (wanted) => uploaded().find(({ key }) => key === wanted).upload;

  it('sends each file once, with its caching and its type', () => {
    const immutable = { 'cache-control': CACHE_CONTROL.assets };
    const sent = uploaded().map(({ key, upload }) => [key, upload.SystemMetadata]);

    expect(sent).toHaveLength(6);
    expect(Object.fromEntries(sent)).toEqual({
      'assets/app-1.js': immutable,
      'assets/worker-1.mjs': { ...immutable, 'content-type': 'text/javascript' },
      'assets/jpeg-1.wasm': { ...immutable, 'content-type': 'application/wasm' },
      'config.json': { 'cache-control': 'no-cache' },
      'icon.svg': { 'cache-control': 'no-cache' },
      'index.html': { 'cache-control': 'no-cache' },
    });
  });

  it('removes no old asset, and sends index.html after the assets and the functions', () => {
    const assets = uploaded().filter(({ key }) => key.startsWith('assets/'));
    const before = [...assets.map(({ upload }) => upload), ...stack.all('ApiGatewayV2::Route')];

    expect(uploaded().filter(({ upload }) => upload.Prune)).toEqual([]);
    expect(uploadOf('index.html').resource.DependsOn).toEqual(
      expect.arrayContaining(before.map(({ id }) => id)),
    );
  });

  it('uploads the assets before the function whose pages name them', () => {
    const assets = uploaded().filter(({ key }) => key.startsWith('assets/'));
    const pages = stack
      .all('Lambda::Function')
      .find(({ FunctionName }) => FunctionName?.endsWith('-pages') && !FunctionName.includes('certificate'));

    expect(pages.resource.DependsOn).toEqual(expect.arrayContaining(assets.map(({ upload }) => upload.id)));
  });

  it("writes this stack's pool into config.json", () => {
    const { SourceObjectKeys, SourceMarkers } = uploadOf('config.json');
    const file = readFileSync(join(folderOf(SourceObjectKeys.at(-1)), 'config.json'), 'utf8');
    const filled = file.replaceAll(/<<marker.*?>>/g, (marker) => text(SourceMarkers.at(-1)[marker]));

    expect(JSON.parse(filled).auth).toEqual({
      userPoolId: `<${POOL}>`,
      clientId: `<${stack.only('Cognito::UserPoolClient').id}>`,
      mailsLinks: false,
    });
  });
});
