import { setTimeout as sleep } from 'node:timers/promises';
import { CreateTableCommand, DescribeTableCommand, DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { CreateBucketCommand } from '@aws-sdk/client-s3';
import { s3 } from '#functions/platform/files';
import { ensureFormat } from '#functions/platform/format';
import { sdkClient, setting } from '#functions/platform/runtime';
import { INDEXES } from '#functions/platform/table/schema';

const dynamoDb = sdkClient('dynamodb', DynamoDBClient);

const keySchema = (index: string) => [
  { AttributeName: `${index}pk`, KeyType: 'HASH' as const },
  { AttributeName: `${index}sk`, KeyType: 'RANGE' as const },
];

const ignoreError = (name: string) => (error: Error) => {
  if (error.name !== name) throw error;
};

async function createTable(TableName: string) {
  const command = new CreateTableCommand({
    TableName,
    BillingMode: 'PAY_PER_REQUEST',
    KeySchema: keySchema(''),
    AttributeDefinitions: ['', ...INDEXES]
      .flatMap(keySchema)
      .map(({ AttributeName }) => ({ AttributeName, AttributeType: 'S' })),
    GlobalSecondaryIndexes: INDEXES.map((IndexName) => ({
      IndexName,
      KeySchema: keySchema(IndexName),
      Projection: { ProjectionType: 'ALL' },
    })),
  });
  await dynamoDb().send(command).catch(ignoreError('ResourceInUseException'));
  const describe = new DescribeTableCommand({ TableName });
  while ((await dynamoDb().send(describe)).Table?.TableStatus !== 'ACTIVE') await sleep(10);
}

/** Creates what CloudFormation would, unless it already exists. */
export async function provision() {
  const bucket = new CreateBucketCommand({ Bucket: setting('FILES_BUCKET') });
  await Promise.all([
    createTable(setting('TABLE_NAME')),
    s3().send(bucket).catch(ignoreError('BucketAlreadyExists')),
  ]);
  await ensureFormat();
}
