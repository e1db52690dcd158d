import {
  DeleteResourcePolicyCommand,
  DescribeTableCommand,
  PutResourcePolicyCommand,
} from '@aws-sdk/client-dynamodb';
import { setting } from '#functions/platform/runtime';
import { FUNCTION_ROLE_TAG } from '#infra/grants';
import { dynamoDb } from './past-table';

async function tableArn() {
  const { Table } = await dynamoDb().send(new DescribeTableCommand({ TableName: setting('TABLE_NAME') }));
  return Table?.TableArn;
}

/** DynamoDB then denies the functions' writes, but still allows their reads and the operator's writes. */
export async function stopWrites() {
  const ResourceArn = await tableArn();
  const denial = {
    Effect: 'Deny',
    Principal: '*',
    Action: ['dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:DeleteItem'],
    Resource: ResourceArn,
    Condition: { StringEquals: { [`aws:PrincipalTag/${FUNCTION_ROLE_TAG.key}`]: FUNCTION_ROLE_TAG.value } },
  };
  const Policy = JSON.stringify({ Version: '2012-10-17', Statement: [denial] });
  await dynamoDb().send(new PutResourcePolicyCommand({ ResourceArn, Policy }));
}

export const allowWrites = async () =>
  dynamoDb().send(new DeleteResourcePolicyCommand({ ResourceArn: await tableArn() }));
