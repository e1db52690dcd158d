export const MAX_REPORT_LENGTH = 1000;
export const MAX_NOTE_LENGTH = 500;

export const REPORT_REASONS = ['key', 'question', 'solution', 'other'] as const;
export const REPORT_OUTCOMES = ['corrected', 'right'] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];
export type ReportOutcome = (typeof REPORT_OUTCOMES)[number];

export const REPORTS_PATH = '/staff/questions?tab=reports';
