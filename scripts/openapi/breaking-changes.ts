export interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  [keyword: string]: unknown;
}

interface Content {
  content: { 'application/json': { schema: Schema } };
}

interface OperationObject {
  'x-access': string;
  parameters: { name: string; required: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: { 200: { content: Partial<Content['content']> } };
}

export interface OpenApi {
  paths: Record<string, Record<string, OperationObject>>;
}

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

const valuesOf = (schema: Schema) => schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
const choicesOf = (schema: Schema): Schema[] =>
  schema.anyOf ?? schema.oneOf ?? [schema.type].flat().map((type) => ({ ...schema, type }));
const fitsIn = (narrow: Schema, wide: Schema) =>
  !wide.type || narrow.type === wide.type || (narrow.type === 'integer' && wide.type === 'number');

/** An enum of numbers is bounded by its minimum and maximum. */
function withEnumBounds(schema: Schema): Schema {
  const numbers = valuesOf(schema)?.filter((value) => typeof value === 'number') ?? [];
  return numbers.length > 0
    ? { minimum: Math.min(...numbers), maximum: Math.max(...numbers), ...schema }
    : schema;
}

type Compare = (old: Schema, now: Schema, at: string) => string[];

function compareChildren(compare: Compare, old: Schema, now: Schema, at: string) {
  const [oldValues, newValues] = [old.additionalProperties, now.additionalProperties];
  return [
    ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
      now.properties?.[name]
        ? compare(field, now.properties[name], `${at}.${name}`)
        : `${at}.${name} is gone`,
    ),
    ...(old.items && now.items ? compare(old.items, now.items, `${at}[]`) : []),
    ...(typeof oldValues === 'object' && typeof newValues === 'object'
      ? compare(oldValues, newValues, `${at}.*`)
      : []),
  ];
}

const shortestList = (lists: string[][]) => lists.toSorted((a, b) => a.length - b.length)[0] ?? [];

/** Every input that was accepted must still be accepted. */
const inputBreaks: Compare = (oldSchema, newSchema, at) =>
  choicesOf(oldSchema).flatMap((old) =>
    shortestList(
      choicesOf(newSchema).map((now) => {
        const [before, after] = [valuesOf(old), valuesOf(now)];
        const ends = withEnumBounds(old);
        const narrowed = [
          ...UPPER_BOUNDS.filter((bound) => Number(now[bound] ?? Infinity) < Number(ends[bound] ?? Infinity)),
          ...LOWER_BOUNDS.filter(
            (bound) => Number(now[bound] ?? -Infinity) > Number(ends[bound] ?? -Infinity),
          ),
          ...['pattern', 'format'].filter((rule) => now[rule] && now[rule] !== old[rule]),
          ...(after && !before?.every((value) => after.includes(value)) ? ['values'] : []),
          ...(fitsIn(old, now) ? [] : ['type']),
        ];
        return [
          ...narrowed.map((rule) => `${at} takes less, by its ${rule}`),
          ...(now.required ?? [])
            .filter((name) => !old.required?.includes(name))
            .map((name) => `${at}.${name} is now required`),
          ...compareChildren(inputBreaks, old, now, at),
        ];
      }),
    ),
  );

/** All that a client could rely on must still be returned. Responses may gain fields and enum values. */
const outputBreaks: Compare = (oldSchema, newSchema, at) =>
  choicesOf(newSchema).flatMap((now) =>
    shortestList(
      choicesOf(oldSchema).map((old) => [
        ...(fitsIn(now, old) ? [] : [`${at} has another type`]),
        ...(valuesOf(old) ?? [])
          .filter((value) => valuesOf(now)?.includes(value) === false)
          .map((value) => `${at} is never ${String(value)}`),
        ...(old.required ?? [])
          .filter((name) => now.properties?.[name] && !now.required?.includes(name))
          .map((name) => `${at}.${name} may be absent`),
        ...compareChildren(outputBreaks, old, now, at),
      ]),
    ),
  );

function inputOf({ parameters, requestBody }: OperationObject): Schema {
  const { properties, required = [] } = requestBody?.content['application/json'].schema ?? {};
  return {
    properties: {
      ...properties,
      ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    },
    required: [...required, ...parameters.filter((each) => each.required).map(({ name }) => name)],
  };
}

/** A reply of raw bytes has no schema. */
const outputOf = ({ responses }: OperationObject) => responses[200].content['application/json']?.schema ?? {};

/** The breaking changes from one OpenAPI document to the next. */
export const findBreakingChanges = (before: OpenApi, after: OpenApi) =>
  Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const [title, now] = [`${method.toUpperCase()} ${path}`, after.paths[path]?.[method]];
      if (!now) return `${title} is gone`;
      return [
        ...([old['x-access'], 'public'].includes(now['x-access']) ? [] : [`${title} needs other access`]),
        ...inputBreaks(inputOf(old), inputOf(now), `${title} input`),
        ...outputBreaks(outputOf(old), outputOf(now), `${title} reply`),
      ];
    }),
  );
