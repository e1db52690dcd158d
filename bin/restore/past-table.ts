import {
  DeleteTableCommand,
  DynamoDBClient,
  InvalidRestoreTimeException,
  RestoreTableToPointInTimeCommand,
  TableAlreadyExistsException,
  TableInUseException,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import { Runtime, sdkClient, setting } from '#functions/platform/runtime';
import { OperatorError } from '#infra/operator-error';
import { DAY, SECOND, toEpochSeconds } from '#shared/time';

export const dynamoDb = sdkClient('dynamodb', DynamoDBClient);

/** Makes a point-in-time copy of the table, or reuses an interrupted run's, and returns a runtime for it. */
export async function openPastTable({ options }: Runtime, time: number) {
  const SourceTableName = setting('TABLE_NAME');
  const TableName = `${SourceTableName}-at-${toEpochSeconds(time)}`;
  try {
    await dynamoDb().send(
      new RestoreTableToPointInTimeCommand({
        SourceTableName,
        TargetTableName: TableName,
        RestoreDateTime: new Date(time),
        GlobalSecondaryIndexOverride: [],
      }),
    );
  } catch (error) {
    if (error instanceof InvalidRestoreTimeException)
      throw new OperatorError(`The table cannot be restored to that time. ${error.message}`);
    if (!(error instanceof TableAlreadyExistsException || error instanceof TableInUseException)) throw error;
  }
  await waitUntilTableExists(
    { client: dynamoDb(), minDelay: 1, maxDelay: 30, maxWaitTime: DAY / SECOND },
    { TableName },
  );
  return {
    past: new Runtime({ ...options, settings: { ...options.settings, TABLE_NAME: TableName } }),
    deletePast: () => dynamoDb().send(new DeleteTableCommand({ TableName })),
  };
}
