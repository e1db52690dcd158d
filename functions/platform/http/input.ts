import { isUtf8 } from 'node:buffer';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { hasBody, MAX_BODY_BYTES } from '#shared/api/http';
import type { Operation } from '#shared/api/operation';
import { plainErrorMessage } from '#shared/api/plain-errors';
import { msg, phrase } from '#shared/text/messages';
import { InvalidInput, TooLarge } from '../errors';
import { toStorable } from './storable';

export function readBody({ body = '', isBase64Encoded }: APIGatewayProxyEventV2, maxBytes = MAX_BODY_BYTES) {
  const bytes = Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8');
  if (bytes.length > maxBytes)
    throw new TooLarge(phrase('A request may hold at most {size} KB.', { size: maxBytes / 1024 }));
  return bytes;
}

function parseObject(bytes: Buffer): object {
  if (!isUtf8(bytes)) throw new InvalidInput(msg('The body is not valid UTF-8.'));
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString() || '{}');
  } catch {
    throw new InvalidInput(msg('The body is not valid JSON.'));
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new InvalidInput(msg('The body must be a JSON object.'));
}

export function readInput(operation: Operation, event: APIGatewayProxyEventV2, pathFields: object) {
  const sent =
    hasBody(operation.method) && operation.access !== 'signature'
      ? parseObject(readBody(event, operation.maxBodyBytes))
      : event.queryStringParameters;
  const result = operation.input.safeParse({ ...sent, ...pathFields }, { error: plainErrorMessage });
  if (result.success) return toStorable(result.data) as typeof result.data;
  const [issue] = result.error.issues;
  throw new InvalidInput([issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}
