import { slugify } from '../../content/catalog/paths';

export const testResultPath = ({ attemptId, title }: { attemptId: string; title: string }) =>
  `/test-result/${encodeURIComponent(slugify(title))}?attempt=${attemptId}`;
