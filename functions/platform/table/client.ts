import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { perFunction, sdkClient } from '../runtime';

const dynamoDb = sdkClient('dynamodb', DynamoDBClient, { maxAttempts: 5 });

export const documentClient = perFunction(() =>
  DynamoDBDocumentClient.from(dynamoDb(), {
    // An answer such as 6.02e23 is beyond the safe integers, and is still a plain number.
    marshallOptions: { removeUndefinedValues: true, allowImpreciseNumbers: true },
    unmarshallOptions: { wrapNumbers: Number },
  }),
);
