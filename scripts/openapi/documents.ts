import { readFileSync } from 'node:fs';
import { inPackage } from '#infra/package-root';
import { openApiDocument } from '#shared/api/openapi';
import { SHIPPED_BRAND } from '#shared/discovery/site/rules';
import type { OpenApi } from './breaks';

export const COMMITTED_FILE = inPackage('docs/openapi.json');

export const committedDocument = () => JSON.parse(readFileSync(COMMITTED_FILE, 'utf8')) as OpenApi;

export const currentDocument = () => JSON.parse(JSON.stringify(openApiDocument(SHIPPED_BRAND))) as OpenApi;
