import { Stack } from 'aws-cdk-lib';
import { expect, it } from 'vitest';
import { originationIdentityOf } from '#infra/aws/sms-sender';

const stack = new Stack(undefined, 'test', { env: { account: '111111111111', region: 'ap-south-1' } });
const [ARN, ID] = [':sms-voice:ap-south-1:111111111111:', '0123456789abcdef0123456789abcdef'];

it.each([
  [{ sender: 'Isotpe' }, `${ARN}sender-id/ISOTPE/IN`],
  [{ sender: 'ISOTPE', dialCodes: ['+447', '+91'] }, `${ARN}sender-id/ISOTPE/GB`],
  [{ sender: 'ISOTPE', dialCodes: ['+971', '+91'], dlt: {} }, `${ARN}sender-id/ISOTPE/IN`],
  [{ sender: `pool-${ID}` }, `${ARN}pool/pool-${ID}`],
  [{ sender: `phone-${ID}` }, `${ARN}phone-number/phone-${ID}`],
  [{ sender: `arn:aws${ARN}sender-id/ISOTPE/AE` }, `${ARN}sender-id/ISOTPE/AE`],
  [{ sender: '+12025550100' }, '+12025550100'],
  [{}, undefined],
])('names the sender of %j as Cognito takes it', (sms, expected) => {
  expect(originationIdentityOf(stack, { dialCodes: ['+91'], ...sms })?.replace(/^arn:[^:]+/, '')).toBe(
    expected,
  );
});
