import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, type ITable, StreamViewType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { BlockPublicAccess, Bucket, BucketEncryption, HttpMethods } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { INDEXES, TTL_ATTRIBUTE } from '#functions/platform/table/schema';
import { type AcademyConfig, TABLE_STREAM_ARN } from '#shared/config';
import { suppressNagFindings } from './nag';
import { protectionOf } from './protection';

export const UPLOADS_PREFIX = 'uploads/';

export const PRIVATE_BUCKET = {
  blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
  encryption: BucketEncryption.S3_MANAGED,
  enforceSSL: true,
};

const keysOf = (index: string) => ({
  partitionKey: { name: `${index}pk`, type: AttributeType.STRING },
  sortKey: { name: `${index}sk`, type: AttributeType.STRING },
});

/** The resources that outlive the stack. Renaming or moving these constructs would replace them, empty. */
export class Data extends Construct {
  /** The table in use. If a restored table is configured, the stack's own table remains, untouched. */
  readonly table: ITable;
  readonly files: Bucket;

  constructor(scope: Construct, id: string, config: AcademyConfig) {
    super(scope, id);
    const { domain, restoredTableStream } = config;
    const own = new Table(this, 'Table', {
      ...keysOf(''),
      billingMode: BillingMode.PAY_PER_REQUEST,
      stream: StreamViewType.NEW_IMAGE,
      timeToLiveAttribute: TTL_ATTRIBUTE,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      ...protectionOf(config),
    });
    for (const indexName of INDEXES) own.addGlobalSecondaryIndex({ indexName, ...keysOf(indexName) });
    const tableName = TABLE_STREAM_ARN.exec(restoredTableStream ?? '')?.[1];
    this.table = tableName
      ? Table.fromTableAttributes(this, 'Restored', { tableName, tableStreamArn: restoredTableStream })
      : own;

    this.files = new Bucket(this, 'Files', {
      ...PRIVATE_BUCKET,
      versioned: true,
      // Plain RETAIN would leave an empty bucket behind when a first deploy rolls back.
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      lifecycleRules: [
        {
          noncurrentVersionExpiration: Duration.days(30),
          expiredObjectDeleteMarker: true,
          abortIncompleteMultipartUploadAfter: Duration.days(2),
        },
        {
          prefix: UPLOADS_PREFIX,
          expiration: Duration.days(7),
          noncurrentVersionExpiration: Duration.days(1),
        },
      ],
      cors: [
        {
          // Naming the distribution would be a circular dependency. An upload is authorized by its signature.
          allowedOrigins: [`https://${domain?.name ?? '*.cloudfront.net'}`],
          allowedMethods: [HttpMethods.POST, HttpMethods.PUT],
          allowedHeaders: ['*'],
          exposedHeaders: ['ETag'],
          maxAge: Duration.hours(1).toSeconds(),
        },
      ],
    });
    suppressNagFindings(this.files, {
      S1: 'Reads come from CloudFront, a line for each video segment, and versioning keeps what a write replaces.',
    });
  }
}
