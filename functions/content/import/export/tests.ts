import { defaultSettings } from '#shared/assessment/tests/presets';
import type { TestSettings } from '#shared/assessment/tests/settings';
import { writeDateTime, writeMarks } from '#shared/assessment/tests/typed-values';
import { yesOrNo } from '#shared/yes-or-no';
import { isJsonEqual } from '../../authoring';

/** A test's settings as its entry in a course file has them, without those that its pattern gives. */
export function writeTestSettings(settings: TestSettings) {
  const preset = defaultSettings(settings.pattern);
  function ifOwn<Field extends keyof TestSettings>(
    field: Field,
    write: (value: NonNullable<TestSettings[Field]>) => unknown,
  ) {
    const value = settings[field];
    const isPreset = isJsonEqual(value, preset[field]);
    return value === undefined || isPreset ? undefined : write(value);
  }
  return {
    pattern: settings.pattern,
    minutes: settings.minutes,
    opens: ifOwn('opensAt', writeDateTime),
    closes: ifOwn('closesAt', writeDateTime),
    results: ifOwn('resultsAt', writeDateTime),
    marking: ifOwn('marking', (rules) =>
      Object.fromEntries(
        Object.entries(rules).map(([kind, { marks, penalty }]) => [
          kind,
          { marks: writeMarks(marks), penalty: writeMarks(penalty) },
        ]),
      ),
    ),
    part_marks: ifOwn('partMarks', writeMarks),
    own_marks: ifOwn('ownMarks', yesOrNo),
    sections: ifOwn('sections', (rules) =>
      rules.map(({ name, answerAny, minutes }) => ({ name, answer_any: answerAny, minutes })),
    ),
    ties: ifOwn('tieBreaks', (rules) =>
      rules.map(({ by, subject }) => (subject ? `${by} in ${subject}` : by)),
    ),
    calculator: ifOwn('calculator', yesOrNo),
    challenge_hours: ifOwn('challengeHours', Number),
    extra_time: ifOwn('extraTime', (grants) =>
      grants.map(({ contact, minutes }) => ({ student: contact, minutes })),
    ),
  };
}
