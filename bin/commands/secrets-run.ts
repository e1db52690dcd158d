import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { PutParameterCommand } from '@aws-sdk/client-ssm';
import { findParameter } from '#functions/platform/parameters';
import { setting } from '#functions/platform/runtime';
import type { OperatorSecret, ParameterName } from '#functions/platform/settings';
import { ssm } from '#functions/platform/ssm';
import { OperatorError } from '#infra/operator-error';
import { connectToSecrets, type Target } from '../connect';

/** The value size limit of SSM's standard tier. */
const MAX_BYTES = 4096;

const storeSecret = (name: ParameterName, Value: string) =>
  ssm().send(
    new PutParameterCommand({
      Name: setting('PARAMETER_PREFIX') + name,
      Value,
      Type: 'SecureString',
      Overwrite: true,
    }),
  );

async function readSecret(name: string) {
  if (!process.stdin.isTTY) return text(process.stdin);
  process.stderr.write(`${name} (not shown): `);
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true });
  return terminal.question('').finally(() => {
    terminal.close();
    process.stderr.write('\n');
  });
}

const NEXT_STEPS: Partial<Record<OperatorSecret, string>> = {
  'razorpay-key-secret':
    'Running functions take it within five minutes. If it is that of a first live key, deploy with its payments.keyId, ' +
    'and then open /staff/finance: it offers to take back the Fuel and coins that test payments bought.',
  'google-secret': 'Cognito takes it at the first deploy with this client id.',
  'facebook-secret': 'Cognito takes it at the first deploy with this app id.',
};

export async function runSetSecret(name: OperatorSecret, target: Target) {
  const runtime = await connectToSecrets(target);
  const value = (await readSecret(name)).trim();
  if (!value) throw new OperatorError('No secret was given, and nothing was changed.');
  if (Buffer.byteLength(value) > MAX_BYTES || /\{\{.*\}\}/s.test(value))
    throw new OperatorError('A secret may have 4 KB at most, and nothing in {{ }}. Nothing was changed.');
  await runtime.run(async () => {
    // Razorpay signs its retries of an event with the secret of the first try.
    const previous = name === 'razorpay-webhook-secret' && (await findParameter(name));
    if (previous && previous !== value) await storeSecret('razorpay-previous-webhook-secret', previous);
    await storeSecret(name, value);
  });
  console.log(`Stored ${name}. ${NEXT_STEPS[name] ?? 'Running functions take it within five minutes.'}`);
}
