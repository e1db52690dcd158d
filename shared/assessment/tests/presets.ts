import type { Pattern, TestSettings, TieBreak } from './settings';

interface Preset {
  name: string;
  settings: Pick<TestSettings, 'minutes' | 'marking' | 'partMarks' | 'ownMarks' | 'tieBreaks' | 'calculator'>;
  /** The size of the real paper, where that is the same every year. */
  usual?: { questionCount: number; maxMarks: number };
}

const rule = (marks: number, penalty: number) => ({ marks, penalty });

/** The National Testing Agency's rules for JEE Main and NEET, which differ only in their subjects. */
const ntaSettings = (subjects: string[]): Preset['settings'] => ({
  minutes: 180,
  marking: { single: rule(4, 1), multiple: rule(4, 1), numeric: rule(4, 1) },
  partMarks: 0,
  ownMarks: false,
  tieBreaks: [
    ...subjects.map((subject): TieBreak => ({ by: 'marks', subject })),
    { by: 'errors' },
    ...subjects.map((subject): TieBreak => ({ by: 'errors', subject })),
  ],
  calculator: false,
});

const QUESTIONS_DECIDE = { partMarks: 0, ownMarks: true, tieBreaks: [], calculator: true };

export const PRESETS: Record<Pattern, Preset> = {
  plain: {
    name: 'Plain',
    settings: {
      ...QUESTIONS_DECIDE,
      minutes: 60,
      marking: { single: rule(1, 0), multiple: rule(1, 0), numeric: rule(1, 0) },
    },
  },
  gate: {
    name: 'GATE',
    settings: {
      ...QUESTIONS_DECIDE,
      minutes: 180,
      marking: { single: rule(1, 1 / 3), multiple: rule(1, 0), numeric: rule(1, 0) },
    },
    usual: { questionCount: 65, maxMarks: 100 },
  },
  'jee-main': {
    name: 'JEE Main',
    settings: ntaSettings(['Math', 'Physics', 'Chemistry']),
    usual: { questionCount: 75, maxMarks: 300 },
  },
  'jee-advanced': {
    name: 'JEE Advanced',
    settings: {
      ...QUESTIONS_DECIDE,
      minutes: 180,
      marking: { single: rule(3, 1), multiple: rule(4, 2), numeric: rule(4, 0) },
      partMarks: 1,
      calculator: false,
    },
  },
  neet: {
    name: 'NEET',
    settings: ntaSettings(['Biology, Botany, Zoology', 'Chemistry', 'Physics']),
    usual: { questionCount: 180, maxMarks: 720 },
  },
};

export const defaultSettings = (pattern: Pattern): TestSettings => ({
  ...PRESETS[pattern].settings,
  pattern,
  sections: [],
  challengeHours: 48,
  extraTime: [],
});
