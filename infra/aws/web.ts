import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RemovalPolicy, Stack } from 'aws-cdk-lib';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import {
  BucketDeployment,
  type BucketDeploymentProps,
  CacheControl,
  Source,
} from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import type { WebConfig } from '#shared/config';
import { CACHE_CONTROL } from '../cdn';
import { OperatorError } from '../operator-error';
import { logsAndRole } from './bundled-function';
import { PRIVATE_BUCKET } from './data';
import { suppressNagFindings } from './nag';

/** The uploader guesses MIME types from its own system, and browsers reject these files with any other. */
const EXACT_TYPES = { '*.mjs': 'text/javascript', '*.wasm': 'application/wasm' };

interface WebProps {
  /** The production build. */
  folder: string;
  config: WebConfig;
}

/** The web app's bucket and its deployments. */
export class Web extends Construct {
  readonly bucket: Bucket;
  /** The uploads of the hashed files. */
  readonly assets: BucketDeployment[];
  /** The step that switches visitors to this release. */
  readonly release: BucketDeployment;

  constructor(scope: Construct, id: string, { folder, config }: WebProps) {
    super(scope, id);
    if (!existsSync(join(folder, 'index.html'))) {
      throw new OperatorError(`${folder} holds no built web app. Build it with: npm run build`);
    }
    this.bucket = new Bucket(this, 'Bucket', {
      ...PRIVATE_BUCKET,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    suppressNagFindings(this.bucket, {
      S1: 'It holds only the public web app, and only CloudFront reads it.',
    });

    const uploader = logsAndRole(this);
    const upload = (
      name: string,
      cacheControl: string,
      props: Omit<BucketDeploymentProps, 'destinationBucket'>,
    ) =>
      new BucketDeployment(this, name, {
        ...uploader,
        destinationBucket: this.bucket,
        cacheControl: [CacheControl.fromString(cacheControl)],
        // A tab that is still open asks for the assets of the release that it started with.
        prune: false,
        memoryLimit: 1024,
        ...props,
      });

    const hashed = { sources: [Source.asset(join(folder, 'assets'))], destinationKeyPrefix: 'assets/' };
    this.assets = [
      upload('Assets', CACHE_CONTROL.assets, { ...hashed, exclude: Object.keys(EXACT_TYPES) }),
      ...Object.entries(EXACT_TYPES).map(([pattern, contentType]) =>
        upload(`Assets${pattern}`, CACHE_CONTROL.assets, {
          ...hashed,
          exclude: ['*'],
          include: [pattern],
          contentType,
        }),
      ),
    ];
    this.release = upload('Pages', CACHE_CONTROL.pages, {
      sources: [Source.asset(folder, { exclude: ['assets'] }), Source.jsonData('config.json', config)],
    });
    this.release.node.addDependency(...this.assets);

    suppressNagFindings(uploader.role, {
      IAM5: "CDK's uploader reads the CDK's asset bucket and writes anywhere in the web bucket.",
    });
    // All uploads share one function, which CDK puts at the top of the stack.
    for (const child of Stack.of(this).node.children) {
      if (child.node.id.startsWith('Custom::CDKBucketDeployment')) {
        suppressNagFindings(child, { L1: "CDK chooses its uploader's runtime." });
      }
    }
  }
}
