import { unescape } from 'node:querystring';
import * as z from 'zod';
import { allOperations } from '#shared/api/contract';
import { hasBody, PATH_FIELD, pathFields } from '#shared/api/http';
import { forgetRates } from '#test/rates';
import { sampleOf } from '#test/sample-input';
import { BAD_BODIES, BAD_ESCAPES, spoilsFor } from './spoils';

export const OPERATIONS = allOperations.map((operation) => ({
  ...operation,
  title: `${operation.area}.${operation.name}`,
  schema: z.toJSONSchema(operation.input, { io: 'input' }),
}));

const HOLE = 'THE-SPOILED-FIELD';

/** `{ path, body }`. */
export function requestFor({ method, path }, input) {
  const filled = path.replace(PATH_FIELD, (_, name) => encodeURIComponent(input[name]));
  const rest = Object.entries(input).filter(([name]) => !pathFields(path).includes(name));
  return hasBody(method)
    ? { path: filled, body: JSON.stringify(Object.fromEntries(rest)) }
    : { path: `${filled}?${new URLSearchParams(rest).toString()}` };
}

const isOfKind = (value) => (schema) =>
  Array.isArray(value)
    ? schema.type === 'array'
    : schema.type === 'object' &&
      Object.entries(schema.properties).every(
        ([name, field]) => !field.const || field.const === value?.[name],
      );

function partsOf(schema, value) {
  const chosen = (schema.anyOf ?? schema.oneOf)?.find(isOfKind(value)) ?? schema;
  if (chosen.items) return [[0, chosen.items]];
  if (chosen.propertyNames) return [[Object.keys(value)[0] ?? 'a', chosen.additionalProperties, '*']];
  return Object.entries(chosen.properties ?? {});
}

/** Every field at any depth, optional ones too. `put` gives the whole input with that field replaced. */
function fieldsOf(schema, value, trail = [], putParent = (whole) => whole) {
  return partsOf(schema, value).flatMap(([name, part, label = name]) => {
    const put = (field) =>
      putParent(Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [name]: field }));
    const field = { trail: [...trail, label], schema: part, real: value?.[name] ?? sampleOf(part), put };
    return [field, ...fieldsOf(part, field.real, field.trail, put)];
  });
}

function inBody(operation, { put }, json) {
  const { path, body } = requestFor(operation, put(json && HOLE));
  const spoiled = body.replace(`"${HOLE}"`, () => json);
  return { path, body: spoiled, seen: { ...put(), ...JSON.parse(spoiled) } };
}

function inAddress(operation, { put, trail: [name] }, escaped) {
  const { path, body } = requestFor(operation, put(HOLE));
  const isInPath = pathFields(operation.path).includes(name);
  const text = isInPath ? unescape(escaped) : new URLSearchParams(`a=${escaped}`).get('a');
  // Without its segment, a path is another operation's or nobody's.
  return { path: path.replace(HOLE, () => escaped), body, seen: escaped ? put(text) : undefined };
}

function escape(json) {
  const text = json.startsWith('"') ? JSON.parse(json) : json.slice(0, 200);
  return new URLSearchParams({ '': text }).toString().slice(1);
}

function spoilField(operation, field) {
  const spoils = Object.entries(spoilsFor(field.schema, field.real));
  if (hasBody(operation.method) && !pathFields(operation.path).includes(field.trail[0]))
    return spoils.map(([name, json]) => [name, () => inBody(operation, field, json)]);
  return [
    ...spoils.filter(([, json]) => json).map(([name, json]) => [name, escape(json)]),
    ...BAD_ESCAPES.map((escaped) => [`the escape ${escaped.slice(0, 9)}`, escaped]),
  ].map(([name, escaped]) => [name, () => inAddress(operation, field, escaped)]);
}

/**
 * Every way to spoil one field of a good input, or its whole body, by name. Each makes `{ path, body }`, with
 * `mustName` if the contract rejects that field.
 */
export function spoiledRequests(operation, input) {
  const ofFields = fieldsOf(operation.schema, input).flatMap((field) =>
    spoilField(operation, field).map(([name, make]) => [
      `${field.trail.join('.')}: ${String(name)}`,
      () => {
        const { seen, ...request } = make();
        const isRejected = seen && !operation.input.safeParse(seen).success;
        return { ...request, mustName: isRejected ? field.trail[0] : undefined };
      },
    ]),
  );
  const ofBody = Object.entries(hasBody(operation.method) ? BAD_BODIES : {}).map(([name, body]) => [
    `the body: ${name}`,
    () => ({ ...requestFor(operation, input), body }),
  ]);
  return new Map([...ofFields, ...ofBody]);
}

const ZOD_WORDING = /: (Too (big|small)|Invalid \w+|Unrecognized key)/;

/** What is wrong with a reply to bad input, if anything. */
export function faultIn({ status, error }, { mustName } = {}) {
  if (status >= 500) return `failed with ${status}`;
  if (status >= 400 && !(error?.code && error.message)) return `gave ${status} without the API's error`;
  if (error?.message.length > 500) return 'gave a message too long to read';
  if (ZOD_WORDING.test(error?.message)) return `gave a library's wording, "${error.message}"`;
  if (mustName && status !== 413 && !error?.message.startsWith(mustName))
    return `gave ${status} "${error?.message}", which does not name ${mustName}`;
  return undefined;
}

async function sendOnce(cloud, caller, method, { path, body }) {
  const authorization = `Bearer ${caller.token}`;
  const headers = { authorization, ...(typeof body === 'string' && { 'content-type': 'application/json' }) };
  const reply = await fetch(cloud.url + path, { method, headers, body, redirect: 'manual' });
  const text = await reply.text();
  return {
    status: reply.status,
    text,
    error: text.startsWith('{"error"') ? JSON.parse(text).error : undefined,
  };
}

/** `{ status, text, error }`. A rate limit never answers in place of the operation. */
export async function send(cloud, ...request) {
  const reply = await sendOnce(cloud, ...request);
  if (reply.status !== 429) return reply;
  await forgetRates(cloud);
  return sendOnce(cloud, ...request);
}
