import { INDEXES } from '#functions/platform/table/schema';
import { ServiceError } from '../services';

interface Value {
  S?: string;
  M?: Values;
  L?: Value[];
}

type Values = Record<string, Value>;

interface Read {
  Key?: Values;
  ExclusiveStartKey?: Values;
  RequestItems?: Record<string, { Keys: Values[] }>;
  KeyConditionExpression?: string;
  ExpressionAttributeNames?: Record<string, string>;
  ExpressionAttributeValues?: Values;
}

const MAX_DEPTH = 32;
const MAX_ITEM_BYTES = 400 * 1024;

const MAX_KEY_BYTES = ['', ...INDEXES].flatMap((index) => [
  { name: `${index}pk`, most: 2048 },
  { name: `${index}sk`, most: 1024 },
]);

const invalid = (message: string) => new ServiceError('ValidationException', message);

/** dynalite counts a key's characters, where DynamoDB counts its bytes, in the indexes too. */
function checkKeys(values: Values = {}) {
  for (const { name, most } of MAX_KEY_BYTES) {
    const key = values[name]?.S;
    if (key === '' || (key && Buffer.byteLength(key) > most))
      throw invalid(`The key ${name} must have 1 to ${most} bytes`);
  }
}

/** Counts only names and strings, so slightly under DynamoDB's own size. dynalite counts characters. */
function bytesIn(values: Values, depth: number): number {
  if (depth > MAX_DEPTH) throw invalid('Nesting Levels have exceeded supported limits');
  let bytes = 0;
  for (const [name, { S = '', M, L }] of Object.entries(values)) {
    const inside = M ? [M] : (L ?? []).map((value) => ({ '': value }));
    bytes += inside.reduce((sum, part) => sum + bytesIn(part, depth + 1), Buffer.byteLength(name + S));
  }
  return bytes;
}

/** Rejects items that DynamoDB would reject but dynalite would accept. */
export function checkItem(item: Values = {}) {
  checkKeys(item);
  if (bytesIn(item, 1) > MAX_ITEM_BYTES) throw invalid('Item size has exceeded the maximum allowed size');
}

/** Checks the keys that a request names. In a key condition, each value follows the name of its key. */
export function checkNamedKeys(request: Read) {
  const { ExpressionAttributeNames: names = {}, ExpressionAttributeValues: values = {} } = request;
  const batched = Object.values(request.RequestItems ?? {}).flatMap(({ Keys }) => Keys);
  for (const key of [request.Key, request.ExclusiveStartKey, ...batched]) checkKeys(key);
  let name = '';
  for (const placeholder of request.KeyConditionExpression?.match(/[#:]\w+/g) ?? []) {
    name = names[placeholder] ?? name;
    checkKeys({ [name]: values[placeholder] ?? {} });
  }
}
