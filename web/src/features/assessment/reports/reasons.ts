import type { ReportReason } from '#shared/assessment/reports/rules';
import { msg } from '#shared/text/messages';

export const REASON_NAMES: Record<ReportReason, string> = {
  key: msg('The answer key'),
  question: msg('The question or its options'),
  solution: msg('The solution'),
  other: msg('Something else'),
};
