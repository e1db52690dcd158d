import { Duration, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { Effect, PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { CfnRecordSet } from 'aws-cdk-lib/aws-route53';
import { CloudFrontTarget } from 'aws-cdk-lib/aws-route53-targets';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { ORIGIN_SECRET_HEADER } from '#functions/platform/settings';
import type { AcademyConfig } from '#shared/config';
import { PAGE_PARAMETERS } from '#shared/discovery/pages/rendering';
import {
  appRoutesFunction,
  VIEWER_ADDRESS_FUNCTION,
  type Behaviour,
  BEHAVIOURS,
  contentSecurityPolicy,
  FILES_POLICY,
  ORIGIN_IDS,
} from '../cdn';
import type { Edge } from './edge';
import { suppressNagFindings } from './nag';
import { responseHeaders } from './response-headers';

const { AllowedMethods, CachePolicy, CacheQueryStringBehavior, OriginRequestPolicy, ViewerProtocolPolicy } =
  cloudfront;

interface CdnProps {
  web: IBucket;
  files: IBucket;
  apiDomainName: string;
  socketOrigin: string;
  poolDomain?: string;
  originSecret: string;
  mediaKey: cloudfront.IPublicKey;
  domain: AcademyConfig['domain'];
  edge: Edge;
  hasOriginFailover: boolean;
}

/** A minimum TTL of zero lets the origin's `cache-control` decide. `unlessTold` is the default TTL. */
const cachePolicy = (
  scope: Construct,
  id: string,
  queryStringBehavior: cloudfront.CacheQueryStringBehavior,
  unlessTold = Duration.seconds(0),
) =>
  new CachePolicy(scope, id, {
    minTtl: Duration.seconds(0),
    defaultTtl: unlessTold,
    maxTtl: Duration.days(365),
    queryStringBehavior,
    enableAcceptEncodingGzip: true,
    enableAcceptEncodingBrotli: true,
  });

/** CDK lets the distribution read the whole bucket, which also holds uploads and private documents. */
function denyUnservedFiles(files: IBucket) {
  const served = BEHAVIOURS.filter(({ origin }) => origin === 'files');
  files.addToResourcePolicy(
    new PolicyStatement({
      effect: Effect.DENY,
      principals: [new ServicePrincipal('cloudfront.amazonaws.com')],
      actions: ['s3:GetObject'],
      notResources: served.map(({ pattern }) => files.bucketArn + pattern),
    }),
  );
}

function addAliasRecords(distribution: cloudfront.Distribution, name: string, hostedZoneId: string) {
  const aliasTarget = {
    dnsName: distribution.distributionDomainName,
    hostedZoneId: CloudFrontTarget.getHostedZoneId(distribution),
  };
  for (const type of ['A', 'AAAA'])
    new CfnRecordSet(distribution, type, { name, type, hostedZoneId, aliasTarget });
}

export class Cdn extends Construct {
  /** The distribution's cloudfront.net domain name. */
  readonly ownName: string;
  readonly siteUrl: string;

  constructor(
    scope: Construct,
    id: string,
    {
      web,
      files,
      apiDomainName,
      socketOrigin,
      poolDomain,
      originSecret,
      mediaKey,
      domain,
      edge,
      hasOriginFailover,
    }: CdnProps,
  ) {
    super(scope, id);
    const connectTo = [
      ...(poolDomain ? [`https://${poolDomain}`] : []),
      `https://cognito-idp.${Stack.of(this).region}.amazonaws.com`,
      `https://${files.bucketRegionalDomainName}`,
      socketOrigin,
    ];
    const pageHeaders = responseHeaders(this, 'PageHeaders', contentSecurityPolicy({ connectTo }));
    const mediaKeys = new cloudfront.KeyGroup(this, 'MediaKeys', { items: [mediaKey] });
    const onViewerRequest = (name: string, code: string) => [
      {
        function: new cloudfront.Function(this, name, {
          code: cloudfront.FunctionCode.fromInline(code),
          runtime: cloudfront.FunctionRuntime.JS_2_0,
        }),
        eventType: cloudfront.FunctionEventType.VIEWER_REQUEST,
      },
    ];
    const viewerAddress = onViewerRequest('ViewerAddress', VIEWER_ADDRESS_FUNCTION);

    const origins = {
      api: {
        origin: new HttpOrigin(apiDomainName, {
          originId: ORIGIN_IDS.api,
          customHeaders: { [ORIGIN_SECRET_HEADER]: originSecret },
        }),
        allowedMethods: AllowedMethods.ALLOW_ALL,
        cachePolicy: cachePolicy(this, 'ApiCache', CacheQueryStringBehavior.all()),
        responseHeadersPolicy: pageHeaders,
      },
      files: {
        origin: S3BucketOrigin.withOriginAccessControl(files),
        // A replaced picture keeps its key and gets a new `v`. S3 would act on other parameters.
        cachePolicy: cachePolicy(
          this,
          'FilesCache',
          CacheQueryStringBehavior.allowList('v'),
          Duration.days(1),
        ),
        responseHeadersPolicy: responseHeaders(this, 'FileHeaders', FILES_POLICY),
      },
    };
    const toOptions = ({ origin, cached, signed }: Behaviour): cloudfront.BehaviorOptions => ({
      ...origins[origin],
      viewerProtocolPolicy: ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      trustedKeyGroups: signed ? [mediaKeys] : undefined,
      ...(!cached && { cachePolicy: CachePolicy.CACHING_DISABLED }),
      // API Gateway selects the API by the Host header, so the viewer's must not be forwarded.
      ...(!cached &&
        origin === 'api' && {
          originRequestPolicy: OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
          functionAssociations: viewerAddress,
        }),
    });

    const distribution = new cloudfront.Distribution(this, 'Distribution', {
      comment: Stack.of(this).stackName,
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      domainNames: domain && [domain.name],
      certificate: edge.certificateArn
        ? Certificate.fromCertificateArn(this, 'Certificate', edge.certificateArn)
        : undefined,
      webAclId: edge.firewallArn,
      defaultBehavior: {
        origin: S3BucketOrigin.withOriginAccessControl(web, { originId: ORIGIN_IDS.web }),
        viewerProtocolPolicy: ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
        cachePolicy: cachePolicy(
          this,
          'WebCache',
          CacheQueryStringBehavior.allowList(...Object.values(PAGE_PARAMETERS)),
        ),
        responseHeadersPolicy: pageHeaders,
        functionAssociations: onViewerRequest('AppRoutes', appRoutesFunction({ hasOriginFailover })),
      },
      additionalBehaviors: Object.fromEntries(
        BEHAVIOURS.map((behaviour) => [behaviour.pattern, toOptions(behaviour)]),
      ),
    });
    denyUnservedFiles(files);
    suppressNagFindings(distribution, {
      CFR1: 'Students may be in any country.',
      CFR2: 'A web ACL is billed for as long as it exists, and an idle academy should cost nothing. The waf setting adds one.',
      CFR3: "Access logs would keep every student's IP address and confirmation link. The API logs its own requests.",
      ...(!domain && { CFR4: 'The lowest TLS version cannot be set on a cloudfront.net address.' }),
    });
    if (domain?.hostedZoneId) addAliasRecords(distribution, domain.name, domain.hostedZoneId);
    this.ownName = distribution.distributionDomainName;
    this.siteUrl = `https://${domain?.name ?? this.ownName}`;
  }
}
