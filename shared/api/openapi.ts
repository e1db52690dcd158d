import * as z from 'zod';
import { allOperations } from './contract';
import { hasBody, pathFields, PUBLIC_PREFIX } from './http';
import type { Operation } from './operation';

const failure = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    messageId: z.string().optional().describe('The message in ICU syntax, before its `params` were put in'),
    params: z.record(z.string(), z.unknown()).optional(),
  }),
});

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io,
    // Responses may gain fields, which a strict schema would make a breaking change.
    override: ({ jsonSchema: node }) => {
      if (node.additionalProperties === false) delete node.additionalProperties;
    },
  });
  return rest;
}

const asJson = (schema: object) => ({ content: { 'application/json': { schema } } });

function describeInput({ method, path, input }: Operation) {
  const { properties = {}, required = [] } = jsonSchema(input, 'input');
  const inPath = pathFields(path);
  const fields = Object.entries(properties);
  const inBody = hasBody(method) ? fields.filter(([name]) => !inPath.includes(name)) : [];
  const parameters = fields
    .filter((field) => !inBody.includes(field))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }));
  const body = {
    type: 'object',
    properties: Object.fromEntries(inBody),
    required: required.filter((name) => !inPath.includes(name)),
  };
  return { parameters, ...(inBody.length > 0 && { requestBody: { required: true, ...asJson(body) } }) };
}

function describeSecurity({ access, path }: Operation) {
  if (access === 'signature' || path.startsWith(PUBLIC_PREFIX)) return [];
  return access === 'public' ? [{}, { accessToken: [] }] : [{ accessToken: [] }];
}

export function openApiDocument(title: string) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const operation of allOperations) {
    (paths[operation.path] ??= {})[operation.method.toLowerCase()] = {
      operationId: `${operation.area}.${operation.name}`,
      tags: [operation.area],
      summary: operation.summary,
      'x-access': operation.access,
      security: describeSecurity(operation),
      ...describeInput(operation),
      responses: {
        200: {
          description: 'Success',
          ...(operation.sends
            ? { content: { [operation.sends]: {} } }
            : asJson(jsonSchema(operation.output, 'output'))),
        },
        default: { $ref: '#/components/responses/Failure' },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title, version: '1', description: 'Money is in paise, and times are epoch milliseconds.' },
    paths,
    components: {
      securitySchemes: { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      responses: { Failure: { description: 'Failure', ...asJson(jsonSchema(failure, 'output')) } },
    },
  };
}
