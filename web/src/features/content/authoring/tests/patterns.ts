import { PRESETS } from '#shared/assessment/tests/presets';
import { PATTERNS } from '#shared/assessment/tests/settings';

export const PATTERN_CHOICES = PATTERNS.map((value) => ({ value, label: PRESETS[value].name }));
