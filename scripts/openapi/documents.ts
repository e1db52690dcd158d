import { readFileSync } from 'node:fs';
import { inPackage } from '#infra/package-root';
import { openApiDocument } from '#shared/api/openapi';
import { DEFAULT_BRAND } from '#shared/discovery/site/rules';
import type { OpenApi } from './breaking-changes';

export const COMMITTED_FILE = inPackage('docs/openapi.json');

export const committedDocument = () => JSON.parse(readFileSync(COMMITTED_FILE, 'utf8')) as OpenApi;

export const currentDocument = () => JSON.parse(JSON.stringify(openApiDocument(DEFAULT_BRAND))) as OpenApi;
